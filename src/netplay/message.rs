//! What players and the referee tell each other. Commands are written as in a recording.

use serde::{Deserialize, Serialize};

use super::link::Channel;
use crate::engine::recording::Seed;
use crate::engine::{Rules, Run, Script, Seat};
use crate::ui::interface::LiveScore;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerMessage {
    /// The sender is looking at a menu or the help, or is ready to play.
    Away(bool),
    Inputs(Inputs),
    /// The same, where they must arrive.
    LastInputs(Inputs),
    /// Of a run that is the sender's alone.
    Steps(Steps),
    Checksum {
        steps: u32,
        checksum: u64,
    },
    Sealed(Seal),
    Opened(Opening),
    /// A move in the open, in answer to the question of that number.
    Move {
        question: u32,
        command: String,
    },
    /// After so many steps, if the sender still knows.
    Leave(Option<u32>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RefereeMessage {
    Steps(Steps),
    Inputs(Seat, Inputs),
    Waiting(Option<Wait>),
    /// By seat.
    Seals([Option<Seal>; 2]),
    Opened([Opening; 2]),
    /// What everyone has seen is cut to `kept` bytes, and goes on with `more`.
    Seen {
        kept: usize,
        more: String,
    },
    /// By seat.
    Scores(Vec<LiveScore>),
    End(End),
}

impl PlayerMessage {
    pub fn channel(&self) -> Channel {
        match self {
            Self::Inputs(_) => Channel::Unreliable,
            _ => Channel::Reliable,
        }
    }
}

impl RefereeMessage {
    pub fn channel(&self) -> Channel {
        match self {
            Self::Inputs(..) => Channel::Unreliable,
            _ => Channel::Reliable,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steps {
    /// How many come before them.
    pub first: u32,
    pub log: String,
}

impl Steps {
    pub fn of<R: Rules>(script: &Script<R::Command>, first: u32) -> Self {
        Self {
            first,
            log: script.text_from(first),
        }
    }

    /// Those that follow `known` steps. None if they are no steps, or leave a gap.
    pub fn after<R: Rules>(&self, known: u32) -> Option<Vec<Vec<R::Command>>> {
        let repeated = known.checked_sub(self.first)?;
        let script = Script::parse(&self.log, Run::<R>::MOST_STEPS - self.first).ok()?;
        let news = script.steps().skip(repeated as usize);
        Some(news.map(|(_, commands)| commands.to_vec()).collect())
    }
}

/// A seat's latest commands, packed. There are enough of them that none is ever asked for again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    /// How many come before them.
    pub first: u32,
    pub latest: Vec<u16>,
    /// How many more commands the seat has given than it has had from the other.
    pub lead: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seal {
    /// The salt follows from it, for whoever has the sealer's ticket.
    pub nonce: [u8; 32],
    /// Of the seat, the salt and the move.
    pub hash: [u8; 32],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub salt: [u8; 32],
    pub command: String,
}

/// Why the run stands still.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wait {
    For(Seat),
    PausedBy(Seat),
    /// With the seconds for which the seat is still kept.
    Absent(Seat, u32),
    /// With the seconds until a move is made for them.
    Turn {
        question: u32,
        seats: Vec<Seat>,
        seconds: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct End {
    pub steps: u32,
    /// Written as a seed is, to fit into TOML.
    pub checksum: Seed,
    /// It no longer matters.
    pub seed: Seed,
    pub early: Option<EarlyEnd>,
}

/// Why a run ended before its rules ended it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EarlyEnd {
    Ended(Seat),
    Left(Seat),
    Garbled(Seat),
    Disagreed,
    /// By the host, for everyone.
    Stopped,
    /// The room is gone, or has gone on without this machine.
    CutOff,
}
