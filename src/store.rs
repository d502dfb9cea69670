//! Everything that is kept on disk. The app sends requests and gets replies; it never waits.

mod config_file;
mod error;
pub mod files;
mod paths;
mod progress;
mod progress_file;
mod record;
mod runs;
mod score_files;
pub mod scores;
mod stages;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use self::config_file::read_config;
pub use self::error::{News, StoreError};
pub use self::paths::Paths;
pub use self::progress::{Lifetime, Progress};
pub use self::record::Record;
pub use self::runs::read_recording;
pub use self::score_files::Wanted;
pub use self::stages::read_stage;
use crate::config::edit;
use crate::engine::recording::{Header, Outcome, Recording, RecordingError, RunId};
use crate::session::{Answer, Catalog, StageFile};
use crate::store::scores::{FiledRun, Scores};
use crate::text::Message;

const SCORES_LOCK: &str = "scores.lock";
const PROGRESS_LOCK: &str = "progress.lock";
const CONFIG_LOCK: &str = "config.lock";

#[derive(Debug)]
pub enum Request {
    /// Keeps a run, and scores it if it has finished.
    Save(Box<Recording>),
    /// Lets go of the run in play and reads the library again.
    Refresh,
    /// Reads boards that the library leaves out, and the rank of each one's last run.
    Scores(Wanted),
    /// Takes up an unfinished run, so that no other copy of the program can.
    Continue(RunId),
    /// Sets aside an unfinished run that cannot be played, unless a later release may play it.
    Reject(RunId, RecordingError),
    Watch(RunId),
    /// Puts a name on a run that has been scored.
    Sign(Box<FiledRun>),
    Configure(Vec<edit::Change>),
    /// Adds to the progress on file.
    Progress(Progress),
    /// Adds a run's figures to the lifetime's.
    Count(Lifetime),
    /// Adds answers to what has been learnt of a game.
    Learn(&'static str, Vec<Answer>),
    /// Fetches the recording of the run that another is to be compared with, if it is still there.
    Compare(RunId),
}

#[derive(Debug)]
pub enum Reply {
    /// A save is over, whether or not it worked.
    Saved(RunId),
    Library(Box<Library>),
    Scores(Scores),
    Continue(Box<Recording>),
    Watch(Box<Recording>),
    Compare(Box<Recording>),
    Problem(StoreError),
}

/// What the lobby offers.
#[derive(Debug, Default)]
pub struct Library {
    pub scores: Scores,
    pub progress: Progress,
    /// Newest first.
    pub unfinished: Vec<Header>,
    pub stages: Vec<Result<StageFile, Message>>,
}

pub struct Store {
    catalog: &'static Catalog,
    paths: Paths,
    /// Where `--record` wants a copy, and whether a finished run is there already.
    copy: Option<(PathBuf, bool)>,
    claim: Option<runs::Claim>,
    /// Finished runs that could not be scored. They count all the same, and are tried again.
    unscored: BTreeMap<RunId, Recording>,
    /// It counts whether or not it could be saved.
    progress_made: Progress,
    /// Figures that have yet to reach the file.
    uncounted: Lifetime,
    /// The same for answers, each with its game.
    unfiled_answers: Vec<(&'static str, Answer)>,
    problems: Vec<StoreError>,
}

impl Store {
    pub fn new(catalog: &'static Catalog, paths: Paths, copy: Option<PathBuf>) -> Self {
        Self {
            catalog,
            paths,
            copy: copy.map(|path| (path, false)),
            claim: None,
            unscored: BTreeMap::new(),
            progress_made: Progress::default(),
            uncounted: Lifetime::default(),
            unfiled_answers: Vec::new(),
            problems: Vec::new(),
        }
    }

    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        let reply = match request {
            Request::Save(recording) => {
                self.save(&recording);
                Ok(Some(Reply::Saved(recording.header.id)))
            }
            Request::Refresh => Ok(Some(Reply::Library(Box::new(self.library())))),
            Request::Scores(wanted) => Ok(Some(Reply::Scores(self.scores_at_hand(&wanted)))),
            Request::Continue(id) => self
                .take_up(&id)
                .map(|recording| Some(Reply::Continue(Box::new(recording)))),
            Request::Reject(id, error) => Err(self.reject_run(&id, error)),
            Request::Watch(id) => self
                .find_recording(&id)
                .map(|recording| Some(Reply::Watch(Box::new(recording)))),
            Request::Progress(made) => self.add_progress(made).map(|()| None),
            Request::Sign(run) => self.sign(&run).map(|()| None),
            Request::Count(run) => self.count(&run).map(|()| None),
            Request::Learn(game, answers) => self.learn(game, answers).map(|()| None),
            Request::Compare(id) => Ok(self
                .find_recording(&id)
                .ok()
                .map(Box::new)
                .map(Reply::Compare)),
            Request::Configure(changes) => self.configure(&changes).map(|()| None),
        };
        let reply = self.note(reply).flatten();
        self.take_problems()
            .into_iter()
            .map(Reply::Problem)
            .chain(reply)
            .collect()
    }

    pub fn library(&mut self) -> Library {
        self.claim = None;
        self.sweep();
        // First, because it scores any run that was cut off between finishing and being scored.
        let unfinished = self.unfinished_runs();
        let scores = self.scores_at_hand(&Wanted::SUMMARY);
        Library {
            progress: self.read_progress(&scores),
            scores,
            unfinished,
            stages: stages::read_folder(&self.paths.stages()),
        }
    }

    /// Does what earlier copies left undone, for a command that has no use for the library.
    pub fn catch_up(&mut self) {
        self.sweep();
        self.unfinished_runs();
        self.problems
            .retain(|problem| !matches!(problem, StoreError::Newer { .. }));
    }

    pub fn read_scores(&mut self, wanted: &Wanted) -> Result<Scores, StoreError> {
        let scores = self.load_scores(wanted)?;
        Ok(self.with_unscored(scores))
    }

    fn scores_at_hand(&mut self, wanted: &Wanted) -> Scores {
        let scores = self.load_scores(wanted);
        let scores = self.note(scores).unwrap_or_default();
        self.with_unscored(scores)
    }

    fn with_unscored(&self, mut scores: Scores) -> Scores {
        for recording in self.unscored.values() {
            scores.add(&(&recording.header).into());
        }
        scores.forget_all_scores();
        scores
    }

    pub fn save(&mut self, recording: &Recording) {
        let text = recording.to_text();
        let finished = recording.header.outcome != Outcome::Unfinished;
        // A false start after a whole run must not replace that run's copy.
        if let Some((path, _)) = self
            .copy
            .take_if(|(_, holds_finished)| finished || !*holds_finished)
        {
            self.note(files::write_players_file(&path, &text));
            self.copy = Some((path, finished));
        }
        let kept = self.keep(recording, &text);
        self.note(kept);
    }

    pub fn take_problems(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.problems)
    }

    fn sweep(&self) {
        files::sweep(&self.paths.data, |name| {
            [SCORES_LOCK, PROGRESS_LOCK, CONFIG_LOCK].contains(&name)
        });
        files::sweep(&self.paths.unfinished(), |name| name.ends_with(".lock"));
        files::sweep_drafts(&self.paths.config);
        if let Some((copy, _)) = &self.copy {
            files::sweep_drafts(copy);
        }
    }

    fn note<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }
}

#[cfg(test)]
mod tests;
