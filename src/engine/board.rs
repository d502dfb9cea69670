//! Which of a game's scoreboards a run belongs on.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

use super::Level;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Board {
    Level(Level),
    Versus,
    /// A mode that the game declares, by its id.
    Mode(Cow<'static, str>),
    /// A stage that comes with the game, by its id.
    Stage(Cow<'static, str>),
    /// A player's stage. Editing it starts a new board.
    Own {
        name: String,
        fingerprint: u32,
    },
    Daily(String),
}

impl Board {
    pub fn daily(date: Date) -> Self {
        Self::Daily(date.to_string())
    }

    /// The day of a daily board.
    pub fn date(&self) -> Option<Date> {
        let Self::Daily(text) = self else { return None };
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
    }
}
