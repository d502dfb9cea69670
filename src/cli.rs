//! The command line.

mod config;
mod console;
mod manual;
mod odds;
mod play;
mod progress;
mod replay;
mod scores;
mod simulate;
mod usage;

use std::io::{
    IsTerminal, Write, {self},
};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use rand::TryRng;
use strum::VariantArray;
use time::UtcDateTime;

use crate::app::{App, Context, Opening};
use crate::catalog::CATALOG;
use crate::engine::{Choice, Level};
use crate::session::{Cabinet, Config};
use crate::store::{
    Paths, Store, {self},
};
use crate::terminal;
use crate::text::{Language, Message, msg};
use crate::ui::interface::Abilities;

// What `--help` says of each command and argument is in the locales, under [command_line].
#[derive(Parser)]
#[command(name = "oraksil", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_parser = language_parser())]
    lang: Option<Language>,
    #[arg(long = "config", global = true, value_name = "FILE")]
    config_file: Option<PathBuf>,
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    Scores(scores::Arguments),
    Replay(replay::Arguments),
    Odds(odds::Arguments),
    #[command(subcommand)]
    Simulate(simulate::Arguments),
    Config(config::Arguments),
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

/// Why a command did not do its work.
enum Failure {
    /// Status 1.
    Failed(Message),
    /// Status 2: the arguments or a file that they name are wrong.
    Refused(Message),
}

impl Failure {
    fn refused(problem: impl Into<Message>) -> Self {
        Self::Refused(problem.into())
    }
}

impl<E: Into<Message>> From<E> for Failure {
    fn from(problem: E) -> Self {
        Self::Failed(problem.into())
    }
}

/// What every command starts from.
struct Environment {
    config: Config,
    defaults: Config,
    paths: Paths,
    abilities: Abilities,
    language: Language,
    warnings: Vec<Message>,
}

impl Arguments {
    /// Exits with help or an error if that is what the command line comes to.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            let described = usage::describe(Self::command(), Self::skim().language());
            described.try_get_matches().err().unwrap_or(error).exit()
        })
    }

    /// The options that hold everywhere, from a command line that cannot be run.
    fn skim() -> Self {
        let words = std::env::args_os()
            .filter(|word| !["help", "--help", "-h"].iter().any(|help| word == help));
        let found = Self::command()
            .ignore_errors(true)
            .try_get_matches_from(words)
            .unwrap_or_default();
        Self {
            command: None,
            lang: found.try_get_one("lang").ok().flatten().copied(),
            config_file: found.try_get_one("config_file").ok().flatten().cloned(),
            data_dir: None,
        }
    }

    /// A wrong config is passed over, since help must come whatever state that is in.
    fn language(&self) -> Language {
        let configured = || Some(self.environment().ok()?.language);
        self.lang
            .or_else(configured)
            .unwrap_or_else(|| terminal::detect().language)
    }

    pub fn run(self) -> ExitCode {
        let mut language = self.lang.unwrap_or_else(|| terminal::detect().language);
        let (status, message) = match self.dispatch(&mut language) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(Failure::Failed(message)) => (1, message),
            Err(Failure::Refused(message)) => (2, message),
        };
        complain(language, &message);
        ExitCode::from(status)
    }

    /// Sets `language` as soon as the config has had its say.
    fn dispatch(mut self, language: &mut Language) -> Result<(), Failure> {
        let command = self.command.take();
        let mut environment = || {
            let environment = self.environment().map_err(Failure::Refused)?;
            *language = environment.language;
            for warning in &environment.warnings {
                complain(environment.language, warning);
            }
            Ok::<_, Failure>(environment)
        };
        match command {
            None => environment()?.open_screen(Opening::Lobby, None),
            Some(Command::Play(arguments)) => arguments.run(environment()?),
            Some(Command::Scores(arguments)) => arguments.run(environment()?),
            Some(Command::Replay(arguments)) => arguments.run(environment()?),
            Some(Command::Odds(arguments)) => arguments.run(&environment()?),
            Some(Command::Simulate(arguments)) => arguments.run(&environment()?),
            Some(Command::Config(arguments)) => arguments.run(environment),
            Some(Command::Completions { shell }) => manual::completions(shell, self.language()),
            Some(Command::Man) => manual::page(self.language()),
        }
    }

    fn environment(&self) -> Result<Environment, Message> {
        let paths = Paths::new(self.config_file.clone(), self.data_dir.clone())?;
        let defaults = Config::built_in(&CATALOG)?;
        let abilities = terminal::detect();
        let mut warnings = Vec::new();
        let has_file = self.config_file.is_some() || paths.config.exists();
        let mut config = if has_file {
            store::read_config(&CATALOG, &paths.config, &mut warnings)?
        } else {
            defaults.clone()
        };
        config.interface.language = self.lang.map_or(config.interface.language, Into::into);
        Ok(Environment {
            language: config.interface.language.or(abilities.language),
            config,
            defaults,
            paths,
            abilities,
            warnings,
        })
    }
}

impl Environment {
    /// Runs the full-screen app. `copy` is where `--record` wants the run.
    fn open_screen(self, opening: Opening, copy: Option<PathBuf>) -> Result<(), Failure> {
        let mut store = Store::new(&CATALOG, self.paths, copy);
        let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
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
        for problem in store.take_problems().into_iter().map(Message::from) {
            complain(self.language, &problem);
            context.warn(problem);
        }
        for warning in self.warnings {
            context.warn(warning);
        }
        let app = App::new(context, opening)?;
        if !has_terminal {
            return Err(msg!(cli.no_terminal).into());
        }
        let late_problems = crate::runtime::run(app, store)
            .map_err(|error| msg!(cli.terminal_failed, cause = error))?;
        for problem in &late_problems {
            complain(self.language, problem);
        }
        Ok(())
    }
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    let names = Language::VARIANTS.iter().map(|language| language.name());
    PossibleValuesParser::new(names)
        .try_map(|name| Language::named(&name).ok_or("unknown language"))
}

fn game_parser() -> impl TypedValueParser<Value = &'static Cabinet> {
    PossibleValuesParser::new(CATALOG.cabinets.iter().map(|cabinet| cabinet.id))
        .try_map(|id| CATALOG.cabinet(&id).map_err(|_| "unknown game"))
}

fn level_parser(levels: &'static [Level]) -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(levels.iter().map(|level| level.digit())).try_map(|digit| {
        digit
            .chars()
            .next()
            .and_then(Level::from_digit)
            .ok_or("unknown level")
    })
}

fn entropy() -> u64 {
    rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or_else(|_| UtcDateTime::now().unix_timestamp_nanos() as u64)
}

/// Unlike `print!`, it does not panic on a closed pipe.
fn print(text: &str) -> Result<(), Message> {
    let mut output = io::stdout().lock();
    output
        .write_all(text.as_bytes())
        .and_then(|()| output.flush())
        .map_err(|error| msg!(cli.cannot_print, cause = error))
}

fn complain(language: Language, message: &Message) {
    // If standard error has gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "oraksil: {}", language.say(message));
}

/// Prints `name = value` lines that parse as TOML.
fn report(figures: &[(&str, String)]) -> Result<(), Failure> {
    Ok(print(
        &figures
            .iter()
            .map(|(name, value)| format!("{name} = {value}\n"))
            .collect::<String>(),
    )?)
}

fn quoted(text: &str) -> String {
    toml::Value::from(crate::text::printable(text)).to_string()
}
