//! Everything that is kept on disk. The app sends requests and gets replies; it never waits.

mod clips;
mod config_file;
mod copy;
mod error;
pub mod files;
mod finishing;
mod paths;
mod progress;
mod progress_file;
mod queue;
mod record;
mod runs;
mod score_files;
pub mod scores;
mod stages;
mod streaks;
mod tickets;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use self::clips::{check_clip_path, export_clip};
pub use self::config_file::read_config;
use self::copy::RecordFile;
pub use self::copy::holds_finished_run;
pub use self::error::{FailureFilter, StoreError};
use self::files::{Drafts, Lock};
pub use self::paths::Paths;
pub use self::progress::{Lifetime, Progress};
use self::queue::{Due, Queue};
pub use self::record::Record;
#[cfg(feature = "hall")]
pub use self::runs::read_header;
pub use self::runs::read_recording;
pub use self::score_files::Wanted;
pub use self::stages::read_stage;
use crate::config::edit;
use crate::engine::recording::{Header, Outcome, Recording, RecordingError, RunId};
use crate::game::{Catalog, Scoreboard, StageFile};
use crate::goals::Answer;
use crate::goals::Medals;
use crate::netplay::Ticket;
use crate::store::scores::Scores;
use crate::text::Message;

const SCORES_LOCK: &str = "scores.lock";
const PROGRESS_LOCK: &str = "progress.lock";
const CONFIG_LOCK: &str = "config.lock";

#[derive(Debug)]
pub enum Request {
    /// Keeps a run. If it has finished, it is scored and counted, once however often it is saved.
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
    Configure(Vec<edit::Change>),
    /// Adds to the progress on file.
    Progress(Progress),
    /// Adds answers to what has been learnt of a game.
    Learn(&'static str, Vec<Answer>),
    /// Fetches the recording of the run that another is to be compared with, if it is still there.
    Compare(RunId),
    /// Keeps a clip under that name.
    SaveClip(String, Vec<u8>),
    Ticket(Box<Ticket>),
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
    ClipSaved(PathBuf),
    Problem(StoreError),
    /// All that could not be saved now has been.
    CaughtUp,
}

/// What the lobby offers.
#[derive(Debug, Default)]
pub struct Library {
    pub scores: Scores,
    pub progress: Progress,
    /// Newest first.
    pub unfinished: Vec<Header>,
    pub stages: Vec<Result<StageFile, Message>>,
    /// Of rooms that can be gone back to, the likeliest first.
    pub tickets: Vec<Ticket>,
}

impl Library {
    pub fn medals(&self, scoreboard: &Scoreboard) -> Option<Medals> {
        self.scores.medals(scoreboard, &self.progress)
    }

    /// The board of the newest run, finished or not.
    pub fn last_played(&self, catalog: &Catalog) -> Option<Scoreboard> {
        match (self.scores.recent.last(), self.unfinished.first()) {
            (finished, Some(run)) if finished.is_none_or(|(_, id)| *id < run.id) => {
                Scoreboard::of_run(catalog, run).ok()
            }
            (finished, _) => finished?.0.scoreboard(catalog),
        }
    }
}

pub struct Store {
    catalog: &'static Catalog,
    paths: Paths,
    record_file: Option<RecordFile>,
    queue: Queue,
    /// The sole right to play or finish each of these runs.
    claims: BTreeMap<RunId, Lock>,
    in_play: Option<RunId>,
    /// With its ticket's path.
    ticket_lock: Option<(PathBuf, Lock)>,
    problems: Vec<StoreError>,
}

impl Store {
    pub fn new(catalog: &'static Catalog, paths: Paths, record_file: Option<PathBuf>) -> Self {
        Self {
            catalog,
            paths,
            record_file: record_file.map(RecordFile::new),
            queue: Queue::default(),
            claims: BTreeMap::new(),
            in_play: None,
            ticket_lock: None,
            problems: Vec::new(),
        }
    }

    /// Requests that come together are written together. With none, what waits is tried again.
    pub fn handle(&mut self, requests: impl IntoIterator<Item = Request>) -> Vec<Reply> {
        let had_failed = self.queue.has_failed();
        let mut replies = Vec::new();
        for request in requests {
            let reply = self.answer(request);
            replies.extend(self.note(reply).flatten());
        }
        self.flush();
        replies.extend((had_failed && self.queue.is_empty()).then_some(Reply::CaughtUp));
        let problems = self.take_problems().into_iter().map(Reply::Problem);
        problems.chain(replies).collect()
    }

    fn answer(&mut self, request: Request) -> Result<Option<Reply>, StoreError> {
        Ok(match request {
            Request::Save(recording) => {
                let id = recording.header.id.clone();
                self.in_play =
                    (recording.header.outcome == Outcome::Unfinished).then(|| id.clone());
                self.queue_copy(&recording);
                self.queue_run(*recording, Due::Write);
                Some(Reply::Saved(id))
            }
            Request::Configure(changes) => {
                self.queue.add_settings(changes);
                None
            }
            Request::Progress(made) => {
                self.queue.add_progress(made);
                None
            }
            Request::Learn(game, answers) => {
                self.queue.add_answers(game, answers);
                None
            }
            Request::Ticket(ticket) => self.keep_ticket(&ticket).and(None),
            Request::Refresh => Some(Reply::Library(Box::new(self.library()))),
            Request::Scores(wanted) => Some(Reply::Scores(self.scores_at_hand(&wanted))),
            Request::Continue(id) => Some(Reply::Continue(Box::new(self.take_up(&id)?))),
            Request::Reject(id, error) => return Err(self.reject_run(&id, error)),
            Request::Watch(id) => Some(Reply::Watch(Box::new(self.find_recording(&id)?))),
            Request::SaveClip(name, bytes) => {
                Some(Reply::ClipSaved(self.save_clip(&name, &bytes)?))
            }
            Request::Compare(id) => self
                .find_recording(&id)
                .ok()
                .map(Box::new)
                .map(Reply::Compare),
        })
    }

    pub fn has_work_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Tries once more, and returns what has gone wrong, whether or not that has been said before.
    pub fn close(&mut self) -> Vec<StoreError> {
        self.queue.tell_again();
        self.flush();
        self.take_problems()
    }

    pub fn library(&mut self) -> Library {
        self.in_play = None;
        self.release_claims();
        self.sweep();
        // First, because it finishes any run that was cut off.
        let mut unfinished = self.unfinished_runs();
        let scores = self.scores_at_hand(&Wanted::SUMMARY);
        // An earlier state of a run that has been scored is no second chance.
        unfinished.retain(|run| !scores.knows(&run.id));
        Library {
            progress: self.read_progress(&scores),
            scores,
            unfinished,
            stages: stages::read_folder(&self.paths.stages()),
            tickets: self.free_tickets(),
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
        self.flush();
        let scores = self.load_scores(wanted);
        let scores = self.note(scores).unwrap_or_default();
        self.with_unscored(scores)
    }

    fn with_unscored(&self, mut scores: Scores) -> Scores {
        for run in &self.queue.runs {
            if !run.is_unfinished() && run.due <= Due::Score {
                scores.add(&(&run.recording.header).into());
            }
        }
        scores.forget_all_scores();
        scores
    }

    pub fn take_problems(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.problems)
    }

    fn sweep(&self) {
        let Paths { data, config } = &self.paths;
        let mut drafts = Drafts::default();
        for folder in [
            data,
            &self.paths.unfinished(),
            &self.paths.recordings(),
            &self.paths.clips(),
            &self.paths.tickets(),
        ] {
            drafts.find_in(folder);
        }
        drafts.find_beside(config);
        if let Some(file) = &self.record_file {
            drafts.find_beside(&file.path);
        }
        let locks = [SCORES_LOCK, PROGRESS_LOCK, CONFIG_LOCK].map(|name| data.join(name));
        let locks = locks.into_iter().chain(self.ticket_locks());
        drafts.sweep(locks.chain(self.run_locks()));
    }

    fn lock(&self, name: &str) -> Result<Lock, StoreError> {
        let path = self.paths.data.join(name);
        Lock::take_within(&path, self.queue.patience())?.ok_or(StoreError::Busy(path))
    }

    fn note<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }
}

#[cfg(test)]
mod tests;
