//! Ships, their loads and pickups, with more detail the larger they are drawn.

mod bullets;
mod enemies;

use std::f32::consts::TAU;

use super::Scene;
use crate::games::arena::rules::{Direction, Point, Round, Ship};
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;

const TICKS_PER_TURN: u32 = 150;
const CROWDED_PILE_SLOWNESS: u32 = 4;
const SHIELD_MARK: char = '=';
pub(super) const BURST_MARK: char = '%';
/// From this many pixels a ship has room for its bullets inside; from the next, for a rim round
/// them.
const ROOM_INSIDE: f32 = 5.0;
const ROOM_FOR_RIM: f32 = 7.0;

impl Scene<'_, '_> {
    /// A little smaller than a tile, once there are pixels to spare.
    fn body(&self, at: Point) -> Patch {
        let margin = if self.scale >= 10.0 { 1.0 } else { 0.0 };
        let body = Patch::square(self.pixel(at), self.scale - 2.0 * margin);
        // On whole dots, so that its details move with it as one; a mark needs a whole column.
        let dots = if self.interface.blends() { 2.0 } else { 1.0 };
        Patch {
            x: (body.x * dots).round() / dots,
            y: body.y.round(),
            ..body
        }
    }

    /// The point, and where the edges wrap, its twins beyond them.
    fn copies(&self, at: Point) -> Vec<Point> {
        let size = self.grid.size();
        let across = |direction: Direction| at + direction.times(size.along(direction).abs());
        std::iter::once(at)
            .chain(
                Direction::ALL
                    .into_iter()
                    .filter(|_| self.grid.wraps)
                    .map(across),
            )
            .collect()
    }

    fn rounded(&mut self, body: Patch, ink: Ink) {
        let corner = if body.width >= ROOM_FOR_RIM { 1.0 } else { 0.0 };
        self.canvas.fill(
            Patch {
                y: body.y + corner,
                height: body.height - 2.0 * corner,
                ..body
            },
            ink,
        );
        self.canvas.fill(
            Patch {
                x: body.x + corner,
                width: body.width - 2.0 * corner,
                ..body
            },
            ink,
        );
    }

    pub fn ship(&mut self, ship: &Ship, ink: Ink) {
        for at in self.copies(ship.at) {
            let body = self.body(at);
            self.rounded(body, ink);
            let hollow = ink.darkened(0.85);
            if ship.gun.loaded() == 0 && body.width >= 3.0 {
                self.canvas
                    .fill(body.inset(1.0), hollow.lit(!ink.is_lit()).marked(0));
            } else if body.width >= ROOM_FOR_RIM {
                self.rounded(body.inset(1.0), hollow);
            }
            for (index, round) in ship.gun.rounds().enumerate() {
                self.loaded_bullet(body, index, ship.gun.capacity, round);
            }
        }
    }

    fn loaded_bullet(&mut self, body: Patch, index: usize, capacity: u32, round: Round) {
        let ink = if round == Round::Special {
            self.theme.special
        } else {
            self.theme.bullet
        };
        if body.width >= ROOM_INSIDE && self.interface.fine_glyphs() && self.interface.blends() {
            let height = (body.width / 9.0).round().max(1.0);
            let (width, rim) = if body.width >= ROOM_FOR_RIM {
                (height, 0.7)
            } else {
                (0.5, 0.2)
            };
            let (x, y) = orbit(
                self.age,
                body.center(),
                body.width / 2.0 - rim - height * 0.85,
                index,
                capacity,
            );
            self.canvas.fill(
                Patch::new(x - width / 2.0, y - height / 2.0, width, height),
                ink,
            );
        } else {
            // Near a corner it swings wider, to a cell that the ship does not reach into.
            let places = [1.4, 2.2, 3.0].map(|gap| {
                orbit(
                    self.age,
                    body.center(),
                    body.width.max(2.0) / 2.0 + gap,
                    index,
                    capacity,
                )
            });
            if let Some(at) = places
                .into_iter()
                .find(|&at| self.bare_ground(at).is_some())
            {
                self.bead(at, round);
            }
        }
    }

    /// The dots of the cell at a point, unless a piece or a wall is there.
    fn bare_ground(&self, at: (f32, f32)) -> Option<[Ink; 4]> {
        self.canvas.ground(at).filter(|ground| {
            ground.iter().all(|dot| {
                dot.mark()
                    .is_none_or(|mark| matches!(mark, SHIELD_MARK | BURST_MARK))
            })
        })
    }

    /// A bullet as a character: a white one is a ring on white ground and a disc on black.
    fn bead(&mut self, at: (f32, f32), round: Round) {
        let Some(ground) = self.bare_ground(at) else {
            return;
        };
        let on_white = ground.iter().filter(|dot| dot.is_lit()).count() > 2
            || ground[0].is_lit() && ground[1].is_lit();
        let (character, ink) = match round {
            Round::Special if on_white => {
                ('◆', self.theme.special.mix(self.theme.bullet_head, 0.3))
            }
            Round::Special => ('◆', self.theme.special),
            Round::Normal if on_white => ('○', self.theme.bullet_head),
            Round::Normal => ('●', self.theme.bullet),
        };
        self.canvas.glyph(at, character, ink);
    }

    /// The bright core of a ship whose next shot is charged.
    pub fn charge(&mut self, at: Point) {
        let body = self.body(at);
        let core = Patch::square(body.center(), (body.width / 6.0).round() * 2.0);
        self.canvas.fill(core, self.theme.yellow_enemy.marked(b'*'));
    }

    /// A steady glow, where other games would blink.
    pub fn shield(&mut self, at: Point) {
        let center = self.whole_pixel(at);
        let radius = self.scale * 0.75 + 1.0;
        if self.interface.blends() && !self.interface.ascii {
            self.canvas
                .ring(center, radius, radius, self.theme.second_player, 0.45);
        } else {
            self.canvas.ring(
                center,
                radius,
                1.0,
                self.theme.second_player.marked(SHIELD_MARK as u8),
                1.0,
            );
        }
    }

    pub fn pickup(&mut self, at: Point, count: u32) {
        let age = self.age
            / if self.is_crowded {
                CROWDED_PILE_SLOWNESS
            } else {
                1
            };
        let center = self.pixel(at);
        for index in 0..count as usize {
            let place = orbit(age, center, (self.scale * 0.3).max(1.1), index, count);
            if self.scale >= ROOM_FOR_RIM && self.interface.blends() {
                let radius = self.scale / 7.0;
                self.canvas.stroke(place, place, radius, self.theme.special);
            } else {
                self.bead(place, Round::Special);
            }
        }
    }
}

/// The `index`th of `count` places on a circle that has turned for `age` ticks.
fn orbit(age: u32, (x, y): (f32, f32), radius: f32, index: usize, count: u32) -> (f32, f32) {
    // In steps, since each one costs output and finer ones would not show.
    let turn = (age / 3 * 3 % TICKS_PER_TURN) as f32 / TICKS_PER_TURN as f32;
    let (sine, cosine) = (TAU * (turn - index as f32 / count as f32)).sin_cos();
    (x + radius * cosine, y + radius * sine)
}
