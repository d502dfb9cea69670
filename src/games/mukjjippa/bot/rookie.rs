//! The Rookie, who has one habit.

use rand::RngExt;
use strum::VariantArray;

use crate::engine::Choice;
use crate::engine::random::{self, Random};
use crate::games::mukjjippa::rules::{Match, Side, Throw, Throws};

const FOLLOWS_PERCENT: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Habit {
    /// Repeats a throw that won or tied; after a loss, takes what would have won.
    Repeats,
    Cycles,
    CyclesBack,
    Copies,
    Counters,
    LovesRock,
}

impl Habit {
    pub fn of(game: &Match) -> Self {
        Self::VARIANTS
            [random::seeded(game.seed).random_range(0..Self::VARIANTS.len() as u32) as usize]
    }

    /// What the habit calls for after the last throws.
    pub fn next(self, last: Throws) -> Throw {
        match self {
            Self::Repeats if last.stronger() == Some(Side::Player) => last.player.beaten_by(),
            Self::Repeats => last.opponent,
            Self::Cycles => last.opponent.cycled(1),
            Self::CyclesBack => last.opponent.cycled(-1),
            Self::Copies => last.player,
            Self::Counters => last.player.beaten_by(),
            Self::LovesRock => Throw::Rock,
        }
    }

    pub(super) fn choose(self, game: &Match, random: &mut Random) -> Option<Throw> {
        let last = game.history.last()?;
        random
            .random_ratio(FOLLOWS_PERCENT, 100)
            .then(|| self.next(last.throws))
    }
}
