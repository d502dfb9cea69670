//! What differs from one betting table to another, and what the practice table adds.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::Whole;

pub type Decks = Whole<1, 8>;

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct House {
    pub decks: Decks,
    pub cut_card_percent: Whole<1, 95>,
    pub dealer_hits_soft_17: bool,
    pub surrender: bool,
    // A recording without one of these two was played by its default.
    #[serde(default = "yes")]
    pub double_after_split: bool,
    #[serde(default)]
    pub natural_pays: Payout,
    /// Even, so that 3:2, insurance and surrender come out in whole chips.
    pub bet_step: Whole<2, 10_000, 2>,
    pub most_steps: Whole<1, 10_000>,
}

fn yes() -> bool {
    true
}

impl House {
    /// How many cards lie before the cut card.
    pub fn cut_card(&self) -> usize {
        (52 * self.decks.get() * self.cut_card_percent.get() / 100) as usize
    }

    /// Even a round of four cards reaches the cut card.
    pub fn shuffles_every_round(&self) -> bool {
        self.cut_card() <= 4
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
pub enum Payout {
    #[default]
    #[serde(rename = "3:2")]
    #[strum(serialize = "3:2")]
    ThreeToTwo,
    #[serde(rename = "6:5")]
    #[strum(serialize = "6:5")]
    SixToFive,
}

impl Payout {
    /// Rounded down to a whole chip.
    pub fn winnings(self, bet: i64) -> i64 {
        match self {
            Self::ThreeToTwo => bet * 3 / 2,
            Self::SixToFive => bet * 6 / 5,
        }
    }

    /// For each chip bet.
    pub fn gain(self) -> f64 {
        self.winnings(10) as f64 / 10.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Practice {
    pub coach: Coaching,
    pub count: Counting,
}

/// When the coach speaks without being asked.
#[derive(
    Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Coaching {
    Mistakes,
    Always,
    Never,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Counting {
    Shown,
    /// It is asked for now and then.
    Hidden,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub house: House,
    pub practice: Practice,
}
