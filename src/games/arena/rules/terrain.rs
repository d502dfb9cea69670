//! A stage as the rules see it, read from its text grid.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::marks::{self, Fault};
use super::{Grid, Spot, Tile};
use crate::text::msg;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Spawns {
    Steady,
    Rising,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Enemies {
    Blue,
    Yellow,
    Both,
}

/// A stage as a file or a recording writes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TerrainText {
    pub spawns: Spawns,
    pub enemies: Enemies,
    pub wrap: bool,
    pub grid: String,
}

impl Default for TerrainText {
    fn default() -> Self {
        Self {
            spawns: Spawns::Rising,
            enemies: Enemies::Blue,
            wrap: false,
            grid: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "TerrainText", into = "TerrainText")]
pub struct Terrain {
    pub text: TerrainText,
    pub grid: Grid,
    pub start: Spot,
    /// A second start makes it a duel's stage.
    pub second_start: Option<Spot>,
    pub special_spots: Vec<Spot>,
}

impl Terrain {
    /// Scores are filed under it, so it must never change, as the standard library's hashes may.
    pub fn fingerprint(&self) -> u32 {
        let TerrainText {
            spawns,
            enemies,
            wrap,
            grid,
        } = &self.text;
        let bytes = grid
            .bytes()
            .chain([*spawns as u8, *enemies as u8, u8::from(*wrap)]);
        bytes.fold(0, |hash: u32, byte| {
            hash.wrapping_mul(16_777_619) ^ u32::from(byte)
        })
    }

    pub fn read(text: &TerrainText) -> Result<Self, Fault> {
        let rows = marks::rows(&text.grid)?;
        let mut tiles = Vec::new();
        let (mut start, mut second_start) = (None, None);
        let mut special_spots = Vec::new();
        for (y, row) in (0..).zip(&rows) {
            for (x, &(offset, mark)) in (0..).zip(row) {
                let spot = Spot { x, y };
                tiles.push(match mark {
                    '.' | 'Q' | '*' => Tile::Black,
                    'o' | 'P' | '+' => Tile::White,
                    _ => Tile::Obstacle,
                });
                let earlier_start = match mark {
                    'P' => start.replace(spot),
                    'Q' => second_start.replace(spot),
                    _ => None,
                };
                if earlier_start.is_some() {
                    return Err((offset, msg!(stage.second_start, mark = mark)));
                }
                if matches!(mark, '*' | '+') {
                    special_spots.push(spot);
                }
            }
        }

        let (first_row, _) = rows[0][0];
        let start = start.ok_or((first_row, msg!(stage.no_start)))?;
        let grid = Grid::new(rows[0].len(), tiles, text.wrap);
        if second_start.is_none() {
            if text.wrap || !special_spots.is_empty() {
                return Err((
                    text.grid.find(['*', '+']).unwrap_or(first_row),
                    msg!(stage.duel_only),
                ));
            }
            if !grid
                .spots()
                .any(|spot| grid.ring(spot) == 0 && grid.is_open(spot))
            {
                return Err((first_row, msg!(stage.walled_in)));
            }
        }

        Ok(Self {
            text: TerrainText {
                grid: marks::text_of(&rows),
                ..*text
            },
            grid,
            start,
            second_start,
            special_spots,
        })
    }
}

impl TryFrom<TerrainText> for Terrain {
    type Error = &'static str;

    fn try_from(text: TerrainText) -> Result<Self, Self::Error> {
        Self::read(&text).map_err(|_| "not a valid stage")
    }
}

impl From<Terrain> for TerrainText {
    fn from(terrain: Terrain) -> Self {
        terrain.text
    }
}
