//! What splitting a pair is worth, with every resplit.

use super::solver::over_draws;
use crate::games::blackjack::rules::{ACE, CardCounts, Count};

/// `play` says what a split hand of two cards is worth, with these cards left.
pub fn gain(
    points: u8,
    resplits: usize,
    unseen: &CardCounts,
    mut play: impl FnMut(Count, &CardCounts) -> f64,
) -> f64 {
    let resplits = if points == ACE { 0 } else { resplits };
    let start = Count::default().plus(points);
    let mut play = |second: u8, rest: &CardCounts| play(start.plus(second), rest);
    let mut split = Split::default();
    let mut unseen = Some(*unseen);
    let mut chance = 1.0;
    for _ in 0..=2 * resplits {
        let Some(shoe) = unseen else { break };
        split.any_card.push(chance * over_draws(&shoe, &mut play));
        split.paired.push(chance * play(points, &shoe));
        chance *= shoe.chance_of(points);
        unseen = shoe.without(points);
    }
    split.total(2, resplits, 0, 0)
}

/// What one hand of a split is worth once so many more cards of the pair's value have come out,
/// times the chance that they do.
#[derive(Default)]
struct Split {
    /// With its second card still to come.
    any_card: Vec<f64>,
    /// With one of those cards as its second.
    paired: Vec<f64>,
}

impl Split {
    /// Sums over the ways that second cards can come: `pairs` that split again, and `others` that
    /// do not.
    fn total(&self, open_hands: usize, resplits: usize, pairs: usize, others: usize) -> f64 {
        if open_hands > 0 && resplits > 0 {
            return self.total(open_hands + 1, resplits - 1, pairs + 1, others)
                + self.total(open_hands - 1, resplits, pairs, others + 1);
        }
        let unpaired = others.checked_sub(1).map_or(0.0, |rest| {
            with_others(&self.any_card, pairs, rest) - with_others(&self.paired, pairs + 1, rest)
        });
        open_hands as f64 * with_others(&self.any_card, pairs, others) + others as f64 * unpaired
    }
}

/// Drawing an unknown card changes nothing, so "not a pair card" is "any card" less "a pair card".
fn with_others(values: &[f64], pairs: usize, others: usize) -> f64 {
    match others.checked_sub(1) {
        None => values.get(pairs).copied().unwrap_or(0.0),
        Some(fewer) => with_others(values, pairs, fewer) - with_others(values, pairs + 1, fewer),
    }
}
