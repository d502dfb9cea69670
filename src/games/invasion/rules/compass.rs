//! Sixteen directions, for whatever goes round in a circle.

use crate::games::arena::rules::{Direction, Point};

pub const POINTS: u32 = 16;
/// A quarter of a circle with a radius of `RADIUS`.
const QUARTER: [(i32, i32); 4] = [(14, 0), (13, 5), (10, 10), (5, 13)];
const RADIUS: i32 = 14;

/// The one so many steps anticlockwise from straight up.
pub fn point(step: u32, radius: i32) -> Point {
    let (ahead, aside) = QUARTER[step as usize % QUARTER.len()];
    let way = Direction::ALL[step as usize / QUARTER.len() % 4];
    (way.times(ahead) + way.turned().times(aside)).scaled(radius, RADIUS)
}
