//! Ships, bullets, enemies and pickups, with more detail the larger they are drawn.

use std::f32::consts::TAU;

use super::Scene;
use crate::games::arena::rules::{Bullet, Direction, Point, Round, Ship, Spot, TILE, Tile};
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;

const TICKS_PER_TURN: u32 = 150;
const SHIELD_MARK: char = '=';
pub(super) const BURST_MARK: char = '%';
/// How dark the trail is on each tile behind the head.
const TRAIL: [f32; 3] = [0.6, 0.36, 0.16];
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

    /// The `index`th of `count` places on a turning circle.
    fn orbit(&self, (x, y): (f32, f32), radius: f32, index: usize, count: u32) -> (f32, f32) {
        // In steps, since each one costs output and finer ones would not show.
        let turn = (self.age / 3 * 3 % TICKS_PER_TURN) as f32 / TICKS_PER_TURN as f32;
        let (sine, cosine) = (TAU * (turn - index as f32 / count as f32)).sin_cos();
        (x + radius * cosine, y + radius * sine)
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
            let (x, y) = self.orbit(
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
                self.orbit(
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

    /// A steady glow, where other games would blink.
    pub fn shield(&mut self, at: Point) {
        let center = self.body(at).center();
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
        let center = self.pixel(at);
        for index in 0..count as usize {
            let place = self.orbit(center, (self.scale * 0.3).max(1.1), index, count);
            if self.scale >= ROOM_FOR_RIM && self.interface.blends() {
                let radius = self.scale / 7.0;
                self.canvas.stroke(place, place, radius, self.theme.special);
            } else {
                self.bead(place, Round::Special);
            }
        }
    }

    /// `strength` fades the trail of one that is spent.
    pub fn bullet(&mut self, bullet: &Bullet, strength: f32) {
        let ink = if bullet.paints == Tile::White {
            self.theme.bullet_head
        } else {
            self.theme.bullet.marked(b'o')
        };
        // The trail fades a tile at a time, so that only the head costs output at every tick.
        let into_tile = bullet.flown % TILE;
        let back =
            |distance: i32| bullet.at - bullet.direction.times(distance.clamp(-TILE, bullet.flown));
        let side = bullet.direction.turned();
        let lanes: &[i32] = if bullet.round == Round::Special {
            &[-TILE, TILE, 0]
        } else {
            &[0]
        };
        for &lane in lanes
            .iter()
            .filter(|&&lane| self.grid.is_open((bullet.at + side.times(lane)).spot()))
        {
            let ink = if lane == 0 { ink } else { self.theme.special };
            let shift = side.times(lane);
            for (index, weight) in (0..).zip(TRAIL).filter(|_| lane == 0) {
                let far = into_tile + index * TILE;
                let patch = self.streak(back(far) + shift, back((far - TILE).max(0)) + shift);
                let dash = if bullet.direction.is_horizontal() {
                    b'-'
                } else {
                    b'|'
                };
                self.canvas.tint(patch, ink.marked(dash), weight * strength);
            }
            if strength >= 1.0 {
                let head = self.streak(back(TILE / 3) + shift, back(-TILE / 6) + shift);
                self.canvas.fill(
                    head,
                    if bullet.round == Round::Special {
                        ink.marked(b'*')
                    } else {
                        ink
                    },
                );
            }
        }
    }

    /// About a third of a tile, and centred in it to the pixel.
    fn thickness(&self) -> f32 {
        self.scale
            - 2.0
                * (self.scale * 0.36)
                    .round()
                    .min(((self.scale - 1.0) / 2.0).floor())
    }

    /// The band of a lane between two points on its middle.
    fn streak(&self, from: Point, to: Point) -> Patch {
        let (one, other) = (self.pixel(from), self.pixel(to));
        let line = Patch::new(
            one.0.min(other.0),
            one.1.min(other.1),
            (one.0 - other.0).abs(),
            (one.1 - other.1).abs(),
        );
        let half = self.thickness() / 2.0;
        if from.y == to.y {
            Patch {
                y: line.y - half,
                height: 2.0 * half,
                ..line
            }
        } else {
            Patch {
                x: line.x - half,
                width: 2.0 * half,
                ..line
            }
        }
    }

    /// A ghost has a ragged hem, so the two kinds differ in shape as well as colour.
    pub fn enemy(&mut self, at: Point, watching: Point, ink: Ink, is_ghost: bool) {
        let body = self.body(at);
        let side = body.width;
        if is_ghost && side >= 5.0 {
            let hem = (side / 6.0).round();
            let tooth = (side / 5.0 * 2.0).round() / 2.0;
            self.rounded(
                Patch {
                    height: side - hem,
                    ..body
                },
                ink,
            );
            for x in [0.0, (side - tooth) / 2.0, side - tooth] {
                self.canvas.fill(
                    Patch::new(body.x + x, body.y + side - hem - 1.0, tooth, hem + 1.0),
                    ink,
                );
            }
        } else {
            self.rounded(body, ink);
        }
        if side < 3.0 || !self.interface.fine_glyphs() || !self.interface.blends() {
            return;
        }
        let eye = (side / 4.5 * 2.0).round() / 2.0;
        let top = (side / 3.5).round();
        let gaze = watching - at;
        for x in [side * 0.3, side * 0.7] {
            let socket = Patch::new(
                body.x + ((x - eye / 2.0) * 2.0).round() / 2.0,
                body.y + top,
                eye,
                (side / 3.5).round(),
            );
            let white = if is_ghost {
                self.theme.bullet
            } else {
                self.theme.bullet_head
            };
            self.canvas.fill(socket, white.marked(b'"'));
            if side >= 7.0 {
                let (width, height) = (eye / 2.0 + 0.25, (socket.height / 2.0).floor());
                let x = socket.x + if gaze.x > 0 { eye - width } else { 0.0 };
                let y = socket.y
                    + if gaze.y > 0 {
                        socket.height - height
                    } else {
                        0.0
                    };
                self.canvas.fill(
                    Patch::new(x, y, width, height),
                    if is_ghost {
                        self.theme.bullet_head
                    } else {
                        self.theme.bullet
                    },
                );
            }
        }
    }

    /// Marks where something is about to appear; `progress` runs from 0 to 1.
    pub fn beacon(&mut self, spot: Spot, ink: Ink, progress: f32) {
        let patch = self.patch(spot);
        let is_lit = self.grid.at(spot) == Tile::White;
        if self.interface.blends() {
            self.canvas
                .tint(patch, ink, 0.3 + 0.08 * (progress * 3.0).floor().min(2.0));
        }
        if self.scale >= ROOM_INSIDE || !self.interface.blends() {
            self.canvas.outline(patch, ink.marked(b'!'));
        }
        self.canvas.glyph(
            patch.center(),
            '!',
            if is_lit {
                self.theme.bullet_head
            } else {
                self.theme.bullet
            },
        );
    }
}
