//! `oraksil simulate`: computer players on the rules that people play by.

mod batch;
mod blackjack;
mod invasion;
mod mukjjippa;
mod shooter;

use std::path::PathBuf;

use self::batch::Batch;
use super::values::{choice_parser, ship_parser};
use super::{Environment, Failure};
use crate::games::invasion::bot::Pilot;
use crate::goals::Ship;

#[derive(clap::Subcommand)]
pub enum Arguments {
    Shooter(Batch),
    Invasion {
        #[command(flatten)]
        batch: Batch,
        #[arg(long, default_value = "regular", value_parser = choice_parser::<Pilot>())]
        pilot: Pilot,
        #[arg(long, value_name = "NAME", value_parser = ship_parser())]
        ship: Option<&'static Ship>,
    },
    Blackjack(blackjack::Arguments),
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
            Self::Invasion { batch, pilot, ship } => {
                invasion::run(environment, &batch, pilot, ship)
            }
            Self::Blackjack(arguments) => arguments.run(environment),
            Self::Mukjjippa { throws, fit } => mukjjippa::run(&throws, fit.as_deref()),
        }
    }
}
