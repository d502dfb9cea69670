//! A ship: a hull with a nose and two fins, and its bullets turning inside.

use super::{ROOM_FOR_RIM, orbit, turn};
use crate::games::arena::rules::{Direction, Point, Round, Ship};
use crate::games::arena::view::Scene;
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;

/// Places that stay empty in a full ring of bullets. Without a gap it would not be seen to turn.
const GAP: u32 = 2;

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
    pub fn ship(&mut self, ship: &Ship, ink: Ink) {
        self.ship_with_charge(ship, ink, false);
    }

    /// A charged gun lights up its nose.
    pub fn ship_with_charge(&mut self, ship: &Ship, ink: Ink, is_charged: bool) {
        let nose = if is_charged {
            self.theme.cyan.marked(b'*')
        } else {
            ink
        };
        for at in self.copies(ship.at) {
            let hull = Hull {
                patch: self.hull(at),
                facing: ship.facing,
            };
            if ship.is_under_way {
                self.exhaust(hull);
            }
            self.outline(hull, ink, nose);
            self.load(ship, hull.patch, ink);
        }
    }

    /// A small one keeps to whole columns and holds a whole row, since its bullets are characters.
    fn hull(&self, at: Point) -> Patch {
        if self.scale < 3.0 {
            let (x, y) = self.pixel(at);
            let left = (x - self.scale / 2.0).round();
            return self
                .canvas
                .whole_cells(Patch::new(left, (y - 1.5).round(), self.scale, 3.0));
        }
        let body = self.body(at);
        if self.has_room_for_rim(body) {
            body
        } else {
            Patch {
                x: body.x.round(),
                ..body
            }
        }
    }

    fn has_room_for_rim(&self, hull: Patch) -> bool {
        hull.width >= ROOM_FOR_RIM && self.interface.fine_glyphs() && self.interface.blends()
    }

    fn outline(&mut self, hull: Hull, ink: Ink, nose: Ink) {
        let (length, breadth) = hull.size();
        self.canvas.fill(hull.patch, ink);
        let steps = (breadth / 3.0).ceil().min(4.0);
        for step in (1..=steps as u8).map(f32::from) {
            let narrowed = (breadth * (1.0 - step / (steps + 0.7))).max(1.0);
            self.canvas
                .fill(hull.part(length, length + step, narrowed), nose);
        }
        if self.scale < 3.0 {
            return;
        }
        for step in (1..=(breadth / 5.0).round() as u8).map(f32::from) {
            let fins = (length / 3.0).round() + 1.0 - step;
            self.canvas
                .fill(hull.part(0.0, fins, breadth + 2.0 * step), ink);
        }
    }

    /// It shows that a heading is being kept, even against a tile that blocks the way.
    fn exhaust(&mut self, hull: Hull) {
        let (_, breadth) = hull.size();
        let flame = self.theme.orange.marked(b'~');
        for step in (1..=(breadth / 4.0).round() as u8).map(f32::from) {
            let narrowed = (breadth - 2.0 * step).max(1.0);
            self.canvas.fill(hull.part(-step, 0.0, narrowed), flame);
        }
    }

    fn load(&mut self, ship: &Ship, hull: Patch, ink: Ink) {
        let hollow = ink.darkened(0.85);
        if ship.gun.loaded() == 0 && hull.width >= 3.0 {
            self.canvas
                .fill(hull.inset(1.0), hollow.lit(!ink.is_lit()).marked(0));
        } else if self.has_room_for_rim(hull) {
            self.rounded(hull.inset(1.0), hollow);
            self.solid_bullets(ship, hull);
        } else {
            self.dotted_bullets(ship, hull, ink);
        }
    }

    fn round_ink(&self, round: Round) -> Ink {
        match round {
            Round::Special => self.theme.special,
            Round::Normal => self.theme.bullet,
        }
    }

    fn solid_bullets(&mut self, ship: &Ship, hull: Patch) {
        let side = (hull.width / 9.0).round().max(1.0);
        let radius = hull.width / 2.0 - 0.7 - side * 0.85;
        for (index, round) in ship.gun.rounds().enumerate() {
            let place = orbit(
                self.age,
                hull.center(),
                radius,
                index,
                ship.gun.capacity + GAP,
            );
            self.canvas
                .fill(Patch::square(place, side), self.round_ink(round));
        }
    }

    fn dotted_bullets(&mut self, ship: &Ship, hull: Patch, ink: Ink) {
        let cells = self.canvas.whole_cells(hull);
        // Braille's dots are small, and need a dark ground.
        self.canvas.fill(cells, ink.darkened(0.4));
        let ring = ring(2 * cells.width as usize, 2 * cells.height as usize);
        let first = (turn(self.age) * ring.len() as f32) as usize;
        let spacing = (ring.len() as f32 / (ship.gun.capacity + GAP) as f32).max(1.0);
        let mut dots: Vec<((usize, usize), Ink)> = Vec::new();
        for (index, round) in ship.gun.rounds().enumerate() {
            let behind = (index as f32 * spacing) as usize % ring.len();
            let (x, y) = ring[(first + ring.len() - behind) % ring.len()];
            dots.push(((x, y), self.round_ink(round)));
            // A grey one is twice as long, so that colour is not needed.
            if round == Round::Special {
                dots.push(((x, y ^ 1), self.round_ink(round)));
            }
        }
        self.canvas.stipple(cells, &dots, self.theme.bullet);
    }
}

/// The dots round a box, clockwise: off its corners, and off its edge where there is room.
fn ring(width: usize, height: usize) -> Vec<(usize, usize)> {
    let (left, top) = (usize::from(width > 6), usize::from(height > 4));
    let (right, bottom) = (width - 1 - left, height - 1 - top);
    let corner = usize::from(width > 2);
    let across = left + corner..=right - corner;
    let down = top + 1..bottom;
    let mut dots: Vec<(usize, usize)> = across.clone().map(|x| (x, top)).collect();
    dots.extend(down.clone().map(|y| (right, y)));
    dots.extend(across.rev().map(|x| (x, bottom)));
    dots.extend(down.rev().map(|y| (left, y)));
    dots
}
