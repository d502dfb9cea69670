//! Enemies, and when and where they come.

use rand::RngExt;

use super::{Settings, Setup};
use crate::engine::random::Random;
use crate::games::arena::rules::{Enemies, Grid, Point, Routes, Spawns, TILE, Tile, chase, length};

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

/// The least notice of a spawn whose place had to change because the ship came too near.
const SHORTEST_WARNING_TICKS: u32 = 20;

/// Just within a combo's three seconds.
const COMBO_PACE_TICKS: u32 = 168;
/// The first interval, the step and the fastest interval, in thousandths of a second.
const DEFAULT_PACE: (u32, u32, u32) = (5000, 150, 450);

#[derive(Clone, Debug, Hash)]
pub struct Spawner {
    pub elapsed: u32,
    pub interval: u32,
    spawned: u32,
    /// The enemy whose place is marked.
    pub next: Option<Enemy>,
}

impl Spawner {
    pub fn new(settings: &Settings) -> Self {
        Self {
            elapsed: 0,
            interval: settings.spawn_interval.ticks(),
            spawned: 0,
            next: None,
        }
    }

    pub fn restart(&mut self) {
        self.elapsed = 0;
        self.next = None;
    }

    pub fn ticks_left(&self) -> u32 {
        self.interval - self.elapsed
    }

    pub fn tick(
        &mut self,
        setup: &Setup,
        ship: Point,
        trail: &Routes,
        random: &mut Random,
    ) -> Option<Enemy> {
        let Setup {
            settings, stage, ..
        } = setup;
        self.elapsed += 1;
        let is_far = |at: Point| !(at - ship).is_within(length(settings.spawn_distance));
        let has_no_room = setup.cramped && !entrances(&stage.grid, setup.porous_edge).any(is_far);
        let is_fair = |at: Point| has_no_room || is_far(at);
        let was_crowded = self.next.take_if(|enemy| !is_fair(enemy.at)).is_some();
        if self.next.is_none() && self.ticks_left() <= settings.spawn_warning.ticks() {
            let places: Vec<Point> = entrances(&stage.grid, setup.porous_edge)
                .filter(|&at| is_fair(at))
                .collect();
            let at = if was_crowded || has_no_room || places.is_empty() {
                places
                    .into_iter()
                    .max_by_key(|&at| (at - ship).length_squared())
            } else {
                Some(places[random.random_range(0..places.len() as u32) as usize])
            };
            self.next = at.map(|at| {
                let can_walk = trail.steps_to(&stage.grid, at.spot()).is_some();
                let is_yellow = match stage.text.enemies {
                    Enemies::Blue => false,
                    Enemies::Yellow => true,
                    Enemies::Both => random.random(),
                };
                Enemy {
                    at,
                    kind: if is_yellow && can_walk {
                        Kind::Yellow
                    } else {
                        Kind::Blue
                    },
                }
            });
            self.elapsed =
                self.elapsed
                    .min(self.interval.saturating_sub(
                        SHORTEST_WARNING_TICKS.min(settings.spawn_warning.ticks()),
                    ));
        }
        if self.ticks_left() > 0 {
            return None;
        }
        self.spawned = self.spawned.saturating_add(1);
        if stage.text.spawns == Spawns::Rising {
            self.interval = rising_interval(setup, self.spawned);
        }
        self.elapsed = 0;
        self.next.take()
    }
}

fn rising_interval(setup: &Setup, spawned: u32) -> u32 {
    let settings = &setup.settings;
    let first = settings.spawn_interval.ticks();
    let after = |step: u32| first.saturating_sub(step.saturating_mul(spawned));
    // The opening then all but holds its pace until the plain curve has caught up with it.
    let opening = after(setup.opening_step.ticks()).max(COMBO_PACE_TICKS.saturating_sub(spawned));
    let interval = after(settings.spawn_interval_step.ticks()).min(opening);
    interval.max(settings.fastest_spawn_interval.ticks().min(first))
}

pub fn is_default_pace(settings: &Settings) -> bool {
    (
        settings.spawn_interval.thousandths(),
        settings.spawn_interval_step.thousandths(),
        settings.fastest_spawn_interval.thousandths(),
    ) == DEFAULT_PACE
}

/// Whether from somewhere no entrance is at the spawn distance.
pub fn is_cramped(grid: &Grid, settings: &Settings) -> bool {
    // The ship can stand anywhere in a tile, not only at its centre.
    let reach = length(settings.spawn_distance) + TILE;
    let entrances: Vec<Point> = entrances(grid, false).collect();
    let mut floor = grid.spots().filter(|&spot| grid.is_open(spot));
    floor.any(|spot| {
        entrances
            .iter()
            .all(|&at| (at - spot.center()).is_within(reach))
    })
}

fn entrances(grid: &Grid, is_porous: bool) -> impl Iterator<Item = Point> {
    let edge = grid
        .spots()
        .filter(move |&spot| grid.ring(spot) == 0 && (is_porous || grid.is_open(spot)));
    edge.map(|spot| spot.center())
}
