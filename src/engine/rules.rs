//! What every game's rules have in common.

use std::cmp::Ordering;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Range;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::text::Message;

/// A place at a game, from 0.
pub type Seat = usize;

/// Plain data, built from a setup and a seed and changed only by commands.
pub trait Rules: Clone + Hash + Send + 'static {
    /// One entry for each ruleset before the current one, oldest first. An entry is the part of a
    /// setup, as TOML, that the next ruleset added or changed, with the values that play as
    /// this one did.
    const EARLIER_RULESETS: &'static [&'static str] = &[];
    /// Whether a step is a tick of the clock, not a move.
    const REAL_TIME: bool;
    /// Reads the time, in a game where one run can race another.
    const STOPWATCH: Option<fn(&Self) -> Stopwatch> = None;

    /// Every setting in force. A recording carries it, so it must refuse values that it cannot
    /// play.
    type Setup: Serialize + DeserializeOwned;
    /// What one seat does in one step. It is written on one line, and as one word if other seats
    /// share the step.
    type Command: Clone + PartialEq + Display + FromStr + Send;
    type Event: Clone + PartialEq + Send;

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

    /// Whether the event cost a person their ship.
    fn is_death(&self, _event: &Self::Event) -> bool {
        false
    }
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stopwatch {
    /// Of play. Time spent on a choice is left out.
    pub ticks: u32,
    /// How many of the run's parts are behind it.
    pub splits: usize,
}

/// The result if the run ended now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub score: i64,
    /// The game's own help was used: invincibility, or the coach.
    pub helped: bool,
    /// Its commands have changed the rules that its setup gave.
    pub has_changed_rules: bool,
    pub ending: Ending,
    /// In a match between two sides, how many rounds each has won.
    pub rounds: Option<[u32; 2]>,
    /// The topics of the game's guide that the run has come across.
    pub met: Vec<&'static str>,
    /// What each seat flies, in a game that has a choice.
    pub ships: Vec<&'static str>,
    /// In a game whose bronze is won by a deed.
    pub has_done_deed: bool,
    pub players: Vec<String>,
    /// The player whose score it is.
    pub scorer: Option<String>,
    /// Where each seat plays for a score of its own. Someone who has walked out has none.
    pub scores: Vec<Option<i64>>,
}

impl Standing {
    /// How one seat has done against another, if they were rivals and there was a result.
    pub fn compare(&self, seat: Seat, other: Seat) -> Option<Ordering> {
        match self.ending {
            Ending::WonBy(winner) => Some((winner == seat).cmp(&(winner == other))),
            Ending::Drawn => Some(Ordering::Equal),
            Ending::Played => {
                let score = |seat: Seat| self.scores.get(seat).copied().flatten();
                Some(score(seat)?.cmp(&score(other)?))
            }
            _ => None,
        }
    }
}

/// What a run comes to, besides its score.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ending {
    /// There is nothing to win, or it was not reached.
    #[default]
    Played,
    /// Its score came without doing anything.
    Idle,
    /// It counts for nothing: nobody touched the controls, or it was a lesson.
    Unplayed,
    Won,
    /// Between people.
    WonBy(Seat),
    Drawn,
    Lost,
    /// Lost without a point.
    ShutOut,
    /// Left before there was a result.
    Abandoned,
}

impl Ending {
    pub fn is_ranked(self) -> bool {
        !matches!(self, Self::Unplayed | Self::ShutOut | Self::Abandoned)
    }

    pub fn earns_praise(self) -> bool {
        matches!(self, Self::Played | Self::Won)
    }
}
