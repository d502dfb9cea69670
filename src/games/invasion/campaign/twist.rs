//! The daily run's twists.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::numbers::Amount;
use super::{Edition, Kind, Upgrade};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    Fireworks,
    Baduk,
    Crossfire,
    Snowfall,
    Pinball,
    Stampede,
    Glass,
    Blackout,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TwistRules {
    pub gifts: Vec<Upgrade>,
    pub swap: Option<Swap>,
    pub floor: Option<Floor>,
    pub lives: Option<u32>,
    pub bullets: Option<u32>,
    pub range: Option<Amount>,
    pub haste: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Swap {
    pub from: Kind,
    pub to: Kind,
    pub every: u32,
}

/// The colour of every arena when its wave begins.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Floor {
    White,
    Black,
}

impl TwistRules {
    pub fn of(edition: Edition, twist: Option<Twist>) -> &'static Self {
        static NONE: TwistRules = TwistRules {
            gifts: Vec::new(),
            swap: None,
            floor: None,
            lives: None,
            bullets: None,
            range: None,
            haste: 0,
        };
        twist
            .and_then(|twist| edition.twist(twist))
            .unwrap_or(&NONE)
    }
}
