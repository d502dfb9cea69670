//! Upgrades, and those that a ship has.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::{Edition, GunNumbers, ShipKind};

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

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Kit {
    pub edition: Edition,
    pub ship: ShipKind,
    ranks: [u8; Upgrade::VARIANTS.len()],
}

impl Kit {
    pub fn empty(edition: Edition) -> Self {
        Self {
            edition,
            ship: ShipKind::default(),
            ranks: [0; _],
        }
    }

    pub fn gun(&self) -> GunNumbers {
        self.edition.gun(self.ship)
    }

    pub fn rank(&self, upgrade: Upgrade) -> usize {
        self.ranks[upgrade as usize].into()
    }

    /// None if the ship lacks it.
    pub fn strength(&self, upgrade: Upgrade) -> Option<u32> {
        self.edition.strength(upgrade, self.rank(upgrade))
    }

    pub fn can_take(&self, upgrade: Upgrade) -> bool {
        self.edition
            .strength(upgrade, self.rank(upgrade) + 1)
            .is_some()
    }

    pub fn take(&mut self, upgrade: Upgrade) {
        self.ranks[upgrade as usize] += 1;
    }

    pub fn held(&self) -> impl Iterator<Item = Upgrade> {
        Upgrade::VARIANTS
            .iter()
            .copied()
            .filter(|&upgrade| self.rank(upgrade) > 0)
    }
}
