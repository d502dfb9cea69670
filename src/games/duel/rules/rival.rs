//! The computer's pilots.

use serde::{Deserialize, Deserializer, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Choice, Level};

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
