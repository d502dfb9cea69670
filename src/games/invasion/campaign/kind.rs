//! The kinds of enemy.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::games::arena::rules::{BODY, Point, TILE};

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
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Blue,
    Yellow,
    Gunner,
    Charger,
    Mortar,
    Shield,
    Bomb,
    Nest,
    /// What a nest hatches.
    Mite,
    /// The serpent's head.
    Serpent,
    /// A piece of its body.
    Coil,
    Fortress,
    /// While one stands, the fortress cannot be hurt.
    Pylon,
    Mirror,
    Skater,
    Frog,
    Pinwheel,
    Lantern,
    Crab,
    Claw,
    Kraken,
    /// Each one that is cut hurts the kraken.
    Tentacle,
    Eclipse,
    /// One of the stones that circle it.
    Shard,
}

impl Kind {
    /// Whether a hit on it is a hit on the boss.
    pub fn is_boss(self) -> bool {
        use Kind::{Claw, Coil, Mirror, Serpent, Shard};
        self.is_large() || matches!(self, Serpent | Coil | Mirror | Claw | Shard)
    }

    /// Whether it attacks along its row or column.
    pub fn uses_lane(self) -> bool {
        use Kind::{Charger, Coil, Crab, Gunner, Mirror, Pylon, Serpent};
        matches!(
            self,
            Gunner | Charger | Serpent | Coil | Pylon | Mirror | Crab
        )
    }

    /// The kind that it is a part of, or else itself.
    pub fn whole(self) -> Self {
        match self {
            Self::Mite => Self::Nest,
            Self::Coil => Self::Serpent,
            Self::Pylon => Self::Fortress,
            Self::Claw => Self::Crab,
            Self::Tentacle => Self::Kraken,
            Self::Shard => Self::Eclipse,
            kind => kind,
        }
    }

    /// Whether it is three tiles by two.
    pub fn is_large(self) -> bool {
        matches!(
            self,
            Self::Fortress | Self::Crab | Self::Kraken | Self::Eclipse
        )
    }

    /// How far its body reaches from its middle.
    pub fn extent(self) -> Point {
        match self {
            _ if self.is_large() => Point {
                x: TILE + BODY / 2,
                y: TILE / 2 + BODY / 2,
            },
            _ => Point {
                x: BODY / 2,
                y: BODY / 2,
            },
        }
    }
}
