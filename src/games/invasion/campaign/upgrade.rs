//! Upgrades, and those that a ship has.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::RANKS;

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
}

impl Upgrade {
    /// What `upgrades.toml` gives for a rank, counted from 1.
    pub fn strength(self, rank: usize) -> Option<u32> {
        let index = rank.checked_sub(1)?;
        RANKS[&self].get(index).copied()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Kit([u8; Upgrade::VARIANTS.len()]);

impl Kit {
    pub fn rank(&self, upgrade: Upgrade) -> usize {
        self.0[upgrade as usize].into()
    }

    /// None if the ship lacks it.
    pub fn strength(&self, upgrade: Upgrade) -> Option<u32> {
        upgrade.strength(self.rank(upgrade))
    }

    pub fn can_take(&self, upgrade: Upgrade) -> bool {
        upgrade.strength(self.rank(upgrade) + 1).is_some()
    }

    pub fn take(&mut self, upgrade: Upgrade) {
        self.0[upgrade as usize] += 1;
    }

    pub fn held(&self) -> impl Iterator<Item = Upgrade> {
        Upgrade::VARIANTS
            .iter()
            .copied()
            .filter(|&upgrade| self.rank(upgrade) > 0)
    }
}
