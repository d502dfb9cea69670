//! What machines tell each other in the course of a run. Commands are written as in a recording.

use serde::{Deserialize, Serialize};

use super::link::Channel;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RunMessage {
    /// The rollback library's own.
    Inputs(Vec<u8>),
    /// The sender is looking at a menu or the help, or is back.
    Away(bool),
    /// The next in a series that both sides make at the same steps.
    Checksum(u64),
    /// The hash of a salt and a move.
    Sealed([u8; 32]),
    Opened {
        salt: [u8; 32],
        command: String,
    },
    /// A move in the open.
    Move {
        step: u32,
        command: String,
    },
    /// A step that the host has played. What is seen is cut to `kept` bytes, and goes on with `seen`.
    Dealt {
        command: String,
        is_stand_in: bool,
        kept: usize,
        seen: String,
    },
    /// The host's last word, once the seed no longer matters.
    Seed(u64),
    /// A guest's last word at a table.
    Leaving,
    /// The last word between two.
    End {
        steps: u32,
        checksum: u64,
        /// The latest steps' commands, which may not all have arrived.
        latest: Vec<[u16; 2]>,
    },
}

impl RunMessage {
    pub fn channel(&self) -> Channel {
        match self {
            Self::Inputs(_) => Channel::Unreliable,
            _ => Channel::Reliable,
        }
    }
}
