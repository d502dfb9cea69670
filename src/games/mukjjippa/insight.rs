//! What a match's throws say about the player.

use strum::VariantArray;

use super::rules::{Exchange, Side, Throw, Verdict};

/// The chance that random throws show any habit at all is kept below this.
const FALSE_ALARM: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Situation {
    Always,
    GainedAttack,
    KeptAttack,
    LostAttack,
    StillDefending,
    Matched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Reaction {
    Rock,
    Scissors,
    Paper,
    Repeats,
    Forward,
    Backward,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tendency {
    pub situation: Situation,
    pub reaction: Reaction,
    pub times: usize,
    pub out_of: usize,
}

/// How often the opponent threw what it would have if it had known the player's throw.
pub fn times_read(history: &[Exchange]) -> usize {
    let was_read = |exchange: &&Exchange| match exchange.attacker {
        Some(Side::Opponent) => exchange.throws.stronger().is_none(),
        _ => exchange.throws.stronger() == Some(Side::Opponent),
    };
    history.iter().filter(was_read).count()
}

/// The player's strongest habit, if chance is unlikely to have made it.
pub fn tendency(history: &[Exchange]) -> Option<Tendency> {
    let candidates = (Situation::VARIANTS.len() * Reaction::VARIANTS.len()) as f64;
    let mut found: Vec<(f64, Tendency)> = Vec::new();
    for &situation in Situation::VARIANTS {
        let pairs: Vec<&[Exchange]> = history
            .windows(2)
            .filter(|pair| situation.follows(pair[0]))
            .collect();
        let tendency = |&reaction: &Reaction| {
            let times = pairs
                .iter()
                .filter(|pair| reaction.describes(pair[0].throws.player, pair[1].throws.player))
                .count();
            (
                chance_of_at_least(times, pairs.len()),
                Tendency {
                    situation,
                    reaction,
                    times,
                    out_of: pairs.len(),
                },
            )
        };
        found.extend(
            Reaction::VARIANTS
                .iter()
                .map(tendency)
                .filter(|(chance, _)| *chance < FALSE_ALARM / candidates),
        );
    }
    let least_likely = found
        .into_iter()
        .min_by(|one, other| one.0.total_cmp(&other.0));
    least_likely.map(|(_, tendency)| tendency)
}

impl Situation {
    fn follows(self, last: Exchange) -> bool {
        let attacked = last.attacker == Some(Side::Player);
        let actual = match last.verdict() {
            Verdict::Attacks(Side::Player) if attacked => Self::KeptAttack,
            Verdict::Attacks(Side::Player) => Self::GainedAttack,
            Verdict::Attacks(Side::Opponent) if attacked => Self::LostAttack,
            Verdict::Attacks(Side::Opponent) => Self::StillDefending,
            Verdict::Tie | Verdict::Wins(_) => Self::Matched,
        };
        self == Self::Always || self == actual
    }
}

impl Reaction {
    fn describes(self, last: Throw, next: Throw) -> bool {
        match self {
            Self::Rock => next == Throw::Rock,
            Self::Scissors => next == Throw::Scissors,
            Self::Paper => next == Throw::Paper,
            Self::Repeats => next == last,
            Self::Forward => next == last.beats(),
            Self::Backward => next == last.beaten_by(),
        }
    }
}

/// The binomial tail, for something that happens one time in three.
fn chance_of_at_least(times: usize, out_of: usize) -> f64 {
    let log_factorial = |number: usize| libm::lgamma(number as f64 + 1.0);
    let exactly = |hits: usize| {
        let ways = log_factorial(out_of) - log_factorial(hits) - log_factorial(out_of - hits);
        libm::exp(ways + (out_of - hits) as f64 * libm::log(2.0) - out_of as f64 * libm::log(3.0))
    };
    (times..=out_of).map(exactly).sum()
}
