//! The expected gain of each move, worked out from the cards not yet seen.
//!
//! The dealer has peeked. So every figure here is summed only over deals in which the dealer has
//! no natural, and divided by the chance of that at the very end.

mod solver;

use strum::VariantArray;

use self::solver::{Solver, over_draws};
use super::dealer::{BUST, Dealer, Finals, no_natural};
use crate::games::blackjack::rules::{
    ACE, BEST_TOTAL, Cards, Count, MOST_HANDS, Move, Table, Tally, Turn,
};

/// The highest that a player's hand and the dealer's can go.
const MOST_POINTS: (u8, u8) = (30, 26);

/// Everything that the coach may know. It has no hole card and no order of cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub hand: Cards,
    pub up: u8,
    pub unseen: Tally,
    pub hits_soft_17: bool,
    pub moves: Vec<Move>,
    /// How many more splits could follow one now.
    pub resplits: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Per unit bet, for each legal move.
    pub gains: Vec<(Move, f64)>,
    /// The chance that one more card busts the hand.
    pub bust: f64,
    pub dealer: Finals,
}

impl Odds {
    pub fn best(&self) -> (Move, f64) {
        self.gains
            .iter()
            .copied()
            .rev()
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .unwrap_or((Move::Stand, 0.0))
    }

    pub fn gain(&self, chosen: Move) -> Option<f64> {
        self.gains
            .iter()
            .find(|(known, _)| *known == chosen)
            .map(|&(_, gain)| gain)
    }

    pub fn dealer_busts(&self) -> f64 {
        self.dealer[BUST]
    }
}

impl Question {
    pub fn at(table: &Table, turn: Turn) -> Self {
        let seat = &table.seats[turn.seat];
        let hand = table.hand(turn);
        let affordable = (seat.chips / hand.bet.max(1)) as usize;
        let mut question = Self {
            hand: *hand.cards(),
            up: table.dealer_shows()[0].points(),
            unseen: table.unseen(),
            hits_soft_17: table
                .stakes
                .is_some_and(|stakes| stakes.house.dealer_hits_soft_17),
            moves: Move::VARIANTS
                .iter()
                .copied()
                .filter(|&chosen| table.refusal(turn, chosen).is_none())
                .collect(),
            resplits: (MOST_HANDS - seat.hands.len())
                .min(affordable)
                .saturating_sub(1),
        };
        if !question.has_enough_cards() {
            // The discards will be shuffled back in, so they are taken as unseen already.
            for card in table.shoe.discards() {
                question.unseen.0[usize::from(card.points() - 1)] += 1;
            }
        }
        question
    }

    /// Whether the hand can be played out, however it goes, without the shoe running dry.
    pub fn has_enough_cards(&self) -> bool {
        let pairs = if self.moves.contains(&Move::Split) {
            5 * self.hand[0].points()
        } else {
            0
        };
        let needed = MOST_POINTS.0 - self.hand.count().hard + MOST_POINTS.1 - self.up + pairs;
        self.unseen.points() >= needed.into() && no_natural(self.up, &self.unseen) > 0.0
    }

    pub fn odds(&self) -> Odds {
        let dealer = Dealer::showing(self.up, self.hits_soft_17);
        let mut solver = Solver::new(&dealer, self.up);
        let count = self.hand.count();
        let unseen = &self.unseen;
        let given_peek = no_natural(self.up, unseen).recip();
        let mut gain = |chosen: Move| match chosen {
            Move::Stand => solver.stand(count, unseen) * given_peek,
            Move::Hit => solver.hit(count, unseen) * given_peek,
            Move::Double => solver.double(count, unseen) * given_peek,
            Move::Split => self.split(&mut solver) * given_peek,
            Move::Surrender => -0.5,
        };
        Odds {
            gains: self
                .moves
                .iter()
                .map(|&chosen| (chosen, gain(chosen)))
                .collect(),
            bust: over_draws(unseen, |points, rest| {
                f64::from(count.plus(points).total() > BEST_TOTAL) * no_natural(self.up, rest)
            }) * given_peek,
            dealer: dealer.finals(unseen).map(|chance| chance * given_peek),
        }
    }

    fn split(&self, solver: &mut Solver) -> f64 {
        let points = self.hand[0].points();
        let resplits = if points == ACE { 0 } else { self.resplits };
        let mut split = Split::default();
        let mut unseen = Some(self.unseen);
        let mut chance = 1.0;
        for _ in 0..=2 * resplits {
            let Some(shoe) = unseen else { break };
            let start = Count::default().plus(points);
            let mut play = |second: u8, rest: &Tally| {
                if points == ACE {
                    solver.stand(start.plus(second), rest)
                } else {
                    solver.fresh(start.plus(second), rest)
                }
            };
            split.any_card.push(chance * over_draws(&shoe, &mut play));
            split.paired.push(chance * play(points, &shoe));
            chance *= f64::from(shoe.of(points)) / f64::from(shoe.cards().max(1));
            unseen = shoe.without(points);
        }
        split.total(2, resplits, 0, 0)
    }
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
