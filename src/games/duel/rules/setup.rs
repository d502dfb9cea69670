//! What a match starts from.

use serde::{Deserialize, Deserializer, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Choice, Level, TICKS_PER_SECOND, Whole};
use crate::games::arena::rules::Terrain;
use crate::games::arena::settings::Seconds;
use crate::games::duel::Settings;

/// Longer than a reload, or an empty gun would fire nothing but charged shots.
const CHARGE_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// None when two people play.
    pub opponent: Option<Rival>,
    /// Guns charge, shots parry, and the pickups are fast bullets and shields, not wide bullets.
    pub tactics: bool,
    /// In tiles: the most that one capture takes.
    pub largest_pocket: Whole<0, 16>,
    /// From a round's end to the next.
    pub verdict_time: Seconds,
    pub settings: Settings,
    pub stages: Stages,
}

impl Setup {
    /// How long a gun must rest to fire three lanes wide.
    pub fn charge_ticks(&self) -> u32 {
        if self.tactics { CHARGE_TICKS } else { u32::MAX }
    }
}

/// One or more stages with two starts each. The rounds go through them in turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Terrain>")]
pub struct Stages(Vec<Terrain>);

impl Stages {
    pub fn all(&self) -> &[Terrain] {
        &self.0
    }
}

impl TryFrom<Vec<Terrain>> for Stages {
    type Error = &'static str;

    fn try_from(stages: Vec<Terrain>) -> Result<Self, Self::Error> {
        let are_duels =
            !stages.is_empty() && stages.iter().all(|stage| stage.second_start.is_some());
        if are_duels {
            Ok(Self(stages))
        } else {
            Err("not a duel's stages")
        }
    }
}

/// From the bottom of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rival {
    Cadet,
    Bull,
    Pilot,
    Mason,
    Hawk,
    Echo,
    Ace,
}

impl From<Level> for Rival {
    fn from(level: Level) -> Self {
        [Self::Cadet, Self::Pilot, Self::Ace][level.index()]
    }
}

/// The first ruleset wrote a level in place of a name.
#[derive(Deserialize)]
#[serde(untagged)]
enum LevelOrName {
    Level(Level),
    Name(String),
}

impl<'de> Deserialize<'de> for Rival {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match LevelOrName::deserialize(deserializer)? {
            LevelOrName::Level(level) => Ok(level.into()),
            LevelOrName::Name(name) => {
                Self::named(&name).ok_or_else(|| serde::de::Error::custom("not a rival"))
            }
        }
    }
}
