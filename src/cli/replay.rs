//! `oraksil replay`.

use std::path::PathBuf;

use super::{Environment, Failure, quoted, report};
use crate::app::Opening;
use crate::catalog::CATALOG;
use crate::engine::Choice;
use crate::store::{
    StoreError, {self},
};
use crate::text::msg;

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
        let played = CATALOG
            .cabinet(&recorded.game)
            .and_then(|cabinet| cabinet.game.check(&recording))
            .map_err(|error| StoreError::in_recording(&self.file, error))?;
        if !self.check {
            return environment.open_screen(Opening::Replay(Box::new(recording)), None);
        }
        report(&[
            ("game", quoted(&played.game)),
            ("score", played.score.to_string()),
            ("outcome", quoted(played.outcome.name())),
        ])?;
        if played != *recorded {
            let problem = msg!(
                "recording.differs",
                score = played.score,
                outcome = played.outcome.name(),
                recorded_score = recorded.score,
                recorded_outcome = recorded.outcome.name()
            );
            return Err(StoreError::damaged(&self.file, problem).into());
        }
        Ok(())
    }
}
