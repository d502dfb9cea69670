//! The betting tables' numbers; `config.toml` explains them.

use serde::{Deserialize, Serialize};

use super::rules::{Setup, Stakes};
use crate::engine::{Level, Whole, allowed};

pub type Chips = Whole<1, 1_000_000_000>;
pub type Rounds = Whole<1, 1_000_000>;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Settings {
    chips: Chips,
    rounds: Rounds,
    casino: House,
    high_roller: House,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct House {
    pub decks: Whole<1, 8>,
    pub cut_card_percent: Whole<1, 95>,
    #[serde(deserialize_with = "allowed::boolean")]
    pub dealer_hits_soft_17: bool,
    #[serde(deserialize_with = "allowed::boolean")]
    pub surrender: bool,
    /// Even, so that 3:2, insurance and surrender come out in whole chips.
    pub bet_step: Whole<2, 10_000, 2>,
    pub most_steps: Whole<1, 10_000>,
}

impl Settings {
    pub fn setup(&self, level: Level) -> Setup {
        Setup {
            stakes: (level != Level::One).then(|| self.stakes(level)),
        }
    }

    /// The High roller's at level 3, and otherwise the Casino's.
    pub fn stakes(&self, level: Level) -> Stakes {
        let is_casino = level != Level::Three;
        Stakes {
            chips: self.chips,
            rounds: self.rounds,
            coach: is_casino,
            house: if is_casino {
                self.casino
            } else {
                self.high_roller
            },
        }
    }
}
