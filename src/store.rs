//! Everything that is kept on disk. The app sends requests and gets replies; it never waits.

mod config_file;
mod error;
pub mod files;
mod runs;
mod score_file;
pub mod scores;
mod stages;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub use self::config_file::read_config;
pub use self::error::{News, StoreError};
pub use self::runs::read_recording;
pub use self::stages::read_stage;
use crate::config::edit;
use crate::engine::recording::{Header, Outcome, Recording, RunId};
use crate::session::{Catalog, StageFile};
use crate::store::scores::Scores;
use crate::text::{Message, msg};

const SCORES_LOCK: &str = "scores.lock";
const CONFIG_LOCK: &str = "config.lock";

#[derive(Debug)]
pub enum Request {
    /// Keeps a run, and scores it if it has finished.
    Save(Box<Recording>),
    /// Lets go of the run in play and reads the library again.
    Refresh,
    /// Takes up an unfinished run, so that no other copy of the program can.
    Continue(RunId),
    Watch(RunId),
    Configure(Vec<edit::Change>),
}

#[derive(Debug)]
pub enum Reply {
    /// A save is over, whether or not it worked.
    Saved(RunId),
    Library(Library),
    Continue(Box<Recording>),
    Watch(Box<Recording>),
    Problem(StoreError),
}

/// What the lobby offers.
#[derive(Debug, Default)]
pub struct Library {
    pub scores: Scores,
    /// Newest first.
    pub unfinished: Vec<Header>,
    pub stages: Vec<Result<StageFile, Message>>,
}

#[derive(Clone, Debug)]
pub struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Paths {
    /// The platform's usual folders, where none is given.
    pub fn new(config: Option<PathBuf>, data: Option<PathBuf>) -> Result<Self, Message> {
        let base =
            || etcetera::base_strategy::choose_native_strategy().map_err(|_| msg!(file.no_home));
        Ok(Self {
            config: config.map_or_else(
                || base().map(|base| base.config_dir().join("oraksil").join("config.toml")),
                Ok,
            )?,
            data: data.map_or_else(|| base().map(|base| base.data_dir().join("oraksil")), Ok)?,
        })
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.toml")
    }

    pub fn recordings(&self) -> PathBuf {
        self.data.join("recordings")
    }

    pub fn unfinished(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    pub fn stages(&self) -> PathBuf {
        self.data.join("stages")
    }
}

pub struct Store {
    catalog: &'static Catalog,
    paths: Paths,
    /// Where `--record` wants a copy, and whether a finished run is there already.
    copy: Option<(PathBuf, bool)>,
    claim: Option<runs::Claim>,
    problems: Vec<StoreError>,
}

impl Store {
    pub fn new(catalog: &'static Catalog, paths: Paths, copy: Option<PathBuf>) -> Self {
        Self {
            catalog,
            paths,
            copy: copy.map(|path| (path, false)),
            claim: None,
            problems: Vec::new(),
        }
    }

    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        let reply = match request {
            Request::Save(recording) => {
                self.save(&recording);
                Ok(Some(Reply::Saved(recording.header.id)))
            }
            Request::Refresh => Ok(Some(Reply::Library(self.library()))),
            Request::Continue(id) => self
                .take_up(&id)
                .map(|recording| Some(Reply::Continue(Box::new(recording)))),
            Request::Watch(id) => self
                .find_recording(&id)
                .map(|recording| Some(Reply::Watch(Box::new(recording)))),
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
        let scores = self.read_scores();
        Library {
            scores: self.note(scores).unwrap_or_default(),
            unfinished,
            stages: stages::read_folder(&self.paths.stages()),
        }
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
        let kept = self.keep(&recording.header, &text);
        self.note(kept);
    }

    pub fn take_problems(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.problems)
    }

    fn sweep(&self) {
        files::sweep(&self.paths.data, |name| {
            [SCORES_LOCK, CONFIG_LOCK].contains(&name)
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
