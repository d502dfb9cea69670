//! Predicts a player's next throw from short contexts.
//!
//! Each context votes twice: for what people in general do in it, by fitted weights, and for what
//! this player has lately done in it. The votes add up to a softmax. How far each context is
//! trusted goes on being learnt through the match. Only `libm` and basic arithmetic are used,
//! so it gives the same answers on every platform.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use crate::games::mukjjippa::rules::{Throw, Throws};

/// How much of a context's counts is left each time it comes up again.
const MEMORY: f64 = 0.97;
/// Counts mean little until they are about this large.
const DOUBT: f64 = 10.0;
/// The player's own habits count for more and more over about this many throws.
const WARM_UP: f64 = 40.0;
const LEARNING_RATE: f64 = 0.2;
/// A clue has three values, and a fourth for too early in the match to tell.
const CLUE_VALUES: usize = 4;

/// What a vote counts its steps from.
#[derive(Clone, Copy)]
enum Origin {
    Rock,
    OwnLast,
    OthersLast,
}

/// Each says how many throws ago.
#[derive(Clone, Copy)]
enum Clue {
    Threw(usize),
    Outcome(usize),
    /// How the player's throw changed, and how the other side's did.
    Turn(usize),
    OthersTurn(usize),
}

use Clue::{OthersTurn, Outcome, Threw, Turn};

const CONTEXTS: [(Origin, &[Clue]); 16] = [
    (Origin::Rock, &[]),
    (Origin::OwnLast, &[]),
    (Origin::OwnLast, &[Outcome(1)]),
    (Origin::OwnLast, &[Turn(1)]),
    (Origin::OwnLast, &[Outcome(1), Turn(1)]),
    (Origin::OwnLast, &[Turn(1), Turn(2)]),
    (Origin::OwnLast, &[Outcome(1), Outcome(2)]),
    (Origin::OthersLast, &[OthersTurn(1)]),
    (Origin::OwnLast, &[Outcome(1), OthersTurn(1)]),
    (Origin::Rock, &[Threw(1)]),
    (Origin::OthersLast, &[]),
    (Origin::Rock, &[Threw(1), Threw(2)]),
    (Origin::OwnLast, &[Turn(1), Turn(2), Turn(3)]),
    (Origin::OwnLast, &[Outcome(1), Outcome(2), Turn(1)]),
    (Origin::OwnLast, &[Outcome(1), Turn(1), Turn(2)]),
    (Origin::Rock, &[Threw(1), Outcome(1)]),
];
/// Only the first contexts have weights for people in general; the rest would need too many.
const GENERAL_CONTEXTS: usize = 10;

/// How many slots the contexts have between them: three votes for each value of each.
fn slots(contexts: &[(Origin, &[Clue])]) -> usize {
    contexts
        .iter()
        .map(|(_, clues)| 3 * CLUE_VALUES.pow(clues.len() as u32))
        .sum()
}

#[derive(Clone, Debug, Deserialize)]
pub struct Weights {
    /// One for each slot of the general contexts.
    pub people: Vec<f64>,
    /// One for each context.
    pub trust: Vec<f64>,
}

static FITTED: LazyLock<Weights> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/mind-reader.toml"))
        .expect("the built-in weights are valid")
});

impl Weights {
    pub fn fitted() -> &'static Self {
        &FITTED
    }

    pub fn zero() -> Self {
        Self {
            people: vec![0.0; slots(&CONTEXTS[..GENERAL_CONTEXTS])],
            trust: vec![0.0; CONTEXTS.len()],
        }
    }

    pub fn chances(&self, evidence: &Evidence) -> [f64; 3] {
        let scores: [f64; 3] = std::array::from_fn(|throw| {
            let people: f64 = evidence.slots[..GENERAL_CONTEXTS]
                .iter()
                .map(|slots| self.people[slots[throw]])
                .sum();
            people
                + self
                    .trust
                    .iter()
                    .zip(&evidence.habits)
                    .map(|(trust, habit)| trust * habit[throw])
                    .sum::<f64>()
        });
        let highest = scores.into_iter().fold(f64::MIN, f64::max);
        let odds = scores.map(|score| libm::exp(score - highest));
        odds.map(|one| one / odds.iter().sum::<f64>())
    }

    /// Adds to `slope` the change of weights that would have made `thrown` likelier.
    pub fn add_slope(&self, evidence: &Evidence, thrown: Throw, slope: &mut Self) {
        for (throw, chance) in self.chances(evidence).into_iter().enumerate() {
            let surprise = f64::from(throw == thrown as usize) - chance;
            for slots in &evidence.slots[..GENERAL_CONTEXTS] {
                slope.people[slots[throw]] += surprise;
            }
            for (trust, habit) in slope.trust.iter_mut().zip(&evidence.habits) {
                *trust += surprise * habit[throw];
            }
        }
    }
}

/// What the contexts have to say of each throw, before it is weighed.
pub struct Evidence {
    slots: [[usize; 3]; CONTEXTS.len()],
    habits: [[f64; 3]; CONTEXTS.len()],
}

pub struct Predictor {
    weights: Weights,
    history: Vec<Throws>,
    counts: Vec<f64>,
}

impl Predictor {
    pub fn new(weights: &Weights) -> Self {
        Self {
            weights: weights.clone(),
            history: Vec::new(),
            counts: vec![0.0; slots(&CONTEXTS)],
        }
    }

    pub fn predict(&self) -> Throw {
        let chances = self.weights.chances(&self.evidence());
        Throw::VARIANTS[(0..3)
            .rev()
            .max_by(|&one, &other| chances[one].total_cmp(&chances[other]))
            .unwrap_or(0)]
    }

    pub fn learn(&mut self, throws: Throws) {
        let evidence = self.evidence();
        let mut slope = Weights::zero();
        self.weights.add_slope(&evidence, throws.player, &mut slope);
        for (trust, slope) in self.weights.trust.iter_mut().zip(slope.trust) {
            *trust += LEARNING_RATE * slope;
        }
        for slots in evidence.slots {
            for (throw, slot) in slots.into_iter().enumerate() {
                self.counts[slot] =
                    self.counts[slot] * MEMORY + f64::from(throw == throws.player as usize);
            }
        }
        self.history.push(throws);
    }

    pub fn evidence(&self) -> Evidence {
        let mut first_slot = 0;
        let slots = CONTEXTS.map(|context @ (origin, clues)| {
            let row = first_slot
                + 3 * clues.iter().fold(0, |row, &clue| {
                    row * CLUE_VALUES + self.read(clue).unwrap_or(CLUE_VALUES - 1)
                });
            first_slot += slots(&[context]);
            let origin = match (origin, self.history.last()) {
                (Origin::OwnLast, Some(last)) => last.player,
                (Origin::OthersLast, Some(last)) => last.opponent,
                _ => Throw::Rock,
            };
            std::array::from_fn(|throw| row + Throw::VARIANTS[throw].steps_from(origin))
        });
        let seen = self.history.len() as f64;
        let warmth = (seen / (seen + WARM_UP)).sqrt();
        let habit = |slots: [usize; 3]| {
            let counts = slots.map(|slot| self.counts[slot]);
            let total: f64 = counts.iter().sum();
            counts.map(|count| warmth * (count - total / 3.0) / (total + DOUBT))
        };
        Evidence {
            slots,
            habits: slots.map(habit),
        }
    }

    fn read(&self, clue: Clue) -> Option<usize> {
        let back = |ago: usize| self.history.get(self.history.len().checked_sub(ago)?);
        Some(match clue {
            Threw(ago) => back(ago)?.player as usize,
            Outcome(ago) => back(ago)?.player.steps_from(back(ago)?.opponent),
            Turn(ago) => back(ago)?.player.steps_from(back(ago + 1)?.player),
            OthersTurn(ago) => back(ago)?.opponent.steps_from(back(ago + 1)?.opponent),
        })
    }
}
