//! The three computer players.

pub mod fitting;
pub mod predictor;
mod reader;
mod rookie;

use rand::RngExt;
use strum::VariantArray;

pub use self::rookie::Habit;
use super::rules::{Command, Match, Throw, Throws};
use crate::engine::Level;
use crate::engine::random::{
    Random, {self},
};

/// It learns only from the match, which holds no throw that has not been shown.
pub enum Bot {
    Rookie(Habit),
    Fair,
    MindReader(Box<reader::Reader>),
}

/// The computer's next throw. Nothing can read it or change it: it only opens against the player's.
#[derive(Clone, Copy)]
pub struct Sealed(Throw);

impl Sealed {
    #[cfg(test)]
    pub fn scripted(throw: Throw) -> Self {
        Self(throw)
    }

    pub fn against(self, player: Throw) -> Command {
        Command::Throw(Throws { player, computer: self.0 })
    }
}

impl Bot {
    pub fn new(game: &Match) -> Self {
        match game.opponent {
            Level::One => Self::Rookie(Habit::of(game)),
            Level::Two => Self::Fair,
            Level::Three => Self::MindReader(Box::default()),
        }
    }

    /// Depends only on the seed and the throws so far, so a match that is resumed meets the same throw.
    pub fn seal(&mut self, game: &Match) -> Sealed {
        let mut random = random::stream(game.seed, game.history.len() as u64);
        let chosen = match self {
            Self::Rookie(habit) => habit.choose(game, &mut random),
            Self::Fair => None,
            Self::MindReader(reader) => reader.choose(game, &mut random),
        };
        Sealed(chosen.unwrap_or_else(|| any_throw(&mut random)))
    }
}

fn any_throw(random: &mut Random) -> Throw {
    Throw::VARIANTS[random.random_range(0..3u32) as usize]
}
