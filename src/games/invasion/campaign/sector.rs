//! The shape of a sector's file.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::numbers::Amount;
use super::{Flood, HEIGHT, Kind, Place, Squad, WAVES_A_SECTOR, WIDTH};
use crate::games::arena::rules::{Terrain, TerrainText};

/// In pairs, of which each is the choice at one step of a run.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SectorName {
    Outskirts,
    Glacier,
    Foundry,
    Marsh,
    Hive,
    Rift,
}

impl SectorName {
    /// From 0.
    pub fn step(self) -> u32 {
        self as u32 / 2
    }
}

/// What a sector's floor does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    #[default]
    Plain,
    /// A ship that has had a run-up slides on.
    Ice,
    /// Its walls turn a shot towards the nearest enemy.
    Steel,
    /// Black rises row by row, and leaves white as it ebbs.
    Tide,
    /// Black creeps back over the edge of the white.
    Regrowth,
    /// Ships and their shots leave by one edge, and come back by the other.
    Wrap,
}

#[derive(Deserialize)]
pub struct Sector {
    #[serde(default)]
    pub ground: Ground,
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

impl Sector {
    /// The enemies that its waves bring in, in their order.
    pub fn newcomers(&self) -> impl Iterator<Item = Kind> {
        self.waves.iter().filter_map(|plan| plan.newcomer)
    }

    /// None for the boss.
    pub fn plan(&self, place: Place) -> Option<&WavePlan> {
        self.waves.get((place.0 % WAVES_A_SECTOR) as usize)
    }

    /// The enemy or boss that is brought in there.
    pub fn newcomer(&self, place: Place) -> Option<Kind> {
        let kind = self
            .plan(place)
            .map_or(Some(self.boss.kind), |plan| plan.newcomer);
        kind.filter(|_| place.lap() == 0)
    }

    /// The ticks within which a wave counts as quick.
    pub fn par(&self, place: Place) -> u32 {
        self.plan(place)
            .map_or(self.boss.par, |plan| plan.par)
            .ticks()
    }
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
