//! What a match is played on: against whom, for how long and at what pace.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Level, Whole};

/// The specified match has only an opponent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// None between two people, who also choose their pace.
    pub opponent: Option<Level>,
    /// Without it the player is asked for a number of rounds.
    pub first_to: Option<Whole<1, 9>>,
    pub pace: Option<Pace>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Pace {
    /// A throw waits for both sides.
    Free,
    /// The rules are the same. Whoever keeps the beat gives the commands on it.
    Beat,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Length {
    Rounds(u32),
    FirstTo(u32),
}

/// What has to be settled before the first throw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Rounds,
    Pace,
}
