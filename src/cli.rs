//! The command line.

mod config;
mod console;
mod environment;
mod manual;
mod odds;
mod output;
mod play;
mod progress;
mod replay;
mod scores;
mod simulate;
mod usage;
mod values;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::environment::{Environment, entropy};
use self::output::{complain, print, quoted, report};
use self::values::{game_parser, language_parser, level_parser};
use crate::app::Opening;
use crate::terminal;
use crate::text::{Language, Message};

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
        let configured = || Some(Environment::read(self).ok()?.language);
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
            let environment = Environment::read(&self).map_err(Failure::Refused)?;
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
}
