//! What every command starts from, and the way from there to the full screen.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use rand::TryRng;
use time::UtcDateTime;

use super::output::try_print;
use super::{Arguments, Failure, complain};
use crate::app::hall_message::Visitor;
use crate::app::{App, Context, Opening};
use crate::catalog::CATALOG;
use crate::config::Config;
use crate::engine::recording::RecordingError;
use crate::runtime::hall_link::HallLink;
use crate::store::{self, Paths, Store};
use crate::text::{Language, Message, msg};
use crate::ui::interface::Abilities;
use crate::{runtime, terminal};

pub struct Environment {
    pub config: Config,
    pub defaults: Config,
    pub paths: Paths,
    pub abilities: Abilities,
    pub language: Language,
    pub warnings: Vec<Message>,
    /// In the process of a hall's visitor.
    pub hall: Option<(Visitor, HallLink)>,
}

impl Environment {
    pub fn read(arguments: &Arguments) -> Result<Self, Message> {
        let paths = Paths::new(arguments.config_file.clone(), arguments.data_dir.clone())?;
        let defaults = Config::built_in(&CATALOG)?;
        let abilities = terminal::detect();
        let mut warnings = Vec::new();
        let has_file = arguments.config_file.is_some() || paths.config.exists();
        let mut config = if has_file {
            store::read_config(&CATALOG, &paths.config, &mut warnings)?
        } else {
            defaults.clone()
        };
        config.interface.language = arguments.lang.map_or(config.interface.language, Into::into);
        Ok(Self {
            language: config.interface.language.or(abilities.language),
            config,
            defaults,
            paths,
            abilities,
            warnings,
            hall: None,
        })
    }

    /// Runs the full-screen app. `copy` is where `--record` wants the run. Returns why the
    /// recording that it was to show cannot be played, if so.
    pub fn open_screen(
        self,
        opening: Opening,
        copy: Option<PathBuf>,
    ) -> Result<Option<RecordingError>, Failure> {
        let mut store = Store::new(&CATALOG, self.paths, copy);
        let has_terminal =
            io::stdin().is_terminal() && io::stdout().is_terminal() && !terminal::is_dumb();
        let library = if has_terminal {
            store.library()
        } else {
            store::Library::default()
        };
        let mut context = Context::new(
            &CATALOG,
            self.config,
            self.defaults,
            self.abilities,
            library,
            UtcDateTime::now(),
            entropy(),
        );
        let (visitor, hall) = self.hall.unzip();
        if let Some(visitor) = visitor {
            context.enter_hall(visitor);
        }
        for problem in store.take_problems().into_iter().map(Message::from) {
            complain(self.language, &problem);
            context.warn(if hall.is_some() {
                msg!(hall.cannot_read)
            } else {
                problem
            });
        }
        for warning in self.warnings {
            context.warn(warning);
        }
        let mut app = App::new(context, opening);
        if app.has_quit() {
            return Ok(app.into_failure());
        }
        if !has_terminal {
            return Err(msg!(cli.no_terminal).into());
        }
        let late_problems = runtime::run(&mut app, store, hall)
            .map_err(|error| msg!(cli.terminal_failed, cause = error))?;
        for problem in &late_problems.messages {
            complain(self.language, problem);
        }
        if let Some(line) = app.line_to_share() {
            // The terminal may have gone.
            let _ = try_print(&format!("{line}\n"));
        }
        if !late_problems.is_all_saved {
            return Err(msg!(file.unsaved).into());
        }
        Ok(app.into_failure())
    }
}

pub fn entropy() -> u64 {
    rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or_else(|_| UtcDateTime::now().unix_timestamp_nanos() as u64)
}
