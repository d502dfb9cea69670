//! The list of games.

use crate::config::TomlFile;
use crate::game::{Cabinet, Catalog};
use crate::games::{blackjack, duel, invasion, mukjjippa, shooter};

pub static CATALOG: Catalog = Catalog {
    cabinets: &[
        Cabinet::of::<shooter::Shooter>(),
        Cabinet::of::<mukjjippa::Mukjjippa>(),
        Cabinet::of::<blackjack::Blackjack>(),
        Cabinet::of::<invasion::Invasion>(),
        Cabinet::of::<duel::Duel>(),
    ],
    defaults: TomlFile {
        name: "config.toml",
        text: include_str!("../config.toml"),
    },
};
