//! A ship's build: its kind, and the upgrades in its slots.

use strum::VariantArray;

use super::{Edition, Fusion, GunNumbers, ShipKind, Upgrade};

/// What takes a slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Upgrade(Upgrade),
    Fusion(Fusion),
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

    /// The fusion's strength, if the ship has both its halves at full rank.
    pub fn fused(&self, fusion: Fusion) -> Option<u32> {
        let recipe = self.edition.recipes().get(&fusion)?;
        let is_whole = recipe.of.iter().all(|&half| !self.can_take(half));
        is_whole.then_some(recipe.strength)
    }

    pub fn fusions(&self) -> impl Iterator<Item = Fusion> {
        Fusion::VARIANTS
            .iter()
            .copied()
            .filter(|&fusion| self.fused(fusion).is_some())
    }

    /// The upgrades that are no part of a fusion.
    pub fn loose(&self) -> impl Iterator<Item = Upgrade> {
        self.held().filter(|&upgrade| {
            let pair = self.edition.partner(upgrade);
            pair.is_none_or(|(fusion, _)| self.fused(fusion).is_none())
        })
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.fusions()
            .map(Slot::Fusion)
            .chain(self.loose().map(Slot::Upgrade))
    }

    pub fn is_full(&self) -> bool {
        self.edition
            .slots()
            .is_some_and(|most| self.slots().count() >= most)
    }

    /// Whether the ship holds the other half of the upgrade's pair.
    pub fn has_partner(&self, upgrade: Upgrade) -> bool {
        self.edition
            .partner(upgrade)
            .is_some_and(|(_, partner)| self.rank(partner) > 0)
    }

    /// The new one comes at the rank of the old, so that a swap costs no pick.
    pub fn swap(&mut self, old: Upgrade, new: Upgrade) {
        self.ranks.swap(old as usize, new as usize);
    }
}
