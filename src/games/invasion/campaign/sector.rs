//! The shape of a sector's file.

use serde::Deserialize;

use super::numbers::Amount;
use super::{Flood, HEIGHT, Kind, Squad, WIDTH};
use crate::games::arena::rules::{Terrain, TerrainText};

#[derive(Deserialize)]
pub struct Sector {
    pub arenas: Vec<Arena>,
    pub waves: [WavePlan; 4],
    pub boss: BossPlan,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Arena(pub Terrain);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WavePlan {
    pub newcomer: Option<Kind>,
    pub par: Amount,
    pub formations: Vec<Vec<Squad>>,
}

#[derive(Deserialize)]
pub struct BossPlan {
    pub kind: Kind,
    pub health: u32,
    pub par: Amount,
    pub escort_gap: Amount,
    pub arena: Arena,
    pub phases: [PhasePlan; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhasePlan {
    #[serde(default)]
    pub opening: Vec<Squad>,
    pub escort: Squad,
    #[serde(default)]
    pub floods: Vec<Flood>,
}

impl TryFrom<String> for Arena {
    type Error = &'static str;

    fn try_from(grid: String) -> Result<Self, Self::Error> {
        let terrain = Terrain::try_from(TerrainText {
            grid,
            ..TerrainText::default()
        })?;
        if (terrain.grid.width, terrain.grid.height) != (WIDTH, HEIGHT) {
            return Err("not the size of an arena");
        }
        Ok(Self(terrain))
    }
}
