//! Squads and floods, as the sectors' files write them.

use serde::Deserialize;
use strum::EnumString;

use super::{Edition, HEIGHT, Kind, WIDTH};
use crate::games::arena::rules::Spot;

/// Enemies that land together, written like `left b.b/.o./b.B`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Squad {
    anchor: Anchor,
    /// Drawn as it stands at the left or the top.
    letters: Vec<(char, Spot)>,
    size: Spot,
}

#[derive(Clone, Copy)]
pub struct Member {
    pub kind: Kind,
    pub spot: Spot,
    pub is_reserve: bool,
}

#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "snake_case")]
enum Anchor {
    Left,
    Right,
    Sides,
    Top,
    Bottom,
    Ends,
    Corners,
    /// The corner that is farthest from the ship.
    Far,
    Middle,
}

/// Whether a picture is turned over from left to right, and from top to bottom.
pub type Flip = (bool, bool);

impl Squad {
    /// Where its members go, with the whole board turned over by `flip`.
    pub fn placed(&self, edition: Edition, flip: Flip, ship: Spot) -> Vec<Member> {
        let centered = Spot {
            x: (WIDTH - self.size.x) / 2,
            y: (HEIGHT - self.size.y) / 2,
        };
        let side = Spot { x: 0, ..centered };
        let end = Spot { y: 0, ..centered };
        let corner = Spot { x: 1, y: 0 };
        let (across, down) = flip;
        let (origin, copies): (Spot, &[Flip]) = match self.anchor {
            Anchor::Left => (side, &[flip]),
            Anchor::Right => (side, &[(!across, down)]),
            Anchor::Sides => (side, &[flip, (!across, !down)]),
            Anchor::Top => (end, &[flip]),
            Anchor::Bottom => (end, &[(across, !down)]),
            Anchor::Ends => (end, &[flip, (!across, !down)]),
            Anchor::Corners => (
                corner,
                &[(false, false), (true, false), (false, true), (true, true)],
            ),
            Anchor::Far => (corner, &[(ship.x < WIDTH / 2, ship.y < HEIGHT / 2)]),
            Anchor::Middle => (centered, &[(false, false)]),
        };
        let mut placed = Vec::new();
        for &(across, down) in copies {
            for &(letter, drawn) in &self.letters {
                let (x, y) = (origin.x + drawn.x, origin.y + drawn.y);
                let spot = Spot {
                    x: if across { WIDTH - 1 - x } else { x },
                    y: if down { HEIGHT - 1 - y } else { y },
                };
                placed.push(Member {
                    kind: kind_of(letter, edition),
                    spot,
                    is_reserve: letter.is_ascii_uppercase(),
                });
            }
        }
        placed
    }
}

fn kind_of(letter: char, edition: Edition) -> Kind {
    let mut enemies = edition.enemies.iter();
    let found = enemies.find(|(_, stats)| stats.letter.eq_ignore_ascii_case(&letter));
    *found.expect("an edition's squads are of its own enemies").0
}

impl TryFrom<String> for Squad {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (anchor, picture) = text.split_once(' ').ok_or("a squad needs a place")?;
        let mut letters = Vec::new();
        let mut size = Spot { x: 0, y: 0 };
        for (y, row) in (0..).zip(picture.split('/')) {
            size = Spot {
                x: size.x.max(row.len() as i32),
                y: y + 1,
            };
            for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
                letters.push((letter, Spot { x, y }));
            }
        }
        Ok(Self {
            anchor: anchor.parse().map_err(|_| "unknown place")?,
            letters,
            size,
        })
    }
}

/// The lanes that the fortress floods at once.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub enum Flood {
    ShipsRow,
    ShipsColumn,
    ShipsCross,
    Rows(Vec<bool>),
    Columns(Vec<bool>),
}

impl Flood {
    pub fn covers(&self, spot: Spot, ship: Spot) -> bool {
        match self {
            Self::ShipsRow => spot.y == ship.y,
            Self::ShipsColumn => spot.x == ship.x,
            Self::ShipsCross => spot.x == ship.x || spot.y == ship.y,
            Self::Rows(rows) => rows[spot.y as usize],
            Self::Columns(columns) => columns[spot.x as usize],
        }
    }
}

impl TryFrom<String> for Flood {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let lanes = text.chars().map(|mark| mark == '#').collect();
        match (text.as_str(), text.len() as i32) {
            ("row", _) => Ok(Self::ShipsRow),
            ("column", _) => Ok(Self::ShipsColumn),
            ("cross", _) => Ok(Self::ShipsCross),
            (_, HEIGHT) => Ok(Self::Rows(lanes)),
            (_, WIDTH) => Ok(Self::Columns(lanes)),
            _ => Err("not a mark for each row or column"),
        }
    }
}
