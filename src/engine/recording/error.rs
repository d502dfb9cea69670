//! Why a recording cannot be played.

use super::MOST_HEADER_BYTES;
use crate::engine::NewerVersion;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum RecordingError {
    NoHeader,
    HeaderTooLarge,
    BadHeader(Message),
    /// The line of the log, from 1.
    BadCommand(usize),
    CutShort {
        found: u32,
        expected: u32,
    },
    TooLong,
    UnknownGame(String),
    NewerFormat(NewerVersion),
    NewerRuleset {
        found: u32,
        known: u32,
    },
    /// A key that these rules do not have. Playing without it would be another game.
    NewerSetup(String),
}

impl RecordingError {
    /// Whether a later release may well play it, so that it must be left alone.
    pub fn is_from_later_release(&self) -> bool {
        matches!(
            self,
            Self::UnknownGame(_)
                | Self::NewerFormat(_)
                | Self::NewerRuleset { .. }
                | Self::NewerSetup(_)
        )
    }
}

impl From<toml::de::Error> for RecordingError {
    fn from(error: toml::de::Error) -> Self {
        Self::BadHeader(Message::verbatim(error.message()))
    }
}

impl From<RecordingError> for Message {
    fn from(error: RecordingError) -> Self {
        match error {
            RecordingError::NoHeader => msg!(recording.no_header),
            RecordingError::HeaderTooLarge => {
                msg!(recording.header_too_large, limit = MOST_HEADER_BYTES >> 10)
            }
            RecordingError::BadHeader(cause) => msg!(recording.damaged, cause = cause),
            RecordingError::BadCommand(line) => msg!(recording.bad_command, number = line),
            RecordingError::CutShort { found, expected } => {
                msg!(recording.cut_short, found = found, expected = expected)
            }
            RecordingError::TooLong => msg!(recording.too_long),
            RecordingError::UnknownGame(game) => msg!(recording.unknown_game, game = game),
            RecordingError::NewerSetup(key) => msg!(recording.newer_setup, key = key),
            RecordingError::NewerFormat(newer) => newer.into(),
            RecordingError::NewerRuleset { found, known } => {
                msg!(recording.newer_ruleset, found = found, known = known)
            }
        }
    }
}
