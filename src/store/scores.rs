//! Every finished run, and how they rank.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use crate::catalog::CATALOG;
use crate::engine::recording::{Assist, Board, Header, RunId};
use crate::engine::{Level, NewerVersion};
use crate::games::shooter::Shooter;
use crate::session::{Cabinet, Game};
use crate::text::{Message, msg};

pub const VERSION: u32 = 1;
pub const PODIUM: usize = 5;
const HOUSE_SCORES: [i64; 2] = [999, 1];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: RunId,
    pub game: String,
    pub board: Board,
    pub score: i64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assists: Vec<Assist>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    pub scorer: Option<String>,
}

impl From<&Header> for Entry {
    fn from(header: &Header) -> Self {
        let Header { id, game, board, score, assists, players, scorer, .. } = header.clone();
        Self { id, game, board, score, assists, players, scorer }
    }
}

impl Entry {
    pub fn is_assisted(&self) -> bool {
        !self.assists.is_empty()
    }
}

/// A line of a scoreboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place<'a> {
    pub rank: usize,
    pub score: i64,
    /// None for a house score.
    pub run: Option<&'a Entry>,
}

impl Place<'_> {
    pub fn is_run(&self, id: &RunId) -> bool {
        self.run.is_some_and(|run| run.id == *id)
    }

    /// Who set it, or failing that when.
    pub fn label(&self) -> Message {
        match self.run {
            None => msg!("scores.house"),
            Some(run) => Message::verbatim(run.scorer.as_deref().unwrap_or(run.id.date())),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Scores {
    runs: Vec<Entry>,
}

#[derive(Debug, PartialEq)]
pub enum ScoresError {
    Newer(NewerVersion),
    Damaged(Message),
}

impl Scores {
    pub fn parse(text: &str) -> Result<Self, ScoresError> {
        let damaged = |error: toml::de::Error| ScoresError::Damaged(crate::engine::allowed::cause(&error));
        let table: toml::Table = text.parse().map_err(damaged)?;
        NewerVersion::check_table(&table, VERSION).map_err(ScoresError::Newer)?;
        table.try_into().map_err(damaged)
    }

    /// One array, so that a file cut short anywhere is no longer valid.
    pub fn to_text(&self) -> String {
        let line = |entry: &Entry| format!("  {},\n", toml::Value::try_from(entry).expect("an entry is a table"));
        format!("version = {VERSION}\nruns = [\n{}]\n", self.runs.iter().map(line).collect::<String>())
    }

    /// Adds a run, unless it has been scored already.
    pub fn add(&mut self, entry: Entry) {
        if !self.runs.iter().any(|known| known.id == entry.id) {
            self.runs.push(entry);
        }
    }

    pub fn merge(&mut self, other: Self) {
        let known: HashSet<RunId> = self.runs.iter().map(|run| run.id.clone()).collect();
        self.runs.extend(other.runs.into_iter().filter(|run| !known.contains(&run.id)));
    }

    pub fn runs(&self) -> &[Entry] {
        &self.runs
    }

    /// A board's fair runs or its assisted ones, best first. Of equal scores the earlier ranks higher.
    pub fn ranking(&self, game: &str, board: &Board, assisted: bool) -> Vec<Place<'_>> {
        let house = HOUSE_SCORES.into_iter().filter(|_| game == Shooter::ID && !assisted).map(|score| (score, None));
        let runs =
            self.runs.iter().filter(|run| run.game == game && run.board == *board && run.is_assisted() == assisted);
        let mut all: Vec<(i64, Option<&Entry>)> = house.chain(runs.map(|run| (run.score, Some(run)))).collect();
        all.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
        (1..).zip(all).map(|(rank, (score, run))| Place { rank, score, run }).collect()
    }

    /// The best five, ascending: fifth place first.
    pub fn podium(&self, game: &str, board: &Board, assisted: bool) -> Vec<Place<'_>> {
        self.ranking(game, board, assisted).into_iter().take(PODIUM).rev().collect()
    }

    pub fn best(&self, game: &str, board: &Board) -> Option<i64> {
        self.ranking(game, board, false).first().map(|place| place.score)
    }

    /// Each game's three levels, then whichever other boards have been played.
    pub fn boards(&self) -> Vec<(&'static Cabinet, Board)> {
        let boards_of = |cabinet: &'static Cabinet| {
            let played = self.runs.iter().filter(|run| run.game == cabinet.id).map(|run| run.board.clone());
            let boards: BTreeSet<Board> = Level::ALL.map(Board::Level).into_iter().chain(played).collect();
            boards.into_iter().map(move |board| (cabinet, board))
        };
        CATALOG.cabinets.iter().flat_map(boards_of).collect()
    }

    /// The runs that some scoreboard shows.
    pub fn on_podiums(&self) -> Vec<&RunId> {
        let podiums = self
            .boards()
            .into_iter()
            .flat_map(|(cabinet, board)| [false, true].map(|assisted| self.podium(cabinet.id, &board, assisted)));
        podiums.flatten().filter_map(|place| Some(&place.run?.id)).collect()
    }
}
