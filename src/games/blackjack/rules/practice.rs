//! What a player chooses for the practice table.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::House;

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
