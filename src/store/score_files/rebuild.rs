//! Makes the score files afresh from every run that any file still holds. This is the migration
//! from version 1 too. `scores.toml` is written last, so a rebuild that is cut off is begun again.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::ledger::{self, Ledger};
use super::line::{self, Line};
use super::summary::{self, Summary};
use super::totals::Totals;
use super::{undeclared_bytes, version_1};
use crate::engine::recording::RunId;
use crate::store::files::Drafts;
use crate::store::scores::{BoardKey, Entry, FiledRun, RECENT, Scores};
use crate::store::{Store, StoreError, files};
use crate::text::{Message, msg};

pub struct Rebuilt {
    pub scores: Scores,
    ledgers: BTreeMap<PathBuf, String>,
    findings: Findings,
}

#[derive(Default)]
struct Findings {
    is_version_1: bool,
    summary: Option<Scores>,
    ledgers: Vec<Ledger>,
    /// Each file, and what is wrong with it.
    damaged: Vec<(PathBuf, Message)>,
    /// The summary if it is missing, or the folder of ledgers if they hold less than they did.
    lost: Option<PathBuf>,
}

/// Every run once, as a line of its board's ledger.
#[derive(Default)]
struct Gathered {
    lines: BTreeMap<BoardKey, Vec<String>>,
    seen: HashSet<RunId>,
    /// The runs with the latest ids, oldest first.
    newest: BTreeMap<RunId, BoardKey>,
    last_named: Option<Entry>,
}

impl Store {
    /// Reads only.
    pub(super) fn gather_scores(&self, wanted: &[BoardKey]) -> Result<Rebuilt, StoreError> {
        let mut findings = Findings::default();
        let mut others = Vec::new();
        for kept in version_1::kept_files(&self.paths) {
            others.extend(version_1::read(&read_leniently(&kept)?).0);
        }
        others.extend(self.runs_in_summary(&mut findings)?);
        let recorded: Vec<FiledRun> = self.recorded_runs().iter().map(FiledRun::from).collect();

        let mut known: Vec<BoardKey> = findings
            .summary
            .iter()
            .flat_map(Scores::known_boards)
            .collect();
        known.extend(others.iter().chain(&recorded).map(|run| run.key.clone()));
        known.extend_from_slice(wanted);
        known.sort_unstable();
        known.dedup();
        findings.ledgers = Ledger::all(&self.paths, &known);
        if self.ledgers_have_shrunk(&findings) {
            findings.lost = Some(self.paths.ledgers());
        }

        let mut gathered = Gathered::default();
        for ledger in &findings.ledgers {
            if let Some(problem) = gathered.salvage(ledger, &known)? {
                findings.damaged.push((ledger.path.clone(), problem));
            }
        }
        // A sound file of version 1 is whole: a recording that it lacks is somebody else's.
        if !findings.is_version_1 || !findings.damaged.is_empty() {
            others.extend(recorded);
        }
        for FiledRun { key, entry } in others {
            gathered.add(&key, &entry, line::of(&entry));
        }
        Ok(self.assemble(gathered, findings))
    }

    /// The caller holds the lock.
    pub(super) fn write_rebuilt(&mut self, rebuilt: &Rebuilt) -> Result<(), StoreError> {
        let Rebuilt {
            scores,
            ledgers,
            findings,
        } = rebuilt;
        let mut drafts = Drafts::default();
        drafts.find_in(&self.paths.ledgers());
        drafts.sweep(std::iter::empty());
        for (path, problem) in &findings.damaged {
            self.problems.push(StoreError::SetAside {
                moved_to: files::keep_copy(path, |number| files::aside(path, number))?,
                damage: Box::new(StoreError::damaged(path, problem.clone())),
            });
        }
        if findings.is_version_1 {
            let name = |number: u32| version_1::kept_name(&self.paths, number);
            files::keep_copy(&self.paths.scores(), name)?;
        }
        for (path, text) in ledgers {
            match fs::read(path) {
                Ok(old) if old == text.as_bytes() => {}
                Ok(_) => files::write(path, text)?,
                // Its runs are all in files that stay, and syncing thousands would take minutes.
                Err(_) => files::write_unsynced(path, text)?,
            }
        }
        for Ledger { path } in &findings.ledgers {
            if !ledgers.contains_key(path) {
                files::remove(path)?;
            }
        }
        // With nothing else amiss, a save was cut off, perhaps before it had pruned.
        if !findings.is_version_1 && findings.damaged.is_empty() && findings.lost.is_none() {
            let recorded = self.recorded_runs();
            let runs = recorded.iter().map(FiledRun::from);
            self.prune(runs.map(|run| (run.key, run.entry.id)), scores);
        }
        files::write(&self.paths.scores(), summary::to_text(scores))?;
        let untold = findings
            .lost
            .clone()
            .filter(|_| findings.damaged.is_empty());
        self.problems.extend(untold.map(StoreError::Rebuilt));
        Ok(())
    }

    fn runs_in_summary(&self, findings: &mut Findings) -> Result<Vec<FiledRun>, StoreError> {
        let path = self.paths.scores();
        match summary::read(&path) {
            Ok(Summary::Missing) => findings.lost = Some(path),
            Ok(Summary::Version1(text)) => {
                let (runs, damage) = version_1::read(&text);
                match damage {
                    Some(cause) => findings
                        .damaged
                        .push((path, msg!(scores.damaged, cause = cause))),
                    None => findings.is_version_1 = true,
                }
                return Ok(runs);
            }
            Ok(Summary::Current(scores)) => {
                let mut runs = Vec::new();
                for (key, ranking) in &scores.rankings {
                    runs.extend(ranking.entries().map(|entry| FiledRun {
                        key: key.clone(),
                        entry: entry.clone(),
                    }));
                }
                findings.summary = Some(scores);
                return Ok(runs);
            }
            Err(StoreError::Damaged { path, problem }) => {
                let (runs, _) = version_1::read(&read_leniently(&path)?);
                findings.damaged.push((path, problem));
                return Ok(runs);
            }
            Err(error) => return Err(error),
        }
        Ok(Vec::new())
    }

    fn ledgers_have_shrunk(&self, findings: &Findings) -> bool {
        let Some(summary) = &findings.summary else {
            return false;
        };
        let mut undeclared: u64 = findings.ledgers.iter().map(Ledger::bytes).sum();
        for (key, ranking) in &summary.rankings {
            let bytes = Ledger::of(&self.paths, key).bytes();
            if bytes < ranking.bytes {
                return true;
            }
            undeclared = undeclared.saturating_sub(bytes);
        }
        undeclared < summary.undeclared_bytes
    }

    fn assemble(&self, gathered: Gathered, findings: Findings) -> Rebuilt {
        let mut scores = Scores {
            rankings: BTreeMap::new(),
            recent: gathered
                .newest
                .into_iter()
                .map(|(id, key)| (key, id))
                .collect(),
            last_named: gathered.last_named,
            undeclared_bytes: 0,
        };
        let mut ledgers = BTreeMap::new();
        for (key, lines) in gathered.lines {
            let text = format!("{}\n{}\n", ledger::heading(&key), lines.join("\n"));
            let mut totals = Totals::default();
            let counted = lines.iter().try_for_each(|line| totals.count(line));
            let ranking = counted.and(totals.finish(text.len() as u64));
            let ranking = ranking.expect("each line was read before it was kept");
            ledgers.insert(Ledger::of(&self.paths, &key).path, text);
            scores.rankings.insert(key, ranking);
        }
        scores.undeclared_bytes = undeclared_bytes(&scores);
        Rebuilt {
            scores,
            ledgers,
            findings,
        }
    }
}

impl Gathered {
    fn add(&mut self, key: &BoardKey, entry: &Entry, line: String) {
        if !self.seen.insert(entry.id.clone()) {
            return;
        }
        self.lines.entry(key.clone()).or_default().push(line);
        self.newest.insert(entry.id.clone(), key.clone());
        if self.newest.len() > RECENT {
            self.newest.pop_first();
        }
        entry.keep_if_last_named(&mut self.last_named);
    }

    /// Takes a ledger's sound lines as they are, with any keys that a later release has added, and
    /// says what is wrong with the rest.
    fn salvage(
        &mut self,
        ledger: &Ledger,
        known_boards: &[BoardKey],
    ) -> Result<Option<Message>, StoreError> {
        let text = read_leniently(&ledger.path)?;
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty())
            .peekable();
        let Some(&(first_number, first)) = lines.peek() else {
            return Ok(None);
        };
        let named = ledger.board_in(first)?.filter(|key| ledger.is_of(key));
        let mut first_damaged = named.is_none().then_some(first_number);
        lines.next_if(|_| named.is_some());
        let by_file_name = || known_boards.iter().find(|key| ledger.is_of(key)).cloned();
        if let Some(key) = named.or_else(by_file_name) {
            for (number, line) in lines {
                match Line::split(line).and_then(|line| line.entry()) {
                    Some(entry) => self.add(&key, &entry, line.to_owned()),
                    None => first_damaged = first_damaged.or(Some(number)),
                }
            }
        }
        Ok(first_damaged.map(|number| msg!(scores.damaged_line, number = number)))
    }
}

fn read_leniently(path: &Path) -> Result<String, StoreError> {
    files::read_text_start(path, u64::MAX)
}
