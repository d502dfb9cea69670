//! What stands on the board, with more detail the larger they are drawn.

mod bullets;
mod enemies;
mod ships;

use std::f32::consts::TAU;

use super::Scene;
use crate::games::arena::rules::{Direction, Point};
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;

const TICKS_PER_TURN: u32 = 108;
const CROWDED_PILE_SLOWNESS: u32 = 4;
const SHIELD_MARK: u8 = b'=';
/// From this many pixels a piece has room for a rim, and round corners.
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

    /// A steady glow, where other games would blink. It moves with the hull, a cell at a time.
    pub fn shield(&mut self, at: Point, ink: Ink) {
        let glow = match self.interface.blends() {
            true => ink.mix(self.theme.bullet, 0.5),
            false => self.theme.bullet,
        };
        let reach = (self.scale / 5.0).round().max(1.0);
        self.rounded(self.hull(at).inset(-reach), glow.marked(SHIELD_MARK));
    }

    /// Dropped bullets circle where they fell, as the HUD shows them, beneath whatever comes later.
    pub fn pickup(&mut self, at: Point, count: u32) {
        let slowness = if self.is_crowded {
            CROWDED_PILE_SLOWNESS
        } else {
            1
        };
        let center = self.pixel(at);
        let radius = (self.scale * 0.25).max(1.1);
        for index in 0..count as usize {
            let place = orbit(self.age / slowness, center, radius, index, count);
            if self.scale >= ROOM_FOR_RIM && self.interface.blends() && !self.interface.ascii {
                self.cartridge(place);
                continue;
            }
            let is_bare = |ground: &[Ink; 4]| ground.iter().all(|dot| dot.mark().is_none());
            let Some(ground) = self.canvas.ground(place).filter(is_bare) else {
                continue;
            };
            let is_on_white = ground.iter().filter(|dot| dot.is_lit()).count() > 2
                || ground[0].is_lit() && ground[1].is_lit();
            let ink = if is_on_white {
                self.theme.special.mix(self.theme.bullet_head, 0.4)
            } else {
                self.theme.special.mix(self.theme.bullet, 0.3)
            };
            self.canvas.low_glyph(place, '◆', ink);
        }
    }

    /// Its tip and its steel tell it from a trail, which is grey too.
    fn cartridge(&mut self, (x, y): (f32, f32)) {
        let size = (self.scale / 8.0).round();
        let case = Patch::new(x.round(), y.round() - size / 2.0, size, size * 1.5);
        self.canvas
            .fill(case, self.theme.special.mix(self.theme.cool, 0.3));
        let tip = Patch {
            y: case.y - size,
            height: size,
            ..case
        };
        self.canvas.fill(tip, self.theme.special.darkened(0.4));
    }
}

/// How much of a turn has been made. It goes in steps, since each one costs output and finer ones
/// would not show.
fn turn(age: u32) -> f32 {
    (age / 3 * 3 % TICKS_PER_TURN) as f32 / TICKS_PER_TURN as f32
}

/// The `index`th of `count` places on a circle that has turned for `age` ticks.
fn orbit(age: u32, (x, y): (f32, f32), radius: f32, index: usize, count: u32) -> (f32, f32) {
    let (sine, cosine) = (TAU * (turn(age) - index as f32 / count as f32)).sin_cos();
    (x + radius * cosine, y + radius * sine)
}
