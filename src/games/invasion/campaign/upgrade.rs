//! Upgrades, and what pairs of them fuse into.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Upgrade {
    Ricochet,
    TailGun,
    Wake,
    Dash,
    Shield,
    WideNet,
    Drill,
    Overcharge,
    Shrapnel,
    Riposte,
    Satellite,
    Magnet,
    Frost,
    Mines,
    Twin,
    Reach,
    Harvest,
    Loader,
    Hammer,
    Bloom,
    Magazine,
    Spoils,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Fusion {
    Lightning,
    Nova,
    Comet,
    Aegis,
    Quake,
    Railgun,
    Dynamo,
    Orrery,
    Blizzard,
    Tremor,
    Salvo,
}

#[derive(Deserialize)]
pub struct Recipe {
    pub of: [Upgrade; 2],
    pub strength: u32,
}
