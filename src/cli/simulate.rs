//! `oraksil simulate`: computer players on the rules that people play by.

mod batch;
mod blackjack;
mod invasion;
mod mukjjippa;
mod shooter;

use std::path::PathBuf;

use self::batch::Batch;
use super::chart::BETTING_LEVELS;
use super::values::choice_parser;
use super::{Environment, Failure, entropy, level_parser, number_parser, seed_parser};
use crate::engine::Level;
use crate::games::invasion::bot::Pilot;

#[derive(clap::Subcommand)]
pub enum Arguments {
    Shooter(Batch),
    Invasion {
        #[command(flatten)]
        batch: Batch,
        #[arg(long, default_value = "regular", value_parser = choice_parser::<Pilot>())]
        pilot: Pilot,
    },
    Blackjack {
        #[arg(long, default_value = "2", value_parser = level_parser(BETTING_LEVELS))]
        level: Level,
        #[arg(long, value_name = "N", default_value_t = 10_000_000)]
        #[arg(value_parser = number_parser(1..=u64::MAX))]
        rounds: u64,
        #[arg(long, value_name = "N", value_parser = seed_parser())]
        seed: Option<u64>,
    },
    Mukjjippa {
        #[arg(long, value_name = "FILE")]
        throws: PathBuf,
        #[arg(long, value_name = "FILE")]
        fit: Option<PathBuf>,
    },
}

impl Arguments {
    pub fn run(self, environment: &Environment) -> Result<(), Failure> {
        match self {
            Self::Shooter(batch) => shooter::run(environment, &batch),
            Self::Invasion { batch, pilot } => invasion::run(environment, &batch, pilot),
            Self::Blackjack {
                level,
                rounds,
                seed,
            } => blackjack::run(environment, level, rounds, seed.unwrap_or_else(entropy)),
            Self::Mukjjippa { throws, fit } => mukjjippa::run(&throws, fit.as_deref()),
        }
    }
}
