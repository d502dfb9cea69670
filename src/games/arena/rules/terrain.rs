//! A stage as the rules see it, read from its text grid.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Grid, Spot, Tile};
use crate::engine::allowed;
use crate::text::{Message, msg};

const SMALLEST: (usize, usize) = (6, 4);
const LARGEST: (usize, usize) = (60, 40);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Spawns {
    Steady,
    Rising,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, IntoStaticStr)]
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
    #[serde(deserialize_with = "allowed::choice")]
    pub spawns: Spawns,
    #[serde(deserialize_with = "allowed::choice")]
    pub enemies: Enemies,
    #[serde(deserialize_with = "allowed::boolean")]
    pub wrap: bool,
    #[serde(deserialize_with = "allowed::text")]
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

/// What is wrong with a grid, and at which byte of it.
pub type Fault = (usize, Message);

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
        let rows = rows(&text.grid)?;
        let mut tiles = Vec::new();
        let (mut start, mut second_start) = (None, None);
        let mut special_spots = Vec::new();
        for (y, &(row_offset, row)) in (0..).zip(&rows) {
            for (x, (offset, mark)) in (0..).zip(row.char_indices()) {
                let spot = Spot { x, y };
                let offset = row_offset + offset;
                tiles.push(match mark {
                    '.' | 'Q' | '*' => Tile::Black,
                    'o' | 'P' | '+' => Tile::White,
                    '#' => Tile::Obstacle,
                    _ => return Err((offset, msg!(stage.unknown_mark, mark = mark))),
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

        let first_row = rows[0].0;
        let start = start.ok_or((first_row, msg!(stage.no_start)))?;
        let grid = Grid::new(rows[0].1.len(), tiles, text.wrap);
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
        let grid_text = rows.iter().flat_map(|(_, row)| [row, "\n"]).collect();
        Ok(Self {
            text: TerrainText {
                grid: grid_text,
                ..*text
            },
            grid,
            start,
            second_start,
            special_spots,
        })
    }
}

/// The rows without the space round them, each with its offset, once they are known to make a
/// rectangle.
fn rows(grid: &str) -> Result<Vec<(usize, &str)>, Fault> {
    let mut rows: Vec<(usize, &str)> = Vec::new();
    let mut line_offset = 0;
    for line in grid.split_inclusive('\n') {
        let offset = line_offset + line.len() - line.trim_start().len();
        let row = line.trim();
        line_offset += line.len();
        if row.is_empty() {
            continue;
        }
        let offset_of = |column: usize| {
            offset
                + row
                    .char_indices()
                    .nth(column)
                    .map_or(row.len(), |(index, _)| index)
        };
        let width = row.chars().count();
        if width > LARGEST.0 || rows.len() == LARGEST.1 {
            let column = if width > LARGEST.0 { LARGEST.0 } else { 0 };
            return Err((
                offset_of(column),
                msg!(stage.too_large, width = LARGEST.0, height = LARGEST.1),
            ));
        }
        let expected = rows
            .first()
            .map_or(width, |(_, first)| first.chars().count());
        if width != expected {
            return Err((
                offset_of(width.min(expected)),
                msg!(stage.ragged, found = width, expected = expected),
            ));
        }
        rows.push((offset, row));
    }
    match rows.first() {
        Some((_, first)) if first.chars().count() >= SMALLEST.0 && rows.len() >= SMALLEST.1 => {
            Ok(rows)
        }
        first => Err((
            first.map_or(0, |(offset, _)| *offset),
            msg!(stage.too_few, width = SMALLEST.0, height = SMALLEST.1),
        )),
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
