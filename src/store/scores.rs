//! Every finished run, and how they rank.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use crate::engine::recording::{Assist, Header, RunId};
use crate::engine::{Board, Level, NewerVersion, Ruleset};
use crate::session::{Cabinet, Catalog, Scoreboard};
use crate::text::{Message, Text, msg, text};

pub const VERSION: u32 = 1;
pub const PODIUM: usize = 5;
pub const RANK_NAMES: [Text; PODIUM] = [
    text!(scores.rank_1),
    text!(scores.rank_2),
    text!(scores.rank_3),
    text!(scores.rank_4),
    text!(scores.rank_5),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: RunId,
    pub game: String,
    #[serde(
        rename = "revision",
        default,
        skip_serializing_if = "Ruleset::is_first"
    )]
    pub ruleset: Ruleset,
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
        let Header {
            id,
            game,
            ruleset,
            board,
            score,
            assists,
            players,
            scorer,
            ..
        } = header.clone();
        Self {
            id,
            game,
            ruleset,
            board,
            score,
            assists,
            players,
            scorer,
        }
    }
}

impl Entry {
    pub fn is_on(&self, scoreboard: &Scoreboard) -> bool {
        self.game == scoreboard.cabinet.id
            && self.ruleset == scoreboard.ruleset
            && self.board == scoreboard.board
    }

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
            None => msg!(scores.house),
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
        let damaged =
            |error: toml::de::Error| ScoresError::Damaged(crate::engine::allowed::cause(&error));
        let table: toml::Table =
            crate::engine::toml_text::parse_table(text).map_err(ScoresError::Damaged)?;
        NewerVersion::check_table(&table, VERSION).map_err(ScoresError::Newer)?;
        table.try_into().map_err(damaged)
    }

    /// One array, so that a file cut short anywhere is no longer valid.
    pub fn to_text(&self) -> String {
        let line = |entry: &Entry| {
            format!(
                "  {},\n",
                toml::Value::try_from(entry).expect("an entry is a table")
            )
        };
        format!(
            "version = {VERSION}\nruns = [\n{}]\n",
            self.runs.iter().map(line).collect::<String>()
        )
    }

    /// Adds a run, unless it has been scored already.
    pub fn add(&mut self, entry: Entry) {
        if !self.runs.iter().any(|known| known.id == entry.id) {
            self.runs.push(entry);
        }
    }

    pub fn merge(&mut self, other: Self) {
        let known: HashSet<RunId> = self.runs.iter().map(|run| run.id.clone()).collect();
        self.runs.extend(
            other
                .runs
                .into_iter()
                .filter(|run| !known.contains(&run.id)),
        );
    }

    pub fn runs(&self) -> &[Entry] {
        &self.runs
    }

    /// The board's runs, oldest first.
    pub fn runs_on<'a>(
        &'a self,
        scoreboard: &Scoreboard,
    ) -> impl DoubleEndedIterator<Item = &'a Entry> {
        let is_ranked = scoreboard.is_ranked();
        self.runs
            .iter()
            .filter(move |run| is_ranked && run.is_on(scoreboard))
    }

    /// A board's fair runs or its assisted ones, best first. Of equal scores the earlier ranks
    /// higher.
    pub fn ranking(&self, scoreboard: &Scoreboard, assisted: bool) -> Vec<Place<'_>> {
        let mut all: Vec<(i64, Option<&Entry>)> = Vec::new();
        if !assisted && scoreboard.is_ranked() {
            all.extend(
                scoreboard
                    .cabinet
                    .house_scores
                    .iter()
                    .map(|&score| (score, None)),
            );
        }
        let runs = self
            .runs_on(scoreboard)
            .filter(|run| run.is_assisted() == assisted);
        all.extend(runs.map(|run| (run.score, Some(run))));
        all.sort_by_key(|&(score, _)| Reverse(score));
        (1..)
            .zip(all)
            .map(|(rank, (score, run))| Place { rank, score, run })
            .collect()
    }

    /// The best five, ascending: fifth place first.
    pub fn podium(&self, scoreboard: &Scoreboard, assisted: bool) -> Vec<Place<'_>> {
        self.ranking(scoreboard, assisted)
            .into_iter()
            .take(PODIUM)
            .rev()
            .collect()
    }

    pub fn best(&self, scoreboard: &Scoreboard) -> Option<i64> {
        self.ranking(scoreboard, false)
            .first()
            .map(|place| place.score)
    }

    /// The game's three levels, then whichever other boards have been played; those of earlier
    /// rulesets come last.
    pub fn boards(&self, cabinet: &'static Cabinet) -> Vec<Scoreboard> {
        let mut boards =
            BTreeSet::from(Level::ALL.map(|level| (Reverse(cabinet.ruleset), Board::Level(level))));
        let played = self.runs.iter().filter(|run| run.game == cabinet.id);
        boards.extend(played.map(|run| (Reverse(run.ruleset), run.board.clone())));
        let scoreboards = boards
            .into_iter()
            .map(|(Reverse(ruleset), board)| Scoreboard {
                cabinet,
                ruleset,
                board,
            });
        scoreboards.filter(Scoreboard::is_ranked).collect()
    }

    pub fn all_boards(&self, catalog: &Catalog) -> Vec<Scoreboard> {
        catalog
            .cabinets
            .iter()
            .flat_map(|cabinet| self.boards(cabinet))
            .collect()
    }

    /// The runs that some scoreboard shows.
    pub fn on_podiums(&self, catalog: &Catalog) -> Vec<&RunId> {
        let mut places = Vec::new();
        for scoreboard in self.all_boards(catalog) {
            places.extend(self.podium(&scoreboard, false));
            places.extend(self.podium(&scoreboard, true));
        }
        places
            .iter()
            .filter_map(|place| Some(&place.run?.id))
            .collect()
    }
}
