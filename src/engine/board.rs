//! The three levels, and which of a game's scoreboards a run belongs on.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use time::Date;
use time::format_description::well_known::Iso8601;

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
    /// Where the runs that no scoreboard shows are filed, so that they are kept like any other.
    Unranked,
}

impl Board {
    pub fn daily(date: Date) -> Self {
        Self::Daily(date.to_string())
    }

    /// Together they tell it from every other board.
    pub fn kind_and_name(&self) -> (&'static str, String) {
        match self {
            Self::Level(level) => ("level", level.digit().to_owned()),
            Self::Versus => ("versus", String::new()),
            Self::Mode(id) => ("mode", id.to_string()),
            Self::Stage(id) => ("stage", id.to_string()),
            Self::Own { name, fingerprint } => ("own", format!("{fingerprint} {name}")),
            Self::Daily(date) => ("daily", date.clone()),
            Self::Unranked => ("unranked", String::new()),
        }
    }

    /// The day of a daily board.
    pub fn date(&self) -> Option<Date> {
        let Self::Daily(text) = self else { return None };
        Date::parse(text, &Iso8601::DATE).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Level {
    One = 1,
    Two,
    Three,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn index(self) -> usize {
        self as usize - 1
    }

    pub fn digit(self) -> &'static str {
        ["1", "2", "3"][self.index()]
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::try_from(digit.to_digit(10)? as u8).ok()
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL
            .into_iter()
            .find(|&level| level as u8 == number)
            .ok_or("expected level 1, 2 or 3")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level as u8
    }
}
