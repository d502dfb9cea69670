//! A bullet, whose head paints the tiles that it crosses.

use super::{Direction, Grid, Point, Round, Ship, Spot, TILE, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Bullet {
    pub at: Point,
    pub direction: Direction,
    pub round: Round,
    pub paints: Tile,
    pub flown: i32,
    /// The number of the shot that it is part of, where [`super::Accuracy`] counts them; or zero.
    pub shot: u32,
}

impl Bullet {
    /// It leaves along the middle of the ship's lane, so it never grazes two.
    pub fn fired(ship: &Ship, direction: Direction, round: Round) -> Self {
        let (side, by) = ship.lean(direction);
        Self {
            at: ship.at - side.times(by),
            direction,
            round,
            paints: ship.ground,
            flown: 0,
            shot: 0,
        }
    }

    pub fn shifted(self, by: Point) -> Self {
        Self {
            at: self.at + by,
            ..self
        }
    }

    /// The same bullet, setting off afresh from the middle of its tile.
    pub fn turned(self, direction: Direction) -> Self {
        Self {
            at: self.at.spot().center(),
            direction,
            flown: 0,
            ..self
        }
    }

    /// How far to either side of its own lane it reaches.
    pub fn spread(&self) -> i32 {
        match self.round {
            Round::Normal => 0,
            Round::Special => TILE,
        }
    }

    /// Whether its head touches a box that reaches `extent` each way from `center`.
    pub fn touches(&self, center: Point, extent: Point) -> bool {
        let offset = center - self.at;
        let is_within = |direction: Direction, more: i32| {
            offset.along(direction).abs() <= extent.along(direction).abs() + more
        };
        is_within(self.direction, 0) && is_within(self.direction.turned(), self.spread())
    }

    /// One tick of flight. Returns false once it has met an obstacle or the edge, or gone all the
    /// way round.
    pub fn fly(&mut self, grid: &mut Grid, speed: i32) -> bool {
        self.paint(grid);
        let next = grid.wrapped(self.at + self.direction.times(speed));
        let range = grid.size().along(self.direction).abs() - if grid.wraps { TILE } else { 0 };
        let flies = grid.is_open(next.spot()) && self.flown < range;
        if flies {
            self.at = next;
            self.flown += speed;
            self.paint(grid);
        }
        flies
    }

    /// The one or three tiles under its head.
    pub fn tiles(&self) -> impl Iterator<Item = Spot> + use<> {
        let (spot, side) = (self.at.spot(), self.direction.turned());
        let width = if self.round == Round::Special { 3 } else { 1 };
        [spot, spot.step(side), spot.step(side.reversed())]
            .into_iter()
            .take(width)
    }

    fn paint(&self, grid: &mut Grid) {
        for spot in self.tiles() {
            grid.paint(spot, self.paints);
        }
    }
}
