//! The Rookie, who has one habit.

use rand::RngExt;

use crate::engine::random::{
    Random, {self},
};
use crate::engine::setting::{Choice, choice};
use crate::games::mukjjippa::rules::{Match, Side, Throw, Throws};

const FOLLOWS_PERCENT: u32 = 80;

choice! {
    pub enum Habit {
        /// Repeats a throw that won or tied; after a loss, takes what would have won.
        Repeats = "repeats",
        Cycles = "cycles",
        CyclesBack = "cycles_back",
        Copies = "copies",
        Counters = "counters",
        LovesRock = "loves_rock",
    }
}

impl Habit {
    pub fn of(game: &Match) -> Self {
        Self::ALL[random::seeded(game.seed).random_range(0..Self::ALL.len() as u32) as usize]
    }

    /// What the habit calls for after the last throws.
    pub fn next(self, last: Throws) -> Throw {
        match self {
            Self::Repeats if last.stronger() == Some(Side::Player) => last.player.beaten_by(),
            Self::Repeats => last.computer,
            Self::Cycles => last.computer.cycled(1),
            Self::CyclesBack => last.computer.cycled(-1),
            Self::Copies => last.player,
            Self::Counters => last.player.beaten_by(),
            Self::LovesRock => Throw::Rock,
        }
    }

    pub(super) fn choose(self, game: &Match, random: &mut Random) -> Option<Throw> {
        let last = game.history.last()?;
        random.random_ratio(FOLLOWS_PERCENT, 100).then(|| self.next(last.throws))
    }
}
