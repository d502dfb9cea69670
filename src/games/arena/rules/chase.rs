//! How an enemy closes in on a ship, a tick at a time.

use super::{BODY, Grid, Point, Routes, Spot};

/// Straight on, through any obstacle.
pub fn float(from: Point, to: Point, speed: i32) -> Point {
    advance(from, to, speed, |_| true)
}

/// Round the obstacles. `trail` holds the routes from the ship's tile.
pub fn walk(from: Point, ship: Point, speed: i32, grid: &Grid, trail: &Routes) -> Point {
    let goal = next_tile(from.spot(), ship, grid, trail).map_or(ship, Spot::center);
    advance(from, goal, speed, |at| {
        at.covered(BODY).into_iter().all(|spot| grid.is_open(spot))
    })
}

fn advance(from: Point, goal: Point, speed: i32, fits: impl Fn(Point) -> bool) -> Point {
    let offset = goal - from;
    let step = offset.scaled(speed.min(offset.length()), offset.length());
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
        .find(|&step| step != Point::default() && fits(from + step));
    from + step.unwrap_or_default()
}

/// The neighbouring tile that is furthest along the way, cutting no obstacle's corner.
fn next_tile(here: Spot, ship: Point, grid: &Grid, trail: &Routes) -> Option<Spot> {
    let steps_left = trail.steps_to(grid, here)?;
    let is_reachable = |spot: &Spot| {
        grid.is_open(Spot { x: spot.x, ..here }) && grid.is_open(Spot { y: spot.y, ..here })
    };
    let closer = here.neighbors().filter(is_reachable).filter_map(|spot| {
        let steps = trail.steps_to(grid, spot)?;
        (steps < steps_left).then_some((steps, spot))
    });
    closer
        .min_by_key(|&(steps, spot)| (steps, (spot.center() - ship).length_squared()))
        .map(|(_, spot)| spot)
}
