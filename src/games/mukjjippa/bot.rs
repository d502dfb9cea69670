//! The three computer players.

pub mod fitting;
pub mod predictor;
mod reader;
mod rookie;

use rand::RngExt;
use strum::VariantArray;

pub use self::rookie::Habit;
use super::rules::{Command, Match, Throw};
use crate::engine::random::{self, Random};
use crate::engine::{CommandSource, Level, Seat, State};

/// It learns only from the match, which holds no throw that has not been shown.
pub enum Bot {
    Rookie,
    Fair,
    MindReader(Box<reader::Reader>),
}

impl CommandSource<Match> for Bot {
    fn command(&mut self, _seat: Seat, state: &State<Match>) -> Option<Command> {
        Some(Command::Throw(self.throw(state.rules())))
    }
}

impl Bot {
    pub fn new(level: Level) -> Self {
        match level {
            Level::One => Self::Rookie,
            Level::Two => Self::Fair,
            Level::Three => Self::MindReader(Box::default()),
        }
    }

    /// Depends only on the seed and the throws so far, so a match that is resumed meets the same
    /// throw.
    pub fn throw(&mut self, game: &Match) -> Throw {
        let mut random = random::stream(game.seed, game.history.len() as u64);
        let chosen = match self {
            Self::Rookie => Habit::of(game).choose(game, &mut random),
            Self::Fair => None,
            Self::MindReader(reader) => reader.choose(game, &mut random),
        };
        chosen.unwrap_or_else(|| any_throw(&mut random))
    }
}

fn any_throw(random: &mut Random) -> Throw {
    Throw::VARIANTS[random.random_range(0..3u32) as usize]
}
