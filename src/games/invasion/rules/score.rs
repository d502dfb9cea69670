//! The score, its multiplier, and the run's other figures.

use std::collections::BTreeSet;

use super::Wave;
use crate::engine::TICKS_PER_SECOND;
use crate::games::arena::rules::Accuracy;
use crate::games::invasion::campaign::{Kind, NUMBERS};

/// Kills that come this close together are a chain.
const CHAIN_TICKS: u32 = 12;
const PARRY_HEAT: u32 = 3;
const CAPTURE_HEAT: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Score {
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
        let seconds_saved = wave.place.par().saturating_sub(wave.ticks) / TICKS_PER_SECOND;
        Self {
            quick: sector * seconds_saved * NUMBERS.score.second_saved,
            unhurt: sector * u32::from(wave.is_unhurt) * NUMBERS.score.unhurt,
        }
    }
}

impl Score {
    pub fn multiplier(&self) -> u32 {
        (1 + self.heat / NUMBERS.score.heat_a_step).min(NUMBERS.score.highest_multiplier)
    }

    pub(super) fn add(&mut self, points: u32) {
        self.total += i64::from(points);
    }

    pub(super) fn cool(&mut self, tick: u32) {
        self.ticks_since_kill += 1;
        if self.multiplier() > NUMBERS.score.plain_multiplier
            && tick.is_multiple_of(NUMBERS.score.fading_time.ticks())
        {
            self.heat -= 1;
        }
        if self
            .ticks_since_kill
            .is_multiple_of(NUMBERS.score.cooling_time.ticks())
        {
            self.heat = self.heat.saturating_sub(NUMBERS.score.heat_a_step);
        }
    }

    /// A hit on a boss keeps the multiplier from dropping.
    pub(super) fn keep_warm(&mut self) {
        self.ticks_since_kill = self.ticks_since_kill.min(CHAIN_TICKS + 1);
    }

    pub(super) fn lose_heat(&mut self) {
        self.heat = 0;
    }

    /// Returns the points that it earns.
    pub(super) fn kill(&mut self, worth: u32, is_captured: bool) -> u32 {
        let is_chained = std::mem::take(&mut self.ticks_since_kill) <= CHAIN_TICKS;
        self.chain = if is_chained { self.chain + 1 } else { 1 };
        let factor = if is_captured {
            NUMBERS.score.captured_enemy
        } else {
            1
        };
        let points =
            worth * factor * self.chain.min(NUMBERS.score.longest_chain) * self.multiplier();
        self.add(points);
        if is_captured {
            self.warm(CAPTURE_HEAT);
        } else if self.multiplier() < NUMBERS.score.plain_multiplier {
            self.warm(1);
        }
        points
    }

    pub(super) fn parry(&mut self) {
        self.add(NUMBERS.score.parry * self.multiplier());
        self.warm(PARRY_HEAT);
    }

    pub(super) fn take_ground(&mut self, tiles: u32) {
        self.add(tiles * NUMBERS.score.captured_tile * self.multiplier());
    }

    fn warm(&mut self, heat: u32) {
        let hottest = NUMBERS.score.heat_a_step * NUMBERS.score.highest_multiplier - 1;
        self.heat = (self.heat + heat).min(hottest);
    }
}
