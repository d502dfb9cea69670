//! The command line.

mod chart;
mod config;
mod console;
mod drill;
mod environment;
mod export;
mod manual;
mod mistakes;
mod odds;
mod output;
mod play;
mod replay;
mod room;
mod scores;
mod serve;
mod simulate;
mod stats;
mod usage;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::environment::{Environment, entropy};
use self::output::{complain, explain, print, quoted, report};
use self::values::{
    game_parser, language_parser, level_parser, mode_parser, number_parser, seed_parser,
};
use crate::app::Opening;
use crate::catalog::CATALOG;
use crate::terminal;
use crate::text::{Language, Message};

// What `--help` says of each command and argument is in the locales, under [command_line].
#[derive(Parser)]
#[command(name = "oraksil", bin_name = "oraksil", version)]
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
    Host(room::Host),
    Join(room::Join),
    Serve(serve::Arguments),
    Drill(drill::Arguments),
    Scores(scores::Arguments),
    Stats,
    Replay(replay::Arguments),
    Odds(odds::Arguments),
    Chart(chart::Arguments),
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

impl Arguments {
    /// Prints the help or the mistake, if that is what the command line comes to.
    pub fn read() -> Result<Self, ExitCode> {
        let words: Vec<OsString> = std::env::args_os().collect();
        let error = match Self::definition().try_get_matches_from(&words) {
            Ok(found) => return Self::from_arg_matches(&found).map_err(|error| error.exit()),
            Err(error) => error,
        };
        let language = Self::skim(&words).language();
        if let ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion = error.kind()
        {
            let described = usage::describe(Self::definition(), language);
            described
                .try_get_matches_from(&words)
                .err()
                .unwrap_or(error)
                .exit()
        }
        complain(language, &mistakes::explain(&error));
        Err(ExitCode::from(2))
    }

    /// `simulate` takes the games' other names too.
    fn definition() -> clap::Command {
        let with_names = |game: clap::Command| match CATALOG.cabinet(game.get_name()) {
            Ok(cabinet) => game.alias(Language::Korean.get(cabinet.words.name)),
            Err(_) => game,
        };
        Self::command().mut_subcommand("simulate", |simulate| simulate.mut_subcommands(with_names))
    }

    /// The options that hold everywhere, from a command line that cannot be run. clap would stop
    /// at the first mistake.
    fn skim(words: &[OsString]) -> Self {
        let value_of = |option: &str| {
            let after = words.windows(2).find(|pair| pair[0] == option);
            let joined = || {
                let mut texts = words.iter().filter_map(|word| word.to_str());
                texts.find_map(|text| text.strip_prefix(option)?.strip_prefix('='))
            };
            after
                .map(|pair| pair[1].clone())
                .or_else(|| joined().map(OsString::from))
        };
        let language = |name: OsString| language_parser().find(&name);
        Self {
            command: None,
            lang: value_of("--lang").and_then(language),
            config_file: value_of("--config").map(PathBuf::from),
            data_dir: None,
        }
    }

    /// A wrong config is passed over, since help must come whatever state that is in.
    fn language(&self) -> Language {
        let configured = || Some(Environment::read(self).ok()?.language);
        self.lang
            .or_else(configured)
            .unwrap_or_else(|| terminal::detect().language)
    }

    pub fn run(self) -> ExitCode {
        terminal::signals::outlast_size_limit();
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
            let environment = Environment::read(&self).map_err(Failure::Refused)?;
            *language = environment.language;
            for warning in &environment.warnings {
                complain(environment.language, warning);
            }
            Ok::<_, Failure>(environment)
        };
        match command {
            None => environment()?.open_screen(Opening::Lobby, None).map(drop),
            Some(Command::Play(arguments)) => arguments.run(environment()?),
            Some(Command::Host(arguments)) => arguments.run(environment()?),
            Some(Command::Join(arguments)) => arguments.run(environment()?),
            Some(Command::Serve(arguments)) => arguments.run(environment()?),
            Some(Command::Drill(arguments)) => arguments.run(environment()?),
            Some(Command::Scores(arguments)) => arguments.run(environment()?),
            Some(Command::Stats) => stats::run(environment()?),
            Some(Command::Replay(arguments)) => arguments.run(environment()?),
            Some(Command::Odds(arguments)) => arguments.run(&environment()?),
            Some(Command::Chart(arguments)) => arguments.run(&environment()?),
            Some(Command::Simulate(arguments)) => arguments.run(&environment()?),
            Some(Command::Config(arguments)) => arguments.run(environment),
            Some(Command::Completions { shell }) => manual::completions(shell, self.language()),
            Some(Command::Man) => manual::page(self.language()),
        }
    }
}
