//! The figures by which the game is balanced, taken as a run is played.

use strum::VariantArray;

use super::campaign::{Kit, SectorName};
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
    route: Vec<SectorName>,
    /// The first ship's.
    kit: Option<Kit>,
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
        self.route.clone_from(&world.route);
        self.kit = Some(world.players[0].kit);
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

pub fn win_percent<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> f64 {
    let wins: Vec<f64> = trials
        .into_iter()
        .map(|trial| if trial.has_won { 100.0 } else { 0.0 })
        .collect();
    wins.iter().sum::<f64>() / wins.len() as f64
}

/// Among the runs that chose it, for each sector that any did.
pub fn win_percent_by_sector(trials: &[Trial]) -> impl Iterator<Item = (SectorName, f64)> {
    let through = |&sector: &SectorName| {
        (
            sector,
            win_percent(trials.iter().filter(|trial| trial.route.contains(&sector))),
        )
    };
    SectorName::VARIANTS
        .iter()
        .map(through)
        .filter(|(_, percent)| !percent.is_nan())
}

/// How much of their upgrades two winning runs share, as the median over all pairs of the first
/// thousand. A fusion counts as its two halves.
pub fn build_overlap_percent(trials: &[Trial]) -> Option<usize> {
    let wins = trials.iter().filter(|trial| trial.has_won);
    let kits: Vec<Kit> = wins.filter_map(|trial| trial.kit).take(1000).collect();
    let overlap = |one: &Kit, other: &Kit| {
        let shared = one
            .held()
            .filter(|&upgrade| other.rank(upgrade) > 0)
            .count();
        200 * shared / (one.held().count() + other.held().count())
    };
    let pairs = kits
        .iter()
        .enumerate()
        .flat_map(|(index, one)| kits[..index].iter().map(move |other| overlap(one, other)));
    let mut overlaps: Vec<usize> = pairs.collect();
    overlaps.sort_unstable();
    overlaps.get(overlaps.len() / 2).copied()
}
