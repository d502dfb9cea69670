//! The game that a room's host has picked.

use serde::{Deserialize, Serialize};

use crate::config::Config;
use crate::engine::Level;
use crate::game::{Cabinet, Catalog, Launch, Scoreboard, Seating, Selection};
use crate::goals::Career;

#[derive(Clone, Copy)]
pub struct Pick {
    pub cabinet: &'static Cabinet,
    pub seating: Seating,
    pub level: Level,
    pub is_variant: bool,
}

/// The same as it is sent and saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub game: String,
    level: char,
    is_variant: bool,
}

impl Pick {
    pub fn of(cabinet: &'static Cabinet, level: Level) -> Option<Self> {
        Some(Self {
            cabinet,
            seating: cabinet.seating?,
            level,
            is_variant: false,
        })
    }

    pub fn all(catalog: &'static Catalog) -> Vec<Self> {
        let cabinets = catalog.cabinets.iter();
        cabinets
            .filter_map(|cabinet| Self::of(cabinet, Level::One))
            .collect()
    }

    pub fn read(choice: &Choice, catalog: &'static Catalog) -> Option<Self> {
        let cabinet = catalog.cabinet(&choice.game).ok()?;
        Some(Self {
            is_variant: choice.is_variant,
            ..Self::of(cabinet, Level::from_digit(choice.level)?)?
        })
    }

    pub fn choice(self) -> Choice {
        Choice {
            game: self.cabinet.id.to_owned(),
            level: self.level.digit().parse().expect("a level is one digit"),
            is_variant: self.is_variant,
        }
    }

    fn selection(self) -> Selection {
        self.seating.selection(self.level, self.is_variant)
    }

    /// By the host's settings, and with what the host has earned.
    pub fn launch(self, config: &Config, career: &Career) -> Launch {
        let mut launch = Launch::new(self.cabinet, self.selection(), config).equipped(career);
        if self.is_variant {
            self.seating.vary(self.level, &mut launch.setup);
        }
        launch
    }

    pub fn with_setup(self, setup: toml::Table) -> Launch {
        Launch::of(
            Scoreboard::new(self.cabinet, self.selection().board()),
            setup,
        )
    }
}
