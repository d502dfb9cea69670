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
}

impl Kind {
    /// Whether a hit on it is a hit on the boss.
    pub fn is_boss(self) -> bool {
        matches!(
            self,
            Self::Serpent | Self::Coil | Self::Fortress | Self::Mirror
        )
    }

    /// Whether it attacks along its row or column.
    pub fn uses_lane(self) -> bool {
        use Kind::{Charger, Coil, Gunner, Mirror, Pylon, Serpent};
        matches!(self, Gunner | Charger | Serpent | Coil | Pylon | Mirror)
    }

    /// The kind that it is a part of, or else itself.
    pub fn whole(self) -> Self {
        match self {
            Self::Mite => Self::Nest,
            Self::Coil => Self::Serpent,
            Self::Pylon => Self::Fortress,
            kind => kind,
        }
    }

    /// Whether it is three tiles by two.
    pub fn is_large(self) -> bool {
        self == Self::Fortress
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
