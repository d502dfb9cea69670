//! What every game's rules have in common.

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::text::Message;

/// Plain data, built from a setup and a seed and changed only by commands.
pub trait Rules: Clone + 'static {
    /// Raised whenever the same setup, seed and commands would play differently.
    const REVISION: u32;
    /// Whether a command is a tick of the clock, not a move.
    const REAL_TIME: bool;

    /// Every setting in force. A recording carries it, so it must refuse values that it cannot play.
    type Setup: Serialize + DeserializeOwned;
    /// TerrainText on one line in a recording.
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
