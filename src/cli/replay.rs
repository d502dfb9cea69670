//! `oraksil replay`.

use std::collections::BTreeSet;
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

        let in_file = |error: RecordingError| StoreError::in_recording(&self.file, error);
        if !self.check {
            let failure = environment.open_screen(Opening::Replay(Box::new(recording)), None)?;
            return failure.map_or(Ok(()), |error| Err(in_file(error).into()));
        }
        let recorded = &recording.header;
        let game = CATALOG.cabinet(&recorded.game).map_err(in_file)?.game;
        let result = game.play_through(&recording).map_err(in_file)?;
        let played = result.header_beside(recorded);
        let is_as_recorded = played == *recorded;
        let is_fair = is_as_recorded
            && played.assists.is_empty()
            && !result.standing.has_changed_rules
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

/// Names each key of the header that playing does not bear out.
fn difference(played: &Header, recorded: &Header) -> Message {
    let [played, recorded] = [played, recorded].map(Header::to_table);
    let keys: BTreeSet<&String> = played.keys().chain(recorded.keys()).collect();
    let lines = |header: &toml::Table| {
        let differing = keys
            .iter()
            .filter(|&&key| played.get(key) != recorded.get(key));
        let line = |key: &&String| match header.get(*key) {
            Some(value) => format!("{key} = {value}"),
            None => format!("{key} = -"),
        };
        differing.map(line).collect::<Vec<String>>().join(", ")
    };
    msg!(
        recording.differs,
        played = lines(&played),
        recorded = lines(&recorded)
    )
}
