//! The score, its multiplier, and the run's other figures.

use std::collections::BTreeSet;

use super::Wave;
use crate::engine::TICKS_PER_SECOND;
use crate::games::arena::rules::Accuracy;
use crate::games::invasion::campaign::{Edition, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Score {
    edition: Edition,
    pub total: i64,
    /// How many kills the latest chain has had.
    pub chain: u32,
    heat: u32,
    ticks_since_kill: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct RunStats {
    /// A ship has been moved or fired.
    pub is_played: bool,
    /// In ticks.
    pub length: u32,
    /// Those spent fighting.
    pub ticks: u32,
    pub kills: u32,
    pub captures: u32,
    pub parries: u32,
    pub accuracy: Accuracy,
    pub best_multiplier: u32,
    /// For each wave cleared, whether no ship was lost in it.
    pub unhurt: Vec<bool>,
    pub met: BTreeSet<Kind>,
    pub last_hit_by: Option<Kind>,
}

/// What a cleared wave earns.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Bonus {
    pub quick: u32,
    pub unhurt: u32,
}

impl Bonus {
    pub fn of(wave: &Wave) -> Self {
        let sector = 1 + wave.place.depth();
        let seconds_saved = wave.par().saturating_sub(wave.ticks) / TICKS_PER_SECOND;
        let numbers = &wave.edition.score;
        Self {
            quick: sector * seconds_saved * numbers.second_saved,
            unhurt: if wave.is_unhurt {
                sector * numbers.unhurt
            } else {
                0
            },
        }
    }
}

impl Score {
    pub fn new(edition: Edition) -> Self {
        Self {
            edition,
            total: 0,
            chain: 0,
            heat: 0,
            ticks_since_kill: 0,
        }
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.heat / self.edition.score.heat_a_step).min(self.edition.score.highest_multiplier)
    }

    pub(super) fn add(&mut self, points: u32) {
        self.total += i64::from(points);
    }

    pub(super) fn cool(&mut self, tick: u32) {
        self.ticks_since_kill += 1;
        if self.multiplier() > self.edition.score.plain_multiplier
            && tick.is_multiple_of(self.edition.score.fading_time.ticks())
        {
            self.heat -= 1;
        }
        if self
            .ticks_since_kill
            .is_multiple_of(self.edition.score.cooling_time.ticks())
        {
            self.heat = self.heat.saturating_sub(self.edition.score.heat_a_step);
        }
    }

    /// A hit on a boss keeps the multiplier from dropping.
    pub(super) fn keep_warm(&mut self) {
        self.ticks_since_kill = self
            .ticks_since_kill
            .min(self.edition.score.chain_time.ticks() + 1);
    }

    pub(super) fn lose_heat(&mut self) {
        self.heat = 0;
    }

    /// Returns the points that it earns.
    pub(super) fn kill(&mut self, worth: u32, is_captured: bool) -> u32 {
        let is_chained =
            std::mem::take(&mut self.ticks_since_kill) <= self.edition.score.chain_time.ticks();
        self.chain = if is_chained { self.chain + 1 } else { 1 };
        let factor = if is_captured {
            self.edition.score.captured_enemy
        } else {
            1
        };
        let points =
            worth * factor * self.chain.min(self.edition.score.longest_chain) * self.multiplier();
        self.add(points);
        if is_captured {
            self.warm(self.edition.score.capture_heat);
        } else if self.multiplier() < self.edition.score.plain_multiplier {
            self.warm(1);
        }
        points
    }

    pub(super) fn parry(&mut self) {
        self.add(self.edition.score.parry * self.multiplier());
        self.warm(self.edition.score.parry_heat);
    }

    pub(super) fn take_ground(&mut self, tiles: u32) {
        self.add(tiles * self.edition.score.captured_tile * self.multiplier());
    }

    fn warm(&mut self, heat: u32) {
        let hottest = self.edition.score.heat_a_step * self.edition.score.highest_multiplier - 1;
        self.heat = (self.heat + heat).min(hottest);
    }
}
