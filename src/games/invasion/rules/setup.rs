//! All that a run starts from.

use std::collections::BTreeSet;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::{Level, Seat, Whole};
use crate::games::invasion::Settings;
use crate::games::invasion::campaign::{
    Difficulty, Edition, SectorName, ShipKind, Twist, TwistRules,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Setup {
    #[serde(default = "Edition::first")]
    pub edition: Edition,
    pub level: Level,
    pub ships: Whole<1, 2>,
    pub twist: Option<Twist>,
    #[serde(default)]
    pub is_lesson: bool,
    /// For each seat, the ships that it chooses among. One with none has the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hangar: Vec<BTreeSet<ShipKind>>,
    /// In practice, the sectors among whose bosses the players choose.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub bosses: BTreeSet<SectorName>,
    pub settings: Settings,
}

impl Setup {
    pub fn ships_for(&self, seat: Seat) -> Vec<ShipKind> {
        match self.hangar.get(seat) {
            Some(ships) if !ships.is_empty() => ships.iter().copied().collect(),
            _ => vec![ShipKind::default()],
        }
    }

    pub fn is_practice(&self) -> bool {
        !self.bosses.is_empty()
    }

    pub fn difficulty(&self) -> &Difficulty {
        &self.edition.levels[self.level.index()]
    }

    pub fn twist_rules(&self) -> &'static TwistRules {
        TwistRules::of(self.edition, self.twist)
    }

    pub fn bullets(&self) -> u32 {
        self.twist_rules()
            .bullets
            .unwrap_or(self.settings.bullets.get())
    }

    pub fn lives(&self) -> u32 {
        self.twist_rules()
            .lives
            .unwrap_or(self.settings.lives.get())
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let setup = Self::deserialize(deserializer)?;
        if setup.edition == Edition::first() && (setup.is_practice() || !setup.hangar.is_empty()) {
            return Err(D::Error::custom(
                "the first edition has no hangar and no practice",
            ));
        }
        Ok(setup)
    }
}
