//! What a match starts from.

use serde::{Deserialize, Serialize};

use super::Rival;
use crate::engine::{TICKS_PER_SECOND, Whole};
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
