//! Measures the predictor on people's recorded throws, and fits its weights to them.

use super::predictor::{Evidence, Predictor, Weights};
use crate::games::mukjjippa::rules::{Throw, Throws};
use crate::text::{Message, msg};
use rayon::prelude::*;

const EARLY_THROWS: usize = 30;
const FOLDS: usize = 5;
const STEPS: u32 = 300;
/// How hard the weights for people in general, and those for trust, are pulled towards zero.
const PENALTIES: (f64, f64) = (10.0, 2.0);

/// One person's match; `computer` holds their opponent's throws.
pub type Player = Vec<Throws>;

/// One player a line, as pairs like `RS`. Blank lines are passed over.
pub fn read_throws(text: &str) -> Result<Vec<Player>, Message> {
    let throw = |letter: u8| {
        [
            (b'R', Throw::Rock),
            (b'P', Throw::Paper),
            (b'S', Throw::Scissors),
        ]
        .into_iter()
        .find_map(|(known, throw)| known.eq_ignore_ascii_case(&letter).then_some(throw))
    };
    let pair = |pair: &str| match *pair.as_bytes() {
        [player, opponent] => Some(Throws {
            player: throw(player)?,
            opponent: throw(opponent)?,
        }),
        _ => None,
    };
    let line = |(index, line): (usize, &str)| -> Result<Player, Message> {
        let malformed = |word: &str| {
            msg!(
                throws.malformed,
                line = index + 1,
                pair = word.chars().take(20).collect::<String>()
            )
        };
        line.split_whitespace()
            .map(|word| pair(word).ok_or_else(|| malformed(word)))
            .collect()
    };
    let players: Vec<Player> = text
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty())
        .map(line)
        .collect::<Result<_, _>>()?;
    if players.is_empty() {
        Err(msg!(throws.none))
    } else {
        Ok(players)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Hits {
    pub throws: usize,
    named: usize,
}

impl Hits {
    pub fn percent(self) -> f64 {
        100.0 * self.named as f64 / self.throws.max(1) as f64
    }

    fn add(&mut self, is_named: bool) {
        self.throws += 1;
        self.named += usize::from(is_named);
    }
}

#[derive(Default)]
pub struct Accuracy {
    pub all: Hits,
    pub first_30: Hits,
}

impl Accuracy {
    pub fn of(weights: &Weights, players: &[Player]) -> Self {
        let mut accuracy = Self::default();
        for player in players {
            accuracy.add(weights, player);
        }
        accuracy
    }

    /// The predictor starts afresh for each player.
    fn add(&mut self, weights: &Weights, player: &Player) {
        let mut predictor = Predictor::new(weights);
        for (index, &throws) in player.iter().enumerate() {
            let is_named = predictor.predict() == throws.player;
            self.all.add(is_named);
            if index < EARLY_THROWS {
                self.first_30.add(is_named);
            }
            predictor.learn(throws);
        }
    }
}

/// Each player is predicted by weights fitted to other matches. Lines come in pairs, the two seats
/// of a match.
pub fn cross_validate(players: &[Player]) -> Accuracy {
    let fold_of = |line: usize| line / 2 % FOLDS;
    let fit_without = |fold: usize| {
        let others = players
            .iter()
            .enumerate()
            .filter(|&(line, _)| fold_of(line) != fold);
        fit(others.map(|(_, player)| player))
    };
    let weights: Vec<Weights> = (0..FOLDS).into_par_iter().map(fit_without).collect();
    let mut accuracy = Accuracy::default();
    for (line, player) in players.iter().enumerate() {
        accuracy.add(&weights[fold_of(line)], player);
    }
    accuracy
}

/// Maximises the penalised likelihood by resilient backpropagation, which needs no tuning: each
/// weight's step grows while its slope keeps its sign, and shrinks when it flips.
pub fn fit<'a>(players: impl IntoIterator<Item = &'a Player>) -> Weights {
    let mut samples: Vec<(Evidence, Throw)> = Vec::new();
    let mut weights = Weights::zero();
    for player in players {
        let mut predictor = Predictor::new(&weights);
        for &throws in player {
            samples.push((predictor.evidence(), throws.player));
            predictor.learn(throws);
        }
    }
    let mut steps = vec![0.01_f64; weights.people.len() + weights.trust.len()];
    for _ in 0..STEPS {
        let mut slope = Weights::zero();
        for (evidence, thrown) in &samples {
            weights.add_slope(evidence, *thrown, &mut slope);
        }
        let people = weights
            .people
            .iter_mut()
            .zip(slope.people)
            .map(|pair| (pair, PENALTIES.0));
        let trust = weights
            .trust
            .iter_mut()
            .zip(slope.trust)
            .map(|pair| (pair, PENALTIES.1));
        for (((weight, slope), penalty), step) in people.chain(trust).zip(&mut steps) {
            *step *= if (slope - penalty * *weight) * *step > 0.0 {
                1.2
            } else {
                -0.5
            };
            *weight += *step;
        }
    }
    weights
}

impl Weights {
    pub fn to_text(&self) -> String {
        let list = |weights: &[f64]| {
            let line = |chunk: &[f64]| {
                chunk
                    .iter()
                    .map(|weight| format!(" {weight:6.3},"))
                    .collect::<String>()
            };
            weights
                .chunks(12)
                .map(|chunk| format!(" {}\n", line(chunk)))
                .collect::<String>()
        };
        let heading = "# The Mind reader's weights, written by `oraksil simulate mukjjippa \
            --throws FILE --fit FILE`.";
        format!(
            "{heading}\npeople = [\n{}]\ntrust = [\n{}]\n",
            list(&self.people),
            list(&self.trust)
        )
    }
}
