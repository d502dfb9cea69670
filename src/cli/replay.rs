//! `oraksil replay`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::export::{Export, time};
use super::values::time_parser;
use super::{Environment, Failure, quoted, report};
use crate::app::Opening;
use crate::catalog::CATALOG;
use crate::clip::Film;
use crate::config::interface::GlyphSetting;
use crate::engine::Choice;
use crate::engine::recording::{Header, Recording, RecordingError};
use crate::play::Gauge;
use crate::store::{self, StoreError};
use crate::text::{Message, msg};
use crate::ui::interface::Interface;

/// clap lets a requirement go when what is required conflicts with another argument.
const OTHER_USES: [&str; 3] = ["check", "race", "take_over"];

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(long, group = "use")]
    check: bool,
    #[arg(long, group = "use", value_name = "CLIP")]
    export: Option<PathBuf>,
    #[arg(long, requires = "export", conflicts_with_all = OTHER_USES, value_name = "M:SS", value_parser = time_parser)]
    from: Option<u32>,
    #[arg(long, requires = "export", conflicts_with_all = OTHER_USES, value_name = "M:SS", value_parser = time_parser)]
    to: Option<u32>,
    #[arg(long, group = "use")]
    race: bool,
    #[arg(long, group = "use", value_name = "M:SS", value_parser = time_parser)]
    take_over: Option<u32>,
}

impl Arguments {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let recording = store::read_recording(&self.file)?;
        if self.check {
            return self.check(&recording, &environment);
        }
        if let Some(path) = &self.export {
            let export = Export::new(path, self.from, self.to).map_err(Failure::Refused)?;
            return export.write(self.film(&recording, export.interface(&environment))?);
        }
        let opening = match self.take_over {
            Some(second) => {
                let steps = self.steps_before(second, &recording, &environment)?;
                Opening::SecondTry(Box::new(recording), steps)
            }
            None if self.race => {
                self.check_race(&recording)?;
                Opening::Race(Box::new(recording))
            }
            None => Opening::Replay(Box::new(recording)),
        };
        let failure = environment.open_screen(opening, None)?;
        failure.map_or(Ok(()), |error| Err(self.in_file(error).into()))
    }

    fn in_file(&self, error: RecordingError) -> StoreError {
        StoreError::in_recording(&self.file, error)
    }

    fn film(&self, recording: &Recording, interface: Interface) -> Result<Film, StoreError> {
        Film::open(&CATALOG, recording, interface, &Gauge::default())
            .map_err(|error| self.in_file(error))
    }

    fn check_race(&self, recording: &Recording) -> Result<(), Failure> {
        let in_file = |error: RecordingError| self.in_file(error);
        let cabinet = CATALOG.cabinet(&recording.header.game).map_err(in_file)?;
        if !cabinet.has_races {
            return Err(Failure::Refused(msg!(race.other_game)));
        }
        cabinet.game.play_through(recording).map_err(in_file)?;
        Ok(())
    }

    fn steps_before(
        &self,
        second: u32,
        recording: &Recording,
        environment: &Environment,
    ) -> Result<u32, Failure> {
        let interface = Film::interface(
            &environment.config,
            environment.abilities,
            GlyphSetting::Auto,
        );
        let outline = self.film(recording, interface)?.outline;
        let last = outline
            .seconds_before(recording.header.steps)
            .saturating_sub(1);
        let steps = outline.step_at(second).filter(|_| second <= last);
        steps.ok_or_else(|| {
            Failure::Refused(msg!(
                replay.too_late,
                time = time(second),
                last = time(last)
            ))
        })
    }

    fn check(&self, recording: &Recording, environment: &Environment) -> Result<(), Failure> {
        let in_file = |error: RecordingError| self.in_file(error);
        let recorded = &recording.header;
        let game = CATALOG.cabinet(&recorded.game).map_err(in_file)?.game;
        let result = game.play_through(recording).map_err(in_file)?;
        let played = result.header_beside(recorded);
        let is_as_recorded = played == *recorded;
        let is_fair = is_as_recorded
            && played.assists.is_empty()
            && !played.is_second_try()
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
