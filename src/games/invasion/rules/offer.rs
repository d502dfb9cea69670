//! The cards that one seat chooses among.

use crate::games::invasion::campaign::{Kit, ShipKind, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Item {
    Ship(ShipKind),
    /// A new one, or the next rank of one.
    Upgrade(Upgrade),
    Swap {
        old: Upgrade,
        new: Upgrade,
    },
    /// The build stays as it is, for some points.
    Keep,
}

impl Item {
    pub fn added_to(self, mut kit: Kit) -> Kit {
        match self {
            Self::Ship(ship) => kit.ship = ship,
            Self::Upgrade(upgrade) => kit.take(upgrade),
            Self::Swap { old, new } => kit.swap(old, new),
            Self::Keep => {}
        }
        kit
    }

    pub fn upgrade(self) -> Option<Upgrade> {
        match self {
            Self::Upgrade(upgrade) | Self::Swap { new: upgrade, .. } => Some(upgrade),
            Self::Ship(_) | Self::Keep => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Offer {
    pub items: Vec<Item>,
    pub cursor: usize,
    pub is_taken: bool,
    /// The build that it was made for.
    pub kit: Kit,
}

impl Offer {
    /// The cursor starts on the one that was earned last.
    pub(super) fn of_ships(ships: &[ShipKind], kit: Kit) -> Self {
        Self {
            items: ships.iter().copied().map(Item::Ship).collect(),
            cursor: ships.len() - 1,
            is_taken: ships.len() == 1,
            kit,
        }
    }

    pub(super) fn of_upgrades(shuffled: &[Upgrade], kit: Kit) -> Self {
        let items = match kit.edition.slots() {
            None => takeable(shuffled, &kit)
                .take(kit.edition.pauses.cards)
                .map(Item::Upgrade)
                .collect(),
            Some(_) if kit.is_full() => for_full_slots(shuffled, &kit),
            Some(_) => for_free_slots(shuffled, &kit),
        };
        Self {
            cursor: items.len() / 2,
            is_taken: items.is_empty(),
            items,
            kit,
        }
    }
}

fn takeable(shuffled: &[Upgrade], kit: &Kit) -> impl Iterator<Item = Upgrade> {
    shuffled
        .iter()
        .copied()
        .filter(|&upgrade| kit.can_take(upgrade))
}

/// One card always builds on what the ship has, if any can.
fn for_free_slots(shuffled: &[Upgrade], kit: &Kit) -> Vec<Item> {
    let builds_on = |&upgrade: &Upgrade| kit.rank(upgrade) > 0 || kit.has_partner(upgrade);
    let mut upgrades: Vec<Upgrade> = takeable(shuffled, kit)
        .take(kit.edition.pauses.cards)
        .collect();
    if !upgrades.iter().any(builds_on)
        && let Some(related) = takeable(shuffled, kit).find(builds_on)
    {
        upgrades[0] = related;
    }
    upgrades.into_iter().map(Item::Upgrade).collect()
}

/// Ranks while there are any to gain, and a swap. No swap is ever forced.
fn for_full_slots(shuffled: &[Upgrade], kit: &Kit) -> Vec<Item> {
    let cards = kit.edition.pauses.cards;
    let deeper = takeable(shuffled, kit).filter(|&upgrade| kit.rank(upgrade) > 0);
    let mut items: Vec<Item> = deeper.take(cards - 1).map(Item::Upgrade).collect();
    if items.is_empty() {
        items.push(Item::Keep);
    }
    let swap = |&new: &Upgrade| {
        let breaks_pair = |old: Upgrade| {
            kit.has_partner(old)
                || kit
                    .edition
                    .partner(new)
                    .is_some_and(|(_, half)| half == old)
        };
        let loose = shuffled
            .iter()
            .copied()
            .filter(|&old| kit.loose().any(|held| held == old));
        let old = loose.min_by_key(|&old| breaks_pair(old))?;
        Some(Item::Swap { old, new })
    };
    let lacking = shuffled.iter().filter(|&&upgrade| kit.rank(upgrade) == 0);
    items.extend(lacking.filter_map(swap).take(cards - items.len()));
    items
}
