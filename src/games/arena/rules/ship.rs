//! A ship, which moves only over tiles of its own colour.

use super::{Direction, Grid, Gun, Order, Point, Spot, TILE, Tile};

/// The side of a ship or an enemy.
pub const BODY: i32 = TILE * 4 / 5;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Ship {
    pub at: Point,
    pub ground: Tile,
    pub gun: Gun,
    /// The way that it last moved or fired.
    pub facing: Direction,
    /// It was last told to move, whether or not it could.
    pub is_under_way: bool,
}

impl Ship {
    pub fn new(start: Spot, ground: Tile, bullets: u32) -> Self {
        Self {
            at: start.center(),
            ground,
            gun: Gun::full(bullets),
            facing: Direction::Up,
            is_under_way: false,
        }
    }

    pub fn turn(&mut self, order: Order) {
        let heading = order.across.or(order.down);
        self.is_under_way = heading.is_some();
        self.facing = heading.or(order.fire).unwrap_or(self.facing);
    }

    pub fn fly(&mut self, grid: &Grid, order: Order, speed: i32) {
        self.turn(order);
        match (order.across, order.down) {
            (Some(across), Some(down)) => {
                let start = self.at;
                let diagonal = speed * 707 / 1000;
                self.advance(grid, across, diagonal);
                self.advance(grid, down, diagonal);
                // Caught on a corner: slide round it.
                for direction in [across, down] {
                    if self.at == start && self.lane(grid, direction).is_some() {
                        self.ease(grid, direction, speed);
                    }
                }
            }
            (Some(direction), None) | (None, Some(direction)) => {
                self.advance(grid, direction, speed);
                self.ease(grid, direction, speed);
            }
            (None, None) => {}
        }
    }

    /// Which side of its lane the ship is on, when heading or firing in `direction`, and by how
    /// much.
    pub fn lean(&self, direction: Direction) -> (Direction, i32) {
        let left = (self.at - self.at.spot().center()).along(direction.turned());
        (
            if left >= 0 {
                direction.turned()
            } else {
                direction.turned().reversed()
            },
            left.abs(),
        )
    }

    /// Before a closed tile it stops in the middle of its own, lined up for a turn or a shot.
    fn advance(&mut self, grid: &Grid, direction: Direction, distance: i32) {
        let spot = self.at.spot();
        let room = if self.can_enter(grid, spot.step(direction)) {
            distance
        } else {
            (spot.center() - self.at).along(direction)
        };
        self.shift(grid, direction.times(distance.min(room).max(0)));
    }

    /// Drifts sideways into the lane that is open ahead, or else to the middle of its own.
    fn ease(&mut self, grid: &Grid, direction: Direction, speed: i32) {
        let sideways = direction.turned();
        let lane = self.lane(grid, direction).unwrap_or(self.at.spot());
        self.shift(
            grid,
            sideways.times(
                (lane.center() - self.at)
                    .along(sideways)
                    .clamp(-speed, speed),
            ),
        );
    }

    /// Of the one or two lanes that the ship touches, the nearer one that goes on.
    fn lane(&self, grid: &Grid, direction: Direction) -> Option<Spot> {
        let own = self.at.spot();
        let beside = Some(own.step(self.lean(direction).0))
            .filter(|&beside| self.covers(beside) && self.can_enter(grid, beside));
        [Some(own), beside]
            .into_iter()
            .flatten()
            .find(|lane| self.can_enter(grid, lane.step(direction)))
    }

    /// A ship whose tile was painted over may cross whatever it already touches, so it is never
    /// trapped.
    fn can_enter(&self, grid: &Grid, spot: Spot) -> bool {
        grid.at(spot) == self.ground
            || grid.at(self.at.spot()) != self.ground && self.covers(spot) && grid.is_open(spot)
    }

    fn covers(&self, spot: Spot) -> bool {
        self.at.covered(BODY).contains(&spot)
    }

    fn shift(&mut self, grid: &Grid, by: Point) {
        let to = self.at + by;
        if to
            .covered(BODY)
            .into_iter()
            .all(|spot| grid.at(spot) == self.ground || self.covers(spot))
        {
            self.at = grid.wrapped(to);
        }
    }
}
