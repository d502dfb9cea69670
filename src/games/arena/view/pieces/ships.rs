//! A ship: a plain hull with a small nose, and its bullets turning inside.

use super::{orbit, turn};
use crate::games::arena::rules::{Direction, Point, Round, Ship};
use crate::games::arena::view::Scene;
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;

/// From this many pixels a tile, bullets are discs and not characters.
const ROOM_FOR_DISCS: f32 = 11.0;
/// The hull is dark, so that white and grey both show on it.
const HULL_DARKNESS: f32 = 0.5;

/// The hull, and the way that it points.
#[derive(Clone, Copy)]
struct Hull {
    patch: Patch,
    facing: Direction,
}

impl Hull {
    /// A part along its middle, from `start` pixels ahead of the tail to `end`.
    fn part(self, start: f32, end: f32, breadth: f32) -> Patch {
        let Patch {
            x,
            y,
            width,
            height,
        } = self.patch;
        let length = end - start;
        let (left, top) = (x + (width - breadth) / 2.0, y + (height - breadth) / 2.0);
        match self.facing {
            Direction::Right => Patch::new(x + start, top, length, breadth),
            Direction::Left => Patch::new(x + width - end, top, length, breadth),
            Direction::Down => Patch::new(left, y + start, breadth, length),
            Direction::Up => Patch::new(left, y + height - end, breadth, length),
        }
    }

    /// Its length and its breadth.
    fn size(self) -> (f32, f32) {
        let Patch { width, height, .. } = self.patch;
        if self.facing.is_horizontal() {
            (width, height)
        } else {
            (height, width)
        }
    }
}

impl Scene<'_, '_> {
    /// A charged gun lights up its nose.
    pub fn ship(&mut self, ship: &Ship, ink: Ink, is_charged: bool) {
        let rounds: Vec<Round> = ship.gun.rounds().collect();
        for at in self.copies(ship.at) {
            let hull = Hull {
                patch: self.hull(at),
                facing: ship.facing,
            };
            if ship.is_under_way {
                let (_, breadth) = hull.size();
                self.canvas
                    .tint(hull.part(-2.0, 0.0, breadth - 2.0), ink.marked(b'~'), 0.5);
            }
            self.nose(hull, ink, is_charged);
            let hull_ink = match self.interface.blends() {
                true => ink.darkened(HULL_DARKNESS),
                false => ink,
            };
            self.flanks(hull.patch, ink);
            self.canvas.fill(hull.patch, hull_ink);
            self.load(&rounds, ship.gun.capacity, hull.patch);
        }
    }

    /// Blocks on the hull's sides, each so far from the tail to the nose, from 0 to 1.
    pub fn fins(&mut self, ship: &Ship, places: &[f32], ink: Ink) {
        let hull = Hull {
            patch: self.hull(ship.at),
            facing: ship.facing,
        };
        let (length, breadth) = hull.size();
        let size = (self.scale / 5.0).round().max(1.0);
        for place in places {
            let start = (place * (length + size)).round() - size;
            let bar = hull.part(start, start + size, breadth + 2.0 * size);
            let [top, bottom, left, right] = bar.edges(2.0 * size);
            for fin in if ship.facing.is_horizontal() {
                [top, bottom]
            } else {
                [left, right]
            } {
                self.canvas.fill(fin, ink);
            }
        }
    }

    /// A tuft behind the hull, so many tiles long.
    pub fn tail(&mut self, ship: &Ship, tiles: f32, ink: Ink) {
        let hull = Hull {
            patch: self.hull(ship.at),
            facing: ship.facing,
        };
        let (length, (_, breadth)) = ((tiles * self.scale).round(), hull.size());
        self.canvas
            .fill(hull.part(-(length / 2.0).ceil(), 0.0, breadth), ink);
        self.canvas
            .fill(hull.part(-length, 0.0, (breadth / 2.0).round()), ink);
    }

    /// A ship's dark twin, whose rim is all that shows it on black.
    pub fn twin(&mut self, at: Point, facing: Direction, bullets: u32, rim: Ink) {
        let patch = self.hull(at);
        let hull = Hull {
            patch: patch.inset(-1.0),
            facing,
        };
        self.nose(hull, rim, false);
        self.canvas.fill(hull.patch, rim);
        self.canvas.fill(patch, rim.darkened(1.0));
        self.load(&vec![Round::Normal; bullets as usize], bullets, patch);
    }

    /// It keeps to whole cells, since its bullets are characters: eight, wherever it can.
    pub(super) fn hull(&self, at: Point) -> Patch {
        let (columns, rows) = match self.scale {
            ROOM_FOR_DISCS.. if self.has_discs() => return self.body(at),
            ..2.0 => (1.0, 1.0),
            ..3.0 => (3.0, 2.0),
            scale => (scale.max(4.0), (scale / 2.0).round().max(2.0)),
        };
        self.canvas.cells_round(self.pixel(at), columns, rows)
    }

    /// They show a dark hull on a dark floor.
    fn flanks(&mut self, hull: Patch, ink: Ink) {
        if self.scale >= 3.0 && self.interface.blends() && self.interface.fine_glyphs() {
            self.canvas.fill(
                Patch {
                    x: hull.x - 0.5,
                    width: hull.width + 1.0,
                    ..hull
                },
                ink,
            );
        }
    }

    fn has_discs(&self) -> bool {
        self.scale >= ROOM_FOR_DISCS && self.interface.fine_glyphs() && self.interface.blends()
    }

    fn nose(&mut self, hull: Hull, ink: Ink, is_charged: bool) {
        let (length, breadth) = hull.size();
        let reach = (self.scale / 6.0).round().max(1.0);
        let (ink, width) = match is_charged {
            true => (ink.marked(b'*'), breadth + 2.0),
            false => (ink, breadth - 2.0 * (breadth / 3.0).round()),
        };
        self.canvas
            .fill(hull.part(length, length + reach, width.max(1.0)), ink);
    }

    fn load(&mut self, rounds: &[Round], capacity: u32, hull: Patch) {
        if self.has_discs() {
            let radius = hull.width / 9.0;
            for (index, &round) in rounds.iter().enumerate() {
                let place = orbit(self.age, hull.center(), hull.width * 0.31, index, capacity);
                self.canvas
                    .ring(place, radius, radius, self.round_ink(round), 1.0);
            }
            return;
        }
        let ring = ring(hull.width as usize, hull.height as usize / 2);
        let first = (turn(self.age) * ring.len() as f32) as usize;
        let spacing = (ring.len() / capacity.max(1) as usize).max(1);
        for (index, &round) in rounds.iter().enumerate().take(ring.len()) {
            let (column, row) = ring[(first + ring.len() - index * spacing) % ring.len()];
            let character = match round {
                // Without enough colours, grey needs a shape of its own.
                Round::Special if !self.interface.blends() || self.interface.ascii => '◆',
                // A ring with no gap would not be seen to turn.
                _ if index + 1 == ring.len() => '•',
                _ => '●',
            };
            let place = (hull.x + column as f32, hull.y + 2.0 * row as f32);
            self.canvas.glyph(place, character, self.round_ink(round));
        }
    }

    fn round_ink(&self, round: Round) -> Ink {
        match round {
            Round::Special => self.theme.special,
            Round::Normal => self.theme.bullet,
        }
    }
}

/// The cells round a box, clockwise: off its corners and its sides where there is room.
fn ring(columns: usize, rows: usize) -> Vec<(usize, usize)> {
    let (left, top) = (usize::from(columns > 6), usize::from(rows > 4));
    let (right, bottom) = (columns - 1 - left, rows - 1 - top);
    let corner = usize::from(rows > 2);
    let across = left + corner..=right - corner;
    let down = top + 1..bottom;
    let mut cells: Vec<(usize, usize)> = across.clone().map(|x| (x, top)).collect();
    cells.extend(down.clone().map(|y| (right, y)));
    cells.extend(across.rev().map(|x| (x, bottom)));
    cells.extend(down.rev().map(|y| (left, y)));
    cells
}
