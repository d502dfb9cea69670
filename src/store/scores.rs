//! How finished runs rank. Nothing here grows with their number.

mod entry;
mod ranking;
mod words;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub use self::entry::{BoardKey, Details, Entry, FiledRun};
pub use self::ranking::{Ranking, count_above};
use super::Progress;
use crate::engine::calendar::Zone;
use crate::engine::recording::RunId;
use crate::engine::{Level, Ruleset};
use crate::game::{Cabinet, Catalog, Scoreboard};
use crate::goals::{Deed, Medals, Targets};
use crate::text::{Message, Text, msg, text};

pub const PODIUM: usize = 5;
pub const RANK_NAMES: [Text; PODIUM] = [
    text!(scores.rank_1),
    text!(scores.rank_2),
    text!(scores.rank_3),
    text!(scores.rank_4),
    text!(scores.rank_5),
];
/// So many runs keep their recordings, whatever they scored.
pub const RECENT: usize = 50;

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
    pub fn label(&self, zone: Zone) -> Message {
        match self.run {
            None => msg!(scores.house),
            Some(run) => {
                let scorer = run.details.scorer.clone();
                Message::verbatim(&scorer.unwrap_or_else(|| run.id.date_in(zone)))
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    /// Every declared board that has been played, and whichever others have been asked for.
    pub(super) rankings: BTreeMap<BoardKey, Ranking>,
    /// Oldest first.
    pub(super) recent: Vec<(BoardKey, RunId)>,
    /// The last run that had names.
    pub(super) last_named: Option<Entry>,
    /// The length of all the other boards' ledgers together.
    pub(super) undeclared_bytes: u64,
}

impl Scores {
    /// Adds a run. One that is known to have been scored already only gets its new details.
    pub fn add(&mut self, run: &FiledRun) {
        let is_known = self.knows(&run.entry.id);
        let ranking = self.rankings.entry(run.key.clone()).or_default();
        if is_known {
            ranking.amend(&run.entry);
        } else {
            ranking.add(&run.entry);
            self.remember(run);
        }
    }

    pub(super) fn knows(&self, id: &RunId) -> bool {
        let mut entries = self.rankings.values().flat_map(Ranking::entries);
        self.is_recent(id) || entries.any(|entry| entry.id == *id)
    }

    pub(super) fn known_boards(&self) -> Vec<BoardKey> {
        let recent = self.recent.iter().map(|(key, _)| key);
        self.rankings.keys().chain(recent).cloned().collect()
    }

    pub(super) fn remember(&mut self, FiledRun { key, entry }: &FiledRun) {
        if !self.is_recent(&entry.id) {
            self.recent.push((key.clone(), entry.id.clone()));
            self.recent
                .drain(..self.recent.len().saturating_sub(RECENT));
        }
        // Not by their ids, which a wrong clock puts out of order.
        if !entry.details.players.is_empty() {
            self.last_named = Some(entry.clone());
        }
    }

    pub(super) fn is_recent(&self, id: &RunId) -> bool {
        self.recent.iter().any(|(_, recent)| recent == id)
    }

    /// Keeps it small, once no more runs are to be ranked.
    pub(super) fn forget_all_scores(&mut self) {
        for ranking in self.rankings.values_mut() {
            ranking.all_scores = None;
        }
    }

    /// Takes a later reading of the scores, and keeps the boards that it leaves out.
    pub fn update(&mut self, later: Self) {
        let earlier = std::mem::replace(self, later);
        for (key, ranking) in earlier.rankings {
            self.rankings.entry(key).or_insert(ranking);
        }
    }

    pub fn last_named(&self) -> Option<&Entry> {
        self.last_named.as_ref()
    }

    /// The ranked board on which this game was last played.
    pub fn last_board(&self, cabinet: &Cabinet, catalog: &Catalog) -> Option<Scoreboard> {
        let mut older: Vec<(&BoardKey, &Ranking)> = self.rankings.iter().collect();
        older.sort_by_key(|&(_, ranking)| &ranking.newest);
        let older = older.into_iter().map(|(key, _)| key);
        let played = older.chain(self.recent.iter().map(|(key, _)| key));
        played
            .rev()
            .filter(|key| key.game == cabinet.id)
            .find_map(|key| key.scoreboard(catalog).filter(Scoreboard::is_ranked))
    }

    /// The best five of a board's fair runs or of its assisted ones, ascending: fifth place first.
    pub fn podium(&self, scoreboard: &Scoreboard, assisted: bool) -> Vec<Place<'_>> {
        let house = house_scores(scoreboard, assisted)
            .iter()
            .map(|&score| (score, None));
        let best = self
            .ranking(scoreboard)
            .into_iter()
            .flat_map(|ranking| &ranking.leaders(assisted).best);
        let mut all: Vec<(i64, Option<&Entry>)> = house
            .chain(best.map(|run| (run.score, Some(run))))
            .collect();
        all.sort_by_key(|&(score, _)| Reverse(score));
        let mut places: Vec<Place> = (1..=PODIUM)
            .zip(all)
            .map(|(rank, (score, run))| Place { rank, score, run })
            .collect();
        places.reverse();
        places
    }

    pub fn best(&self, scoreboard: &Scoreboard) -> Option<i64> {
        self.podium(scoreboard, false)
            .last()
            .map(|place| place.score)
    }

    /// The best fair run, which no house score is.
    pub fn own_best(&self, scoreboard: &Scoreboard) -> Option<&Entry> {
        self.ranking(scoreboard)?.fair.best.first()
    }

    /// The best fair score under any ruleset.
    pub fn best_ever(&self, scoreboard: &Scoreboard) -> Option<i64> {
        self.bests(scoreboard).map(|(_, score)| score).max()
    }

    /// The board's best fair score under each ruleset.
    fn bests(&self, scoreboard: &Scoreboard) -> impl Iterator<Item = (Ruleset, i64)> {
        let rankings = self
            .rankings
            .iter()
            .filter(|(key, _)| key.game == scoreboard.cabinet.id && key.board == scoreboard.board);
        rankings.filter_map(|(key, ranking)| Some((key.ruleset, ranking.fair.best.first()?.score)))
    }

    /// A new ruleset never takes a medal away.
    pub fn medals(&self, scoreboard: &Scoreboard, progress: &Progress) -> Option<Medals> {
        let cabinet = scoreboard.cabinet;
        let scores = (cabinet.medals)(&scoreboard.board)?;
        let was_won =
            |(ruleset, score): (Ruleset, i64)| ruleset < cabinet.ruleset && score >= scores[0];
        Some(Medals {
            scores,
            reached: self.best_ever(scoreboard),
            bronze_deed: cabinet.bronze_deed.map(|goal| Deed {
                goal,
                is_done: progress.has_trophy(cabinet.id, &scoreboard.bronze_trophy())
                    || self.bests(scoreboard).any(was_won),
            }),
        })
    }

    /// Whether a fair run under today's rules has earned the board's first medal.
    pub fn is_beaten(&self, scoreboard: &Scoreboard) -> bool {
        let medals = (scoreboard.cabinet.medals)(&scoreboard.board);
        let best = self.own_best(scoreboard).zip(medals);
        best.is_some_and(|(run, [bronze, ..])| run.score >= bronze)
    }

    pub fn targets(&self, scoreboard: &Scoreboard, progress: &Progress) -> Targets {
        Targets {
            top: self.best(scoreboard),
            own_best: self.own_best(scoreboard).map(|run| run.score),
            medals: self.medals(scoreboard, progress),
        }
    }

    /// How many places the board has, those of the house included.
    pub fn places(&self, scoreboard: &Scoreboard, assisted: bool) -> usize {
        let runs = self
            .ranking(scoreboard)
            .map_or(0, |ranking| ranking.leaders(assisted).runs);
        runs as usize + house_scores(scoreboard, assisted).len()
    }

    /// Known for the best five, and for the board's last run once the board has been asked for.
    pub fn place_of(&self, scoreboard: &Scoreboard, id: &RunId) -> Option<Place<'_>> {
        let (runs_above, run) = self.ranking(scoreboard)?.find(id)?;
        let house = house_scores(scoreboard, run.is_assisted()).iter();
        Some(Place {
            rank: 1 + runs_above + house.filter(|&&score| score >= run.score).count(),
            score: run.score,
            run: Some(run),
        })
    }

    pub fn latest(&self, scoreboard: &Scoreboard) -> Option<&Entry> {
        self.ranking(scoreboard)?.latest.as_ref()
    }

    /// The three that its cabinet shows, and whichever other boards have been played; those of
    /// earlier rulesets come last.
    pub fn boards(&self, cabinet: &'static Cabinet) -> Vec<Scoreboard> {
        let mut boards = BTreeSet::from(
            Level::ALL.map(|level| (Reverse(cabinet.ruleset), cabinet.shown(level).board())),
        );
        for (key, ranking) in &self.rankings {
            if key.game == cabinet.id && ranking.latest.is_some() {
                boards.insert((Reverse(key.ruleset), key.board.clone()));
            }
        }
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

    /// Of the boards at hand, ranked or not.
    pub fn runs_of(&self, cabinet: &Cabinet) -> u64 {
        let rankings = self
            .rankings
            .iter()
            .filter(|(key, _)| key.game == cabinet.id);
        rankings
            .map(|(_, ranking)| u64::from(ranking.fair.runs) + u64::from(ranking.assisted.runs))
            .sum()
    }

    /// How many runs the boards at hand have in all.
    #[cfg(test)]
    pub fn runs(&self) -> u32 {
        let runs = |ranking: &Ranking| ranking.fair.runs + ranking.assisted.runs;
        self.rankings.values().map(runs).sum()
    }

    fn ranking(&self, scoreboard: &Scoreboard) -> Option<&Ranking> {
        self.rankings
            .get(&scoreboard.into())
            .filter(|_| scoreboard.is_ranked())
    }
}

fn house_scores(scoreboard: &Scoreboard, assisted: bool) -> &'static [i64] {
    if assisted || !scoreboard.is_ranked() {
        &[]
    } else {
        scoreboard.cabinet.house_scores
    }
}
