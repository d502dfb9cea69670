//! The scores on disk. Each board has a ledger that every run is added to, and `scores.toml` sums
//! the ledgers up, so that neither starting nor finishing a run has to read them.

mod ledger;
mod line;
mod rebuild;
mod summary;
mod totals;
mod version_1;

use self::ledger::Ledger;
use self::summary::Summary;
use super::scores::{BoardKey, FiledRun, Scores};
use super::{SCORES_LOCK, Store, StoreError, files};
use crate::engine::recording::RunId;
use crate::game::Scoreboard;

const VERSION: u32 = 2;

/// The boards to read from their ledgers. Any other declared board comes from the summary.
#[derive(Debug)]
pub enum Wanted {
    Boards(Vec<BoardKey>),
    Everything,
}

impl Wanted {
    pub const SUMMARY: Self = Self::Boards(Vec::new());

    fn boards(&self) -> &[BoardKey] {
        match self {
            Self::Boards(keys) => keys,
            Self::Everything => &[],
        }
    }
}

/// Why the files cannot be used as they stand.
enum Obstacle {
    /// They are old or damaged, or disagree.
    NeedsRebuilding,
    /// Rebuilding would not help, or would destroy something.
    OutOfReach(StoreError),
}

impl From<StoreError> for Obstacle {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Damaged { .. } => Self::NeedsRebuilding,
            _ => Self::OutOfReach(error),
        }
    }
}

impl Store {
    /// Where the files need rebuilding but cannot be written, the scores still open whole.
    pub(super) fn load_scores(&mut self, wanted: &Wanted) -> Result<Scores, StoreError> {
        if let Some(scores) = unless_rebuilding(self.read_as_they_stand(wanted))? {
            return Ok(scores);
        }
        let lock = self.lock(SCORES_LOCK);
        // Another copy may have been halfway through a save, or have rebuilt them meanwhile.
        if let Some(scores) = unless_rebuilding(self.read_as_they_stand(wanted))? {
            return Ok(scores);
        }
        let rebuilt = self.gather_scores(wanted.boards())?;
        let written = lock.and_then(|_lock| self.write_rebuilt(&rebuilt));
        self.note(written);
        Ok(rebuilt.scores)
    }

    /// Scores a run once, however often it is asked to, and discards the recordings that it
    /// displaces. A run that is there already gets its new details. The caller holds the lock.
    pub(super) fn add_score(&mut self, run: &FiledRun) -> Result<(), StoreError> {
        let mut scores = self.scores_to_change(&run.key)?;
        let mut kept_before = scores.recent.clone();
        let ranking = scores.rankings.entry(run.key.clone()).or_default();
        kept_before.extend(
            ranking
                .entries()
                .map(|kept| (run.key.clone(), kept.id.clone())),
        );

        let ledger = Ledger::of(&self.paths, &run.key);
        let may_be_scored = ranking.newest.as_ref() >= Some(&run.entry.id);
        let before = ranking.bytes;
        if !may_be_scored || !ledger.holds(&run.entry.id)? {
            ranking.bytes = ledger.append(&run.key, &run.entry)?;
            ranking.add(&run.entry);
        } else {
            ledger.replace(&run.entry)?;
            scores.rankings.extend(ledger.read().ok().flatten());
        }
        if !run.key.is_declared() {
            scores.undeclared_bytes =
                (scores.undeclared_bytes + ledger.bytes()).saturating_sub(before);
        }
        scores.remember(run);
        self.prune(kept_before, &scores);
        files::write(&self.paths.scores(), summary::to_text(&scores))
    }

    fn scores_to_change(&mut self, key: &BoardKey) -> Result<Scores, StoreError> {
        if let Some(scores) = unless_rebuilding(self.read_with_board(key))? {
            return Ok(scores);
        }
        let rebuilt = self.gather_scores(std::slice::from_ref(key))?;
        self.write_rebuilt(&rebuilt)?;
        Ok(rebuilt.scores)
    }

    fn prune(&self, runs: impl IntoIterator<Item = (BoardKey, RunId)>, scores: &Scores) {
        let mut scores = scores.clone();
        for (key, id) in runs {
            if !self.is_worth_keeping(&key, &id, &mut scores) {
                self.discard_recording(&id);
            }
        }
    }

    /// Whether a run is recent or on a podium, or may be.
    fn is_worth_keeping(&self, key: &BoardKey, id: &RunId, scores: &mut Scores) -> bool {
        if scores.is_recent(id) || self.complete(scores, key).is_err() {
            return true;
        }
        // A ledger that has lost the run is rebuilt from its recording.
        if !key.is_declared() && !Ledger::of(&self.paths, key).holds(id).unwrap_or(false) {
            return true;
        }
        let shows_it = |scoreboard: Scoreboard| {
            let podiums = [false, true].map(|assisted| scores.podium(&scoreboard, assisted));
            podiums.iter().flatten().any(|place| place.is_run(id))
        };
        key.scoreboard(self.catalog).is_none_or(shows_it)
    }

    fn read_with_board(&self, key: &BoardKey) -> Result<Scores, Obstacle> {
        let mut scores = self.read_summary()?;
        self.complete(&mut scores, key)?;
        self.check_recent(&scores, key)?;
        Ok(scores)
    }

    /// Reads a board's ledger if the scores lack that board.
    fn complete(&self, scores: &mut Scores, key: &BoardKey) -> Result<(), Obstacle> {
        if !scores.rankings.contains_key(key) {
            scores.rankings.extend(Ledger::of(&self.paths, key).read()?);
        }
        Ok(())
    }

    /// The summary has no length for an undeclared board, but may know its last run.
    fn check_recent(&self, scores: &Scores, key: &BoardKey) -> Result<(), Obstacle> {
        let last = scores.recent.iter().rfind(|(board, _)| board == key);
        match last.filter(|_| !key.is_declared()) {
            Some((_, id)) if !Ledger::of(&self.paths, key).holds(id)? => {
                Err(Obstacle::NeedsRebuilding)
            }
            _ => Ok(()),
        }
    }

    /// A ledger that is out of reach costs only its own board.
    fn read_as_they_stand(&mut self, wanted: &Wanted) -> Result<Scores, Obstacle> {
        let mut scores = self.read_summary()?;
        let ledgers = match wanted {
            Wanted::Boards(keys) => keys
                .iter()
                .map(|key| Ledger::of(&self.paths, key))
                .collect(),
            Wanted::Everything => Ledger::all(&self.paths, &scores.known_boards()),
        };
        let mut problems = Vec::new();
        for ledger in ledgers {
            match ledger.read() {
                Ok(board) => scores.rankings.extend(board),
                Err(Obstacle::OutOfReach(problem)) => problems.push(problem),
                Err(obstacle) => return Err(obstacle),
            }
        }
        match wanted {
            _ if !problems.is_empty() => self.problems.extend(problems),
            Wanted::Boards(keys) => keys
                .iter()
                .try_for_each(|key| self.check_recent(&scores, key))?,
            Wanted::Everything if undeclared_bytes(&scores) == scores.undeclared_bytes => {}
            Wanted::Everything => return Err(Obstacle::NeedsRebuilding),
        }
        Ok(scores)
    }

    fn read_summary(&self) -> Result<Scores, Obstacle> {
        match summary::read(&self.paths.scores())? {
            Summary::Current(scores) if self.matches_the_ledgers(&scores) => Ok(scores),
            Summary::Missing if !self.has_runs_on_file() => Ok(Scores::default()),
            _ => Err(Obstacle::NeedsRebuilding),
        }
    }

    fn matches_the_ledgers(&self, scores: &Scores) -> bool {
        let mut rankings = scores.rankings.iter();
        rankings.all(|(key, ranking)| Ledger::of(&self.paths, key).bytes() == ranking.bytes)
    }

    fn has_runs_on_file(&self) -> bool {
        !Ledger::all(&self.paths, &[]).is_empty()
            || !version_1::kept_files(&self.paths).is_empty()
            || !self.recorded_runs().is_empty()
    }
}

/// Of the boards at hand.
fn undeclared_bytes(scores: &Scores) -> u64 {
    let undeclared = scores.rankings.iter().filter(|(key, _)| !key.is_declared());
    undeclared.map(|(_, ranking)| ranking.bytes).sum()
}

fn unless_rebuilding(read: Result<Scores, Obstacle>) -> Result<Option<Scores>, StoreError> {
    match read {
        Ok(scores) => Ok(Some(scores)),
        Err(Obstacle::NeedsRebuilding) => Ok(None),
        Err(Obstacle::OutOfReach(error)) => Err(error),
    }
}
