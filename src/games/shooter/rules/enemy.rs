//! An enemy, and how it chases.

use crate::games::arena::rules::{BODY, Grid, Point, Routes, Spot, Tile};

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
        let goal = match self.kind {
            Kind::Blue => ship,
            Kind::Yellow => self.next_tile(ship, grid, trail).map_or(ship, Spot::center),
        };
        let offset = goal - self.at;
        let step = offset.scaled(speed.min(offset.length()), offset.length());
        let fits = |at: Point| {
            self.kind == Kind::Blue || at.covered(BODY).into_iter().all(|spot| grid.is_open(spot))
        };
        // Against a wall it slides along at full speed.
        let slides = [
            Point {
                x: offset.x.clamp(-speed, speed),
                y: 0,
            },
            Point {
                x: 0,
                y: offset.y.clamp(-speed, speed),
            },
        ];
        let step = std::iter::once(step)
            .chain(slides)
            .find(|&step| step != Point::default() && fits(self.at + step));
        self.at = self.at + step.unwrap_or_default();
        if self.at.spot() != from {
            grid.paint(from, Tile::Black);
        }
    }

    /// The neighbouring tile that is furthest along the way, cutting no obstacle's corner.
    fn next_tile(&self, ship: Point, grid: &Grid, trail: &Routes) -> Option<Spot> {
        let here = self.at.spot();
        let steps_left = trail.steps_to(grid, here)?;
        let is_reachable = |spot: &Spot| {
            grid.is_open(Spot { x: spot.x, ..here }) && grid.is_open(Spot { y: spot.y, ..here })
        };
        let closer = here.neighbors().filter(is_reachable).filter_map(|spot| {
            Some((
                trail
                    .steps_to(grid, spot)
                    .filter(|&steps| steps < steps_left)?,
                spot,
            ))
        });
        closer
            .min_by_key(|&(steps, spot)| (steps, (spot.center() - ship).length_squared()))
            .map(|(_, spot)| spot)
    }
}
