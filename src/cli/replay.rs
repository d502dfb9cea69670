//! `oraksil replay`.

use std::path::PathBuf;

use super::{Environment, Failure, quoted, report};
use crate::app::Opening;
use crate::catalog::CATALOG;
use crate::engine::Choice;
use crate::engine::recording::{Header, RecordingError};
use crate::store::{self, StoreError};
use crate::text::{Message, msg};

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(long)]
    check: bool,
}

impl Arguments {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let recording = store::read_recording(&self.file)?;

        let recorded = &recording.header;
        let in_file = |error: RecordingError| StoreError::in_recording(&self.file, error);
        let game = CATALOG.cabinet(&recorded.game).map_err(in_file)?.game;
        let played = game.check(&recording).map_err(in_file)?;
        if !self.check {
            return environment.open_screen(Opening::Replay(Box::new(recording)), None);
        }
        let is_as_recorded = played == *recorded;
        let is_fair = is_as_recorded
            && played.assists.is_empty()
            && game.has_own_setup(&played, &environment.defaults);
        report(&[
            ("game", quoted(&played.game)),
            ("score", played.score.to_string()),
            ("outcome", quoted(played.outcome.name())),
            ("fair", is_fair.to_string()),
        ])?;
        if is_as_recorded {
            return Ok(());
        }
        Err(StoreError::damaged(&self.file, difference(&played, recorded)).into())
    }
}

fn difference(played: &Header, recorded: &Header) -> Message {
    if (played.score, played.outcome) == (recorded.score, recorded.outcome) {
        return msg!(recording.header_differs);
    }
    msg!(
        recording.differs,
        score = played.score,
        outcome = played.outcome.name(),
        recorded_score = recorded.score,
        recorded_outcome = recorded.outcome.name()
    )
}
