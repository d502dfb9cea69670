//! Which of a game's scoreboards a run belongs on.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use time::Date;
use time::format_description::well_known::Iso8601;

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
