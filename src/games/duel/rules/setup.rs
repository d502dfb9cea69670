//! What a match starts from.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::games::arena::rules::Terrain;
use crate::games::duel::Settings;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// None when two people play.
    pub opponent: Option<Level>,
    pub settings: Settings,
    pub stages: Stages,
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
