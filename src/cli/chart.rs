//! `oraksil chart`.

use super::values::mode_of_parser;
use super::{Environment, Failure, level_parser, number_parser, print};
use crate::engine::Level;
use crate::game::Game;
use crate::games::blackjack::rules::{Decks, House};
use crate::games::blackjack::{Blackjack, chart_text};
use crate::text::msg;

pub const BETTING_LEVELS: &[Level] = &[Level::Two, Level::Three];

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    table: Table,
    #[arg(long, value_parser = mode_of_parser(Blackjack::INFO.modes))]
    mode: Option<&'static str>,
}

/// Which table a question is about.
#[derive(clap::Args)]
pub struct Table {
    #[arg(long, value_parser = level_parser(BETTING_LEVELS))]
    level: Option<Level>,
    #[arg(long, value_name = "N", value_parser = number_parser(1..=Decks::MOST.get().into()))]
    decks: Option<u64>,
}

impl Table {
    pub fn house(&self, environment: &Environment) -> House {
        let settings = environment.config.settings::<Blackjack>();
        self.with_decks(settings.stakes(self.level.unwrap_or(Level::Two)).house)
    }

    fn with_decks(&self, house: House) -> House {
        let decks = self.decks.and_then(|decks| Decks::new(decks as u32));
        House {
            decks: decks.unwrap_or(house.decks),
            ..house
        }
    }
}

impl Arguments {
    pub fn run(self, environment: &Environment) -> Result<(), Failure> {
        let practice = || environment.config.settings::<Blackjack>().practice().house;
        let house = match (self.mode, self.table.level) {
            (Some(mode), Some(_)) => {
                return Err(Failure::Refused(msg!(cli.mode_has_no_levels, mode = mode)));
            }
            (Some(_), None) => self.table.with_decks(practice()),
            (None, _) => self.table.house(environment),
        };
        Ok(print(&chart_text(&house, environment.language))?)
    }
}
