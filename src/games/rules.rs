//! What every game's rules have in common.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::message::Message;

/// Plain data, built from a setup and a seed and changed only by commands.
pub trait Rules: Clone + 'static {
    /// Raised whenever the same setup, seed and commands would play differently.
    const REVISION: u32;
    /// Whether a command is a tick of the clock, not a move.
    const REAL_TIME: bool;

    /// Every setting in force. A recording carries it, so it must refuse values that it cannot play.
    type Setup: Serialize + DeserializeOwned;
    /// Written on one line in a recording.
    type Command: Clone + PartialEq + Display + FromStr;
    type Event;

    fn new(setup: Self::Setup, seed: u64) -> Self;

    /// Carries out the command, or says why not and changes nothing.
    fn apply(&mut self, command: &Self::Command, events: &mut Vec<Self::Event>) -> Result<(), Message>;

    fn is_over(&self) -> bool;

    fn standing(&self) -> Standing;
}

/// The result if the run ended now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub score: i64,
    /// The game's own help was used: invincibility, or the coach.
    pub helped: bool,
    pub players: Vec<String>,
    /// The player whose score it is.
    pub scorer: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Level {
    One = 1,
    Two,
    Three,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn index(self) -> usize {
        self as usize - 1
    }

    pub fn digit(self) -> &'static str {
        ["1", "2", "3"][self.index()]
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::try_from(digit.to_digit(10)? as u8).ok()
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|&level| level as u8 == number).ok_or("expected level 1, 2 or 3")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level as u8
    }
}
