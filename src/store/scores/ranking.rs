//! What one board's runs come to. It stays the same size however many there are.

use serde::{Deserialize, Serialize};

use super::{Entry, PODIUM};
use crate::engine::recording::RunId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    pub fair: Leaders,
    pub assisted: Leaders,
    /// The run that finished last.
    pub latest: Option<Entry>,
    /// How many runs of its kind rank above that one. Counting them takes the board's ledger.
    #[serde(skip)]
    pub above_latest: Option<usize>,
    /// Every fair score and every assisted one, while the store is working with the ledger.
    #[serde(skip)]
    pub all_scores: Option<[Vec<i64>; 2]>,
    /// The run that began last. One with a later id cannot have been scored yet.
    pub newest: Option<RunId>,
    /// The length of the ledger that this was made from.
    pub bytes: u64,
}

/// A board's fair runs, or its assisted ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Leaders {
    pub runs: u32,
    /// Best first. Of equal scores the earlier ranks higher.
    pub best: Vec<Entry>,
}

impl Leaders {
    /// Counts a run, and returns its index among the best, if it is one of them.
    pub fn count(&mut self, score: i64) -> Option<usize> {
        self.runs = self.runs.saturating_add(1);
        let index = self.best.partition_point(|run| run.score >= score);
        (index < PODIUM).then_some(index)
    }

    pub fn seat(&mut self, index: usize, entry: Entry) {
        self.best.insert(index, entry);
        self.best.truncate(PODIUM);
    }
}

impl Ranking {
    pub fn leaders(&self, assisted: bool) -> &Leaders {
        if assisted { &self.assisted } else { &self.fair }
    }

    pub fn leaders_mut(&mut self, assisted: bool) -> &mut Leaders {
        if assisted {
            &mut self.assisted
        } else {
            &mut self.fair
        }
    }

    pub fn add(&mut self, entry: &Entry) {
        let leaders = self.leaders_mut(entry.is_assisted());
        let index = leaders.count(entry.score);
        if let Some(index) = index {
            leaders.seat(index, entry.clone());
        }
        self.above_latest = index;
        if let Some(all) = &mut self.all_scores {
            let scores = &mut all[usize::from(entry.is_assisted())];
            self.above_latest = Some(count_above(scores, entry.score));
            scores.push(entry.score);
        }
        self.newest = self.newest.take().max(Some(entry.id.clone()));
        self.latest = Some(entry.clone());
    }

    pub fn amend(&mut self, entry: &Entry) {
        let best = self.fair.best.iter_mut().chain(&mut self.assisted.best);
        for known in best
            .chain(&mut self.latest)
            .filter(|known| known.id == entry.id)
        {
            known.details = entry.details.clone();
        }
    }

    /// Every run that it holds in full.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let best = self.fair.best.iter().chain(&self.assisted.best);
        best.chain(&self.latest)
    }

    /// A run, and how many of its kind rank above it, if that is known.
    pub fn find(&self, id: &RunId) -> Option<(usize, &Entry)> {
        let among_best = [&self.fair, &self.assisted]
            .into_iter()
            .find_map(|leaders| {
                leaders
                    .best
                    .iter()
                    .enumerate()
                    .find(|(_, run)| run.id == *id)
            });
        let latest = self.latest.as_ref().filter(|run| run.id == *id);
        among_best.or(self.above_latest.zip(latest))
    }
}

pub fn count_above(earlier: &[i64], score: i64) -> usize {
    earlier.iter().filter(|&&other| other >= score).count()
}
