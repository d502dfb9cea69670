//! An enemy, and how it chases.

use crate::games::arena::rules::{Grid, Point, Routes, Tile, chase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Passes through obstacles.
    Blue,
    /// Goes round them.
    Yellow,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Enemy {
    pub at: Point,
    pub kind: Kind,
}

impl Enemy {
    /// One tick towards the ship. `trail` holds the routes from the ship's tile.
    pub fn chase(&mut self, ship: Point, grid: &mut Grid, trail: &Routes, speed: i32) {
        let from = self.at.spot();
        self.at = match self.kind {
            Kind::Blue => chase::float(self.at, ship, speed),
            Kind::Yellow => chase::walk(self.at, ship, speed, grid, trail),
        };
        if self.at.spot() != from {
            grid.paint(from, Tile::Black);
        }
    }
}
