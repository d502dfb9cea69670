//! What a sector's floor does by itself, and to the ships on it.

use rand::seq::IndexedRandom;

use super::World;
use crate::engine::Seat;
use crate::games::arena::rules::{Direction, Order, Spot, Tile, length, per_tick};
use crate::games::invasion::campaign::{Ground, HEIGHT, WIDTH};

/// A ship's way on ice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Momentum {
    way: Option<Direction>,
    run_up: i32,
    slid: i32,
}

impl World {
    pub fn ground(&self) -> Ground {
        self.wave.sector().ground
    }

    pub(super) fn move_ground(&mut self) {
        let (ticks, numbers) = (self.wave.ticks + 1, &self.edition.ground);
        match self.ground() {
            Ground::Tide if ticks.is_multiple_of(numbers.tide_interval.ticks()) => self.turn_tide(),
            Ground::Regrowth if ticks.is_multiple_of(numbers.regrowth_interval.ticks()) => {
                self.regrow()
            }
            _ => {}
        }
    }

    /// The row that the tide changes next, and to what. It comes from below and above in turn.
    pub fn tide(&self) -> (i32, Tile) {
        let rows = self.edition.ground.tide_rows;
        let turn = self.wave.ticks / self.edition.ground.tide_interval.ticks();
        let (from_edge, tile) = match turn % (2 * rows) {
            rising if rising < rows => (rising as i32, Tile::Black),
            ebbing => ((2 * rows - 1 - ebbing) as i32, Tile::White),
        };
        let is_from_below = (turn / (2 * rows)).is_multiple_of(2);
        (
            if is_from_below {
                HEIGHT - 1 - from_edge
            } else {
                from_edge
            },
            tile,
        )
    }

    fn turn_tide(&mut self) {
        let (y, tile) = self.tide();
        for spot in (0..WIDTH).map(|x| Spot { x, y }) {
            match tile {
                Tile::Black => self.blacken_unless_occupied(spot),
                _ => self.grid.paint(spot, tile),
            }
        }
    }

    fn regrow(&mut self) {
        let clearing = length(self.edition.ship.clearing);
        let is_exposed = |&spot: &Spot| {
            let is_black = |beside: Spot| self.grid.at(beside) == Tile::Black;
            self.grid.at(spot) == Tile::White
                && self.grid.beside(spot).into_iter().any(is_black)
                && !(self.prey(spot.center()).ship.at - spot.center()).is_within(clearing)
        };
        let shore: Vec<Spot> = self.grid.spots().filter(is_exposed).collect();
        if let Some(&spot) = shore.choose(&mut self.random) {
            self.grid.paint(spot, Tile::Black);
        }
    }

    /// What the ship does on ice, where a single step is still exact.
    pub(super) fn slide(&mut self, seat: Seat, order: Order) -> Order {
        if self.ground() != Ground::Ice {
            return order;
        }
        let (numbers, speed) = (&self.edition.ground, per_tick(self.edition.ship.speed));
        let momentum = &mut self.players[seat].momentum;
        let way = order.across.or(order.down);
        let slides = way.is_none()
            && order.fire.is_none()
            && momentum.run_up >= length(numbers.run_up)
            && momentum.slid < length(numbers.slide);
        if slides {
            momentum.slid += speed;
            return Order::new(momentum.way, None);
        }
        let goes_on = way.is_some() && way == momentum.way;
        let run_up = if goes_on { momentum.run_up + speed } else { 0 };
        *momentum = Momentum {
            way,
            run_up,
            slid: 0,
        };
        order
    }

    /// The edges wrap only while a ship or its shot moves, so no enemy ever crosses one.
    pub(super) fn across_edges<T>(&mut self, fly: impl FnOnce(&mut Self) -> T) -> T {
        self.grid.wraps = self.ground() == Ground::Wrap;
        let result = fly(self);
        self.grid.wraps = false;
        result
    }
}
