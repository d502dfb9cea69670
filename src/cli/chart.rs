//! `oraksil chart`.

use super::{Environment, Failure, level_parser, number_parser, print};
use crate::engine::Level;
use crate::games::blackjack::rules::{Decks, House};
use crate::games::blackjack::{Blackjack, chart_text};

pub const BETTING_LEVELS: &[Level] = &[Level::Two, Level::Three];

/// Which table a question is about.
#[derive(clap::Args)]
pub struct Table {
    #[arg(long, default_value = "2", value_parser = level_parser(BETTING_LEVELS))]
    level: Level,
    #[arg(long, value_name = "N", value_parser = number_parser(1..=Decks::MOST.get().into()))]
    decks: Option<u64>,
}

impl Table {
    pub fn house(&self, environment: &Environment) -> House {
        let settings = environment.config.settings::<Blackjack>();
        let house = settings.stakes(self.level).house;
        let decks = self.decks.and_then(|decks| Decks::new(decks as u32));
        House {
            decks: decks.unwrap_or(house.decks),
            ..house
        }
    }
}

pub fn run(table: &Table, environment: &Environment) -> Result<(), Failure> {
    Ok(print(&chart_text(
        &table.house(environment),
        environment.language,
    ))?)
}
