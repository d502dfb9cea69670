//! When and where the next enemy comes.

use rand::RngExt;

use super::{Enemy, Kind, Settings, Setup};
use crate::engine::random::Random;
use crate::games::arena::rules::{Enemies, Grid, Point, Routes, Spawns, TILE, length};

/// The least notice of a spawn whose place had to change because the ship came too near.
const SHORTEST_WARNING_TICKS: u32 = 20;

#[derive(Clone, Debug, Hash)]
pub struct Spawner {
    pub elapsed: u32,
    pub interval: u32,
    /// The enemy whose place is marked.
    pub next: Option<Enemy>,
}

impl Spawner {
    pub fn new(settings: &Settings) -> Self {
        Self {
            elapsed: 0,
            interval: settings.spawn_interval.ticks(),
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
        let has_no_room = setup.cramped && !entrances(&stage.grid).any(is_far);
        let is_fair = |at: Point| has_no_room || is_far(at);
        let was_crowded = self.next.take_if(|enemy| !is_fair(enemy.at)).is_some();
        if self.next.is_none() && self.ticks_left() <= settings.spawn_warning.ticks() {
            let places: Vec<Point> = entrances(&stage.grid).filter(|&at| is_fair(at)).collect();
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
        if stage.text.spawns == Spawns::Rising {
            let fastest = settings.fastest_spawn_interval.ticks().min(self.interval);
            self.interval = self
                .interval
                .saturating_sub(settings.spawn_interval_step.ticks())
                .max(fastest);
        }
        self.elapsed = 0;
        self.next.take()
    }
}

/// Whether from somewhere no entrance is at the spawn distance.
pub fn is_cramped(grid: &Grid, settings: &Settings) -> bool {
    // The ship can stand anywhere in a tile, not only at its centre.
    let reach = length(settings.spawn_distance) + TILE;
    let entrances: Vec<Point> = entrances(grid).collect();
    let mut floor = grid.spots().filter(|&spot| grid.is_open(spot));
    floor.any(|spot| {
        entrances
            .iter()
            .all(|&at| (at - spot.center()).is_within(reach))
    })
}

fn entrances(grid: &Grid) -> impl Iterator<Item = Point> {
    let edge = grid
        .spots()
        .filter(|&spot| grid.ring(spot) == 0 && grid.is_open(spot));
    edge.map(|spot| spot.center())
}
