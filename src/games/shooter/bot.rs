//! A computer player. It gives the orders that a person's keys would, and has a person's limits:
//! it sees enemies a moment late, misjudges where they are, and watches only the nearest few.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::RngExt;

use super::Command;
use super::rules::{Life, World};
use crate::engine::random::{self, Random};
use crate::engine::{CommandSource, Rules, Run, Seat, State, TICKS_PER_SECOND};
use crate::games::arena::rules::{
    Direction, Order, Point, Round, Spot, TILE, Tile, length, per_tick,
};
use crate::text::Message;

const LONGEST_RUN_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// A quarter of a second.
const REACTION_TICKS: usize = 15;
/// How long it keeps to a decision.
const THINK_TICKS: RangeInclusive<u32> = 8..=16;
const ENEMIES_WATCHED: usize = 3;
const MISJUDGEMENT: i32 = TILE * 3 / 4;
const LOOK_AHEAD_STEPS: u16 = 9;
/// Beyond this an enemy is no threat yet.
const SAFE_DISTANCE: i32 = 4 * TILE;

pub struct Bot {
    /// Where the enemies were in each of the last ticks, oldest first.
    sightings: VecDeque<Vec<Point>>,
    heading: Option<Direction>,
    /// It does not fire the same way again until it has seen what the last shot did.
    last_shots: [Option<u32>; 4],
    next_thought: u32,
    random: Random,
}

/// Plays until game over, or for ten minutes.
pub fn play_out(run: &mut Run<World>) -> Result<(), Message> {
    let mut bot = Bot::new(run.header().seed.0);
    while !run.rules().is_over() && run.steps() < LONGEST_RUN_TICKS {
        run.ask(&mut bot)?;
    }
    run.end();
    Ok(())
}

impl CommandSource<World> for Bot {
    fn command(&mut self, _seat: Seat, state: &State<World>) -> Option<Command> {
        Some(self.order(state.rules()).into())
    }
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self {
            sightings: VecDeque::new(),
            heading: None,
            last_shots: [None; 4],
            next_thought: 0,
            random: random::stream(seed, 0),
        }
    }

    pub fn order(&mut self, world: &World) -> Order {
        let mut sighting = if self.sightings.len() > REACTION_TICKS {
            self.sightings.pop_front().unwrap_or_default()
        } else {
            Vec::new()
        };
        sighting.clear();
        sighting.extend(world.enemies.iter().map(|enemy| enemy.at));
        self.sightings.push_back(sighting);
        if matches!(world.life, Life::Dead { .. }) {
            return Order::default();
        }
        if world.stats.ticks < self.next_thought {
            return Order::new(self.heading, None);
        }
        self.next_thought = world.stats.ticks + self.random.random_range(THINK_TICKS);
        let enemies = self.perceive(world);
        self.heading = choose_heading(world, &enemies);
        let fire = self
            .choose_shot(world, &enemies)
            .filter(|_| world.ship.gun.is_ready());
        if let Some(direction) = fire {
            self.last_shots[direction as usize] = Some(world.stats.ticks);
        }
        Order::new(self.heading, fire)
    }

    fn perceive(&mut self, world: &World) -> Vec<Point> {
        let ship = world.ship.at;
        let mut enemies = self.sightings[0].clone();
        enemies.sort_by_key(|&at| (at - ship).length_squared());
        enemies.truncate(ENEMIES_WATCHED);
        // Enemies come straight on, so it allows for how far they will have come.
        let stride = per_tick(world.setup.settings.enemy_speed) * REACTION_TICKS as i32;
        let mut error = || self.random.random_range(-MISJUDGEMENT..=MISJUDGEMENT);
        let onward = |at: Point| (ship - at).scaled(stride, (ship - at).length().max(stride));
        enemies
            .into_iter()
            .map(|at| {
                at + onward(at)
                    + Point {
                        x: error(),
                        y: error(),
                    }
            })
            .collect()
    }

    fn choose_shot(&self, world: &World, enemies: &[Point]) -> Option<Direction> {
        let here = world.ship.at.spot();
        let bullet_speed = per_tick(world.setup.settings.bullet_speed);
        let has_landed = |direction: Direction, distance: i32| {
            self.last_shots[direction as usize].is_none_or(|tick| {
                world.stats.ticks - tick > (distance / bullet_speed) as u32 + REACTION_TICKS as u32
            })
        };
        let targets = enemies
            .iter()
            .filter_map(|&enemy| line_of_fire(world, here, enemy));
        let target = targets
            .filter(|&(direction, distance)| has_landed(direction, distance))
            .min_by_key(|&(_, distance)| distance);
        // The last bullet costs nothing if there is time to reload, so it goes to clearing ground.
        let is_calm = enemies
            .iter()
            .all(|&enemy| !(enemy - world.ship.at).is_within(SAFE_DISTANCE));
        let can_spare = is_calm && world.ship.gun.loaded() != 2;
        target
            .map(|(direction, _)| direction)
            .or_else(|| most_to_clear(world, here).filter(|_| can_spare))
    }
}

/// Which way and how far a shot from `from` would have to fly to kill the enemy.
fn line_of_fire(world: &World, from: Spot, enemy: Point) -> Option<(Direction, i32)> {
    let offset = enemy - from.center();
    let direction = Direction::ALL
        .into_iter()
        .max_by_key(|&direction| offset.along(direction))?;
    let is_lined_up =
        offset.along(direction.turned()).abs() < length(world.setup.settings.kill_radius) * 4 / 5;
    let distance = offset.along(direction);
    let abreast = from.center() + direction.times(distance);
    (is_lined_up && world.grid.is_clear(from.center(), abreast) && world.grid.is_open(enemy.spot()))
        .then_some((direction, distance))
}

/// The direction in which a shot would open most ground, counting ground that leads to pickups
/// extra.
fn most_to_clear(world: &World, from: Spot) -> Option<Direction> {
    let worth = |direction: Direction| {
        let lane = std::iter::successors(Some(from), |spot| Some(spot.step(direction)))
            .take_while(|&spot| world.grid.is_open(spot));
        let black = lane.filter(|&spot| world.grid.at(spot) == Tile::Black);
        let has_pickup = |spot: Spot| {
            world
                .pickups
                .iter()
                .any(|pickup| (pickup.at - spot.center()).reach() < TILE)
        };
        let width = if world.ship.gun.rounds().next() == Some(Round::Special) {
            2
        } else {
            1
        };
        black
            .map(|spot| if has_pickup(spot) { 6 } else { width })
            .sum::<i32>()
    };
    Direction::ALL
        .into_iter()
        .map(|direction| (worth(direction), direction))
        .filter(|&(worth, _)| worth >= 2)
        .max_by_key(|&(worth, _)| worth)
        .map(|(_, direction)| direction)
}

/// The first step towards the best tile that it can reach before any enemy does.
fn choose_heading(world: &World, enemies: &[Point]) -> Option<Direction> {
    let grid = &world.grid;
    let settings = &world.setup.settings;
    let closing = TILE * per_tick(settings.enemy_speed) / per_tick(settings.player_speed);
    let nearest = |spot: Spot| {
        enemies
            .iter()
            .copied()
            .min_by_key(|&enemy| (enemy - spot.center()).length_squared())
    };
    let clearance = |spot: Spot, steps: u16| {
        nearest(spot).map_or(SAFE_DISTANCE, |enemy| {
            (enemy - spot.center()).length() - closing * i32::from(steps)
        })
    };
    let routes = grid.routes(world.ship.at.spot(), |spot, steps| {
        steps <= LOOK_AHEAD_STEPS && grid.at(spot) == Tile::White && clearance(spot, steps) > TILE
    });
    let is_armed = world.ship.gun.loaded() > 0;
    let worth = |spot: Spot, steps: u16| {
        let can_shoot = is_armed
            && nearest(spot).is_some_and(|enemy| line_of_fire(world, spot, enemy).is_some());
        let has_pickup = world.ship.gun.loaded() < world.ship.gun.capacity
            && world
                .pickups
                .iter()
                .any(|pickup| (pickup.at - spot.center()).reach() < TILE * 3 / 4);
        let exits = Direction::ALL
            .into_iter()
            .filter(|&direction| grid.at(spot.step(direction)) == Tile::White)
            .count() as i32;
        2 * clearance(spot, steps).min(SAFE_DISTANCE)
            + if can_shoot { 3 * TILE } else { 0 }
            + if has_pickup { 4 * TILE } else { 0 }
            + TILE / 4 * (exits + grid.ring(spot).min(3) - i32::from(steps))
    };
    routes
        .reached
        .iter()
        .rev()
        .max_by_key(|route| worth(route.to, route.steps))?
        .first
}
