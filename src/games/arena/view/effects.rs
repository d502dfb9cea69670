//! What only the eye needs: flips, bursts, labels and the camera's shake. It has its own random
//! numbers.

use rand::RngExt;

use super::moments::{Moments, Tier};
use super::{DETAILED_SCALE, Scene};
use crate::engine::random;
use crate::games::arena::rules::{Bullet, Grid, Point, Round, Spot, TILE, Tile};
use crate::session::Status;
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;
use crate::ui::sound::{Cue, Sounds};
use crate::ui::theme::Theme;

const BURST_MARK: u8 = b'%';
const STEP_TICKS: u32 = 4;
const FLIP_TICKS: u32 = 8;
const FADE_TICKS: u32 = 8;
const CIRCLE_TICKS: u32 = 16;
const BLAST_TICKS: u32 = 8;
const FLASH_TICKS: u32 = 12;
const LABEL_TICKS: u32 = 48;
const LABEL_ROOM: i32 = 2 * TILE;
/// The specification's 30 pixels, a tile being 125.
const CIRCLE_SPREAD: i32 = TILE * 30 / 125;
const JOLT_TICKS: u32 = 4;
/// Each jolt repaints every edge on the board, so there are few.
const SHAKE: Shake = Shake {
    jolts: &[1.0, -1.0],
    rest_ticks: 20,
};
/// In place of a shake that comes within `FLURRY_TICKS` of the last.
const KICK: Shake = Shake {
    jolts: &[1.0],
    rest_ticks: 50,
};
const FLURRY_TICKS: u32 = 90;

#[derive(Clone, Copy)]
struct Shake {
    jolts: &'static [f32],
    /// No other begins within this time.
    rest_ticks: u32,
}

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
    last_shake: Option<(u32, Shake)>,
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
            Self::Flash { .. } => FLASH_TICKS,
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
            last_shake: None,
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
        self.last_shake = None;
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

    /// Lights the tiles up for a moment.
    pub fn flash(&mut self, tiles: Vec<Spot>, role: Role) {
        self.live.push((self.age, Effect::Flash { tiles, role }));
    }

    /// Shakes the camera, unless it has only just been shaken.
    pub fn jolt(&mut self) {
        let shake = match self.last_shake {
            Some((start, last)) if self.age < start + last.rest_ticks => return,
            Some((start, _)) if self.age < start + FLURRY_TICKS => KICK,
            _ => SHAKE,
        };
        self.last_shake = Some((self.age, shake));
    }

    pub fn blast(&mut self, at: Point, radius: i32) {
        self.live.push((self.age, Effect::Blast { at, radius }));
    }

    /// It floats up, or down if that is what keeps it off the ship.
    pub fn label(&mut self, at: Point, ship: Point, text: String, role: Role) {
        let drift = if ship.y < at.y { 1.0 } else { -1.0 };
        // Two that overlapped would read as one wrong number.
        self.live.retain(|(_, effect)| !matches!(effect, Effect::Label { at: other, .. } if (*other - at).is_within(LABEL_ROOM)));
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
        self.last_shake
            .and_then(|(start, shake)| shake.jolts.get(((self.age - start) / JOLT_TICKS) as usize))
            .copied()
            .unwrap_or_default()
    }

    /// The effects that have begun, each with how far along it is. They all move together, to spare
    /// the link.
    fn playing(&self) -> impl Iterator<Item = (&Effect, f32)> {
        let now = self.age / STEP_TICKS * STEP_TICKS;
        let begun = self.live.iter().filter(|(start, _)| *start <= self.age);
        begun.map(move |(start, effect)| {
            (
                effect,
                now.saturating_sub(*start) as f32 / effect.ticks() as f32,
            )
        })
    }

    pub(super) fn draw_under(&self, scene: &mut Scene) {
        for (effect, progress) in self.playing() {
            match effect {
                Effect::Flip { .. } | Effect::Fade(_) if self.is_crowded => {}
                // A tile that a bullet opens is white at once, so that the black head shows on it.
                // On a small board its trail is transition enough.
                Effect::Flip {
                    from: Tile::Black, ..
                } if scene.scale < DETAILED_SCALE => {}
                Effect::Flip {
                    spot,
                    from: Tile::Black,
                } => {
                    scene
                        .canvas
                        .tint(scene.patch(*spot), scene.theme.black_tile, 0.16);
                }
                Effect::Flip { spot, from } => {
                    // The old face turns away, like a card.
                    let patch = scene.patch(*spot);
                    let width = patch.width * (1.0 - progress);
                    let face = Patch {
                        x: patch.x + (patch.width - width) / 2.0,
                        width,
                        ..patch
                    };
                    scene.canvas.tint(face, scene.tile_ink(*spot, *from), 0.55);
                }
                Effect::Flash { tiles, role } => {
                    let ink = role(scene.theme).marked(BURST_MARK);
                    for &spot in tiles {
                        if scene.interface.reduced_motion {
                            scene.canvas.texture(scene.patch(spot), '·', ink);
                        } else {
                            scene.canvas.fill(scene.patch(spot), ink);
                        }
                    }
                }
                Effect::Fade(bullet) => scene.bullet(bullet, 0.9 - 0.9 * progress),
                _ => {}
            }
        }
    }

    pub(super) fn draw_over(&self, scene: &mut Scene) {
        let thickness = (scene.scale / 8.0).max(0.8);
        for (effect, progress) in self.playing() {
            match effect {
                Effect::Circle { at, tiles, role } => {
                    let radius = scene.scale.max(3.0) * tiles * (0.25 + 0.75 * progress.sqrt());
                    let ink = role(scene.theme).marked(BURST_MARK);
                    scene
                        .canvas
                        .ring(scene.pixel(*at), radius, thickness, ink, 1.0);
                }
                Effect::Blast { at, radius } => {
                    let radius = *radius as f32 * scene.scale / TILE as f32;
                    // A filled disc is a flash, so reduced motion gets its outline.
                    let filled = if scene.interface.reduced_motion || !scene.interface.blends() {
                        thickness
                    } else {
                        radius
                    };
                    scene.canvas.ring(
                        scene.pixel(*at),
                        radius,
                        filled,
                        scene.theme.special,
                        0.55 - 0.5 * progress,
                    );
                }
                _ => {}
            }
        }
    }

    pub(super) fn draw_labels(&self, scene: &mut Scene) {
        for (effect, progress) in self.playing() {
            if let (
                Effect::Label {
                    at,
                    drift,
                    text,
                    role,
                },
                true,
            ) = (effect, scene.scale >= 3.0)
            {
                let (x, y) = scene.pixel(*at);
                let plate = role(scene.theme).lit(true).marked(0);
                scene.canvas.label(
                    (x, y + drift * scene.scale * (0.5 + progress)),
                    text,
                    scene.theme.background,
                    plate,
                );
            }
        }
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
