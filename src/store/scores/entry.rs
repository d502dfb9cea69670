//! A finished run as the scores keep it, and the board that it is filed under.

use std::borrow::Cow;
use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::recording::{Assist, Header, RunId};
use crate::engine::{Board, Ruleset};
use crate::game::{Catalog, Scoreboard};

/// Names a scoreboard, even one of a game that this release does not have.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoardKey {
    pub game: Cow<'static, str>,
    #[serde(
        rename = "revision",
        default,
        skip_serializing_if = "Ruleset::is_first"
    )]
    pub ruleset: Ruleset,
    pub board: Board,
}

impl BoardKey {
    /// Whether it is one of the few boards that its game declares. There is no end to the others,
    /// so they are read only when they are wanted.
    pub fn is_declared(&self) -> bool {
        !matches!(self.board, Board::Daily(_) | Board::Own { .. })
    }

    /// Sorts as the lobby does, with today's rules first, and the days last from the newest back.
    pub fn place_in(&self, catalog: &Catalog) -> impl Ord + use<> {
        let game = catalog
            .cabinets
            .iter()
            .position(|cabinet| cabinet.id == self.game);
        let day = self.board.date();
        (
            game,
            Reverse(self.ruleset),
            day.is_some(),
            Reverse(day),
            self.board.clone(),
        )
    }

    pub fn scoreboard(&self, catalog: &Catalog) -> Option<Scoreboard> {
        Some(Scoreboard {
            cabinet: catalog.cabinet(&self.game).ok()?,
            ruleset: self.ruleset,
            board: self.board.clone(),
        })
    }
}

impl From<&Scoreboard> for BoardKey {
    fn from(scoreboard: &Scoreboard) -> Self {
        Self {
            game: scoreboard.cabinet.id.into(),
            ruleset: scoreboard.ruleset,
            board: scoreboard.board.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: RunId,
    pub score: i64,
    #[serde(flatten)]
    pub details: Details,
}

/// What not every run has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Details {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assists: Vec<Assist>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    pub scorer: Option<String>,
}

impl Entry {
    pub fn is_assisted(&self) -> bool {
        !self.details.assists.is_empty()
    }

    /// Takes the place of the newest run that had names, if this is now that run.
    pub fn keep_if_last_named(&self, last: &mut Option<Self>) {
        let is_newer = last.as_ref().is_none_or(|last| last.id < self.id);
        if is_newer && !self.details.players.is_empty() {
            *last = Some(self.clone());
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FiledRun {
    #[serde(flatten)]
    pub key: BoardKey,
    #[serde(flatten)]
    pub entry: Entry,
}

impl From<&Header> for FiledRun {
    fn from(header: &Header) -> Self {
        Self {
            key: BoardKey {
                game: header.game.clone().into(),
                ruleset: header.ruleset,
                board: if header.unranked {
                    Board::Unranked
                } else {
                    header.board.clone()
                },
            },
            entry: Entry {
                id: header.id.clone(),
                score: header.score,
                details: Details {
                    assists: header.assists.clone(),
                    players: header.players.clone(),
                    scorer: header.scorer.clone(),
                },
            },
        }
    }
}
