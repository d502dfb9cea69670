//! What only the eye needs: flips, bursts, labels and the camera's shake. It has its own random
//! numbers.

mod camera;
mod draw;
pub mod moments;

use rand::RngExt;

use self::camera::Camera;
use self::moments::{Moments, Tier};
use crate::engine::random;
use crate::games::arena::rules::{Bullet, Grid, Point, Round, Spot, TILE, Tile};
use crate::play::Status;
use crate::ui::ink::Ink;
use crate::ui::sound::{Cue, Sounds};
use crate::ui::theme::Theme;

const FLIP_TICKS: u32 = 8;
const FADE_TICKS: u32 = 8;
const CIRCLE_TICKS: u32 = 16;
const BLAST_TICKS: u32 = 8;
const FLASH_TICKS: u32 = 12;
const LABEL_TICKS: u32 = 48;
const LABEL_ROOM: i32 = 2 * TILE;
/// 30 pixels of a tile's 125.
const CIRCLE_SPREAD: i32 = TILE * 30 / 125;
/// Picks an ink once the theme is known.
pub type Role = fn(&Theme) -> Ink;

pub struct Effects {
    /// A crowded board is drawn more calmly, for the eye and the link: piles turn slowly, enemies
    /// move by whole pixels, trails are short, curves are coarse, and nothing fades or flips.
    pub is_crowded: bool,
    pub sounds: Sounds,
    pub tier: Option<Tier>,
    pub(super) moments: Moments,
    pub(super) age: u32,
    seen: Grid,
    /// Each with the age at which it starts.
    live: Vec<(u32, Effect)>,
    camera: Camera,
}

enum Effect {
    Flip {
        spot: Spot,
        from: Tile,
    },
    Fade(Bullet),
    Circle {
        at: Point,
        tiles: f32,
        role: Role,
    },
    Blast {
        at: Point,
        radius: i32,
    },
    Beam {
        from: Point,
        to: Point,
        role: Role,
    },
    Flash {
        tiles: Vec<Spot>,
        role: Role,
    },
    Label {
        at: Point,
        drift: f32,
        text: String,
        role: Role,
    },
}

impl Effect {
    fn ticks(&self) -> u32 {
        match self {
            Self::Flip { .. } => FLIP_TICKS,
            Self::Fade(_) => FADE_TICKS,
            Self::Circle { .. } => CIRCLE_TICKS,
            Self::Blast { .. } => BLAST_TICKS,
            Self::Flash { .. } | Self::Beam { .. } => FLASH_TICKS,
            Self::Label { .. } => LABEL_TICKS,
        }
    }
}

impl Effects {
    pub fn new(grid: &Grid) -> Self {
        Self {
            is_crowded: false,
            sounds: Sounds::default(),
            tier: None,
            moments: Moments::default(),
            age: 0,
            seen: grid.clone(),
            live: Vec::new(),
            camera: Camera::default(),
        }
    }

    pub fn advance(&mut self) {
        self.age += 1;
        self.live
            .retain(|(start, effect)| self.age < start + effect.ticks());
    }

    pub fn clear(&mut self) {
        self.live.clear();
        self.moments = Moments::default();
        self.sounds.take();
        self.camera = Camera::default();
    }

    pub fn is_playing(&self) -> bool {
        !self.live.is_empty()
    }

    /// Of a game that has nothing else to say of it.
    pub fn status(&self) -> Status {
        Status {
            animating: self.is_playing(),
            holds: self.ticks_held() > 0,
            guards_quit: true,
            ..Status::default()
        }
    }

    /// Starts a flip on every tile that has changed since the last call.
    pub fn notice(&mut self, grid: &Grid) {
        if self.seen == *grid {
            return;
        }
        if self.seen.size() == grid.size() {
            let changed = grid
                .spots()
                .filter(|&spot| self.seen.at(spot) != grid.at(spot));
            for spot in changed {
                let from = self.seen.at(spot);
                self.live.push((self.age, Effect::Flip { spot, from }));
                if from == Tile::Black {
                    self.sounds.play(Cue::Flip);
                }
            }
        }
        self.seen.clone_from(grid);
    }

    pub fn shot(&mut self, round: Round) {
        self.sounds.play(match round {
            Round::Normal => Cue::Shot,
            Round::Special => Cue::WideShot,
        });
    }

    pub fn fade(&mut self, bullet: Bullet) {
        self.live.push((self.age, Effect::Fade(bullet)));
    }

    /// Three to five circles and a shake of the camera.
    pub fn burst(&mut self, tick: u32, at: Point, role: Role) {
        // Drawn from the event alone, so that it looks the same however the run came to it.
        let mut random = random::stream(tick.into(), at.length_squared() as u64);
        for index in 0..random.random_range(3..=5) {
            let mut scatter = || random.random_range(-CIRCLE_SPREAD..=CIRCLE_SPREAD) * 7 / 10;
            let at = at
                + Point {
                    x: scatter(),
                    y: scatter(),
                };
            let tiles = random.random_range(0.7..1.7);
            self.live
                .push((self.age + index * 4, Effect::Circle { at, tiles, role }));
        }
        self.jolt();
    }

    /// One circle, which grows to a radius of so many tiles.
    pub fn circle(&mut self, at: Point, tiles: f32, role: Role) {
        self.live
            .push((self.age, Effect::Circle { at, tiles, role }));
    }

    /// A line from one point to the other, for a moment.
    pub fn beam(&mut self, from: Point, to: Point, role: Role) {
        self.live.push((self.age, Effect::Beam { from, to, role }));
    }

    /// Lights the tiles up for a moment.
    pub fn flash(&mut self, tiles: Vec<Spot>, role: Role) {
        self.live.push((self.age, Effect::Flash { tiles, role }));
    }

    /// Shakes the camera, unless it has only just been shaken.
    pub fn jolt(&mut self) {
        self.camera.jolt(self.age);
    }

    pub fn blast(&mut self, at: Point, radius: i32) {
        self.live.push((self.age, Effect::Blast { at, radius }));
    }

    /// It floats up, or down if that is what keeps it off the ship.
    pub fn label(&mut self, at: Point, ship: Point, text: String, role: Role) {
        let drift = if ship.y < at.y { 1.0 } else { -1.0 };
        // Two that overlapped would read as one wrong number.
        self.live.retain(|(_, effect)| match effect {
            Effect::Label { at: other, .. } => !(*other - at).is_within(LABEL_ROOM),
            _ => true,
        });
        self.live.push((
            self.age,
            Effect::Label {
                at,
                drift,
                text,
                role,
            },
        ));
    }

    /// How far the camera is moved to the side.
    pub fn shake(&self) -> f32 {
        self.camera.offset(self.age)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_three_to_five_circles_within_30_pixels() {
        let grid = Grid::new(1, vec![Tile::Black], false);
        let center = Point { x: TILE, y: TILE };
        let mut counts = std::collections::BTreeSet::new();
        for tick in 0..40 {
            let mut effects = Effects::new(&grid);
            effects.burst(tick, center, |theme| theme.player);
            for (_, effect) in &effects.live {
                let Effect::Circle { at, .. } = effect else {
                    panic!("not a circle")
                };
                assert!((*at - center).is_within(TILE * 30 / 125));
            }
            counts.insert(effects.live.len());
        }
        assert_eq!(Vec::from_iter(counts), [3, 4, 5]);
    }
}
