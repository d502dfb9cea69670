//! What every game's rules have in common.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::Range;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Seat;
use crate::text::Message;

/// Plain data, built from a setup and a seed and changed only by commands.
pub trait Rules: Clone + Hash + Send + 'static {
    /// One entry for each ruleset before the current one, oldest first. An entry is the part of a
    /// setup, as TOML, that the next ruleset added or changed, with the values that play as
    /// this one did.
    const EARLIER_RULESETS: &'static [&'static str] = &[];
    /// Whether a step is a tick of the clock, not a move.
    const REAL_TIME: bool;

    /// Every setting in force. A recording carries it, so it must refuse values that it cannot
    /// play.
    type Setup: Serialize + DeserializeOwned;
    /// What one seat does in one step. It is written on one line, and as one word if other seats
    /// share the step.
    type Command: Clone + PartialEq + Display + FromStr + Send;
    type Event: Send;

    fn new(setup: Self::Setup, seed: u64) -> Self;

    /// The seats whose commands make up the next step. In real time that is all of them.
    fn awaited(&self) -> Range<Seat>;

    /// Takes one command from each awaited seat, in their order, or says why not and changes
    /// nothing.
    fn apply(
        &mut self,
        commands: &[Self::Command],
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Message>;

    fn is_over(&self) -> bool;

    fn standing(&self) -> Standing;
}

/// The result if the run ended now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub score: i64,
    /// The game's own help was used: invincibility, or the coach.
    pub helped: bool,
    /// The game has an ending, and it was reached.
    pub won: bool,
    /// The topics of the game's guide that the run has come across.
    pub met: Vec<&'static str>,
    pub players: Vec<String>,
    /// The player whose score it is.
    pub scorer: Option<String>,
}
