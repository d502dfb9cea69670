//! The figures by which the game is balanced, taken as a run is played.

use super::rules::{Enemy, Phase, World};
use crate::engine::TICKS_PER_SECOND;

/// No run is played for longer.
pub const LONGEST_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default)]
pub struct Trial {
    pub has_won: bool,
    /// The one that it ended in, from 1.
    pub wave: u32,
    pub score: i64,
    pub ticks: u32,
    pub first_kill_tick: Option<u32>,
    pub longest_lull_ticks: u32,
    lull_ticks: u32,
    /// One for each second of fighting.
    white_percents: Vec<usize>,
}

impl Trial {
    /// Call it after every tick.
    pub fn watch(&mut self, world: &World) {
        self.ticks += 1;
        self.has_won = world.has_won();
        self.wave = world.wave.place.0 + 1;
        self.score = world.score.total;
        if world.stats.kills > 0 {
            self.first_kill_tick.get_or_insert(self.ticks);
        }
        match world.phase {
            _ if world.enemies.iter().any(Enemy::is_present) => self.lull_ticks = 0,
            Phase::Fighting | Phase::Cleared(_) => self.lull_ticks += 1,
            _ => {}
        }
        self.longest_lull_ticks = self.longest_lull_ticks.max(self.lull_ticks);
        if world.phase == Phase::Fighting && world.stats.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.white_percents.push(world.grid.white_percent());
        }
    }

    /// The mean over the last third of the fighting.
    pub fn white_percent(&self) -> f64 {
        let last_third = &self.white_percents[self.white_percents.len() * 2 / 3..];
        last_third.iter().sum::<usize>() as f64 / last_third.len().max(1) as f64
    }
}
