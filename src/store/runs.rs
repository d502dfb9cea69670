//! Recordings on disk. A run lives in `unfinished/` until it has been scored, then in
//! `recordings/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::Lock;
use super::scores::{Entry, FiledRun};
use super::{Store, StoreError, files};
use crate::engine::recording::{self, Header, Outcome, Recording, RecordingError, RunId};

const EXTENSION: &str = "rec";
/// Another copy that is only listing or sweeping holds a run's lock for a moment.
const CLAIM_PATIENCE: Duration = Duration::from_millis(300);

/// The sole right to play or score an unfinished run.
pub struct Claim {
    id: RunId,
    _lock: Lock,
}

pub fn read_recording(path: &Path) -> Result<Recording, StoreError> {
    Recording::parse(&files::read_text(path, recording::MAX_BYTES)?)
        .map_err(|error| StoreError::in_recording(path, error))
}

/// Reads no further than a header can reach, even in UTF-16.
fn read_header(path: &Path) -> Result<Header, StoreError> {
    let start = files::read_text_start(path, 2 * recording::MAX_HEADER_BYTES as u64)?;
    match Header::parse(&start) {
        Ok((header, _)) => Ok(header),
        Err(error) => Err(StoreError::in_recording(path, error)),
    }
}

fn file_in(folder: &Path, id: &RunId) -> PathBuf {
    folder.join(id.as_str()).with_extension(EXTENSION)
}

impl Store {
    pub(super) fn keep(&mut self, recording: &Recording, text: &str) -> Result<(), StoreError> {
        let header = &recording.header;
        if header.outcome == Outcome::Unfinished {
            return files::write(&self.claim(&header.id)?, text);
        }
        self.unscored.insert(header.id.clone(), recording.clone());
        let path = self.claim(&header.id)?;
        // Written first, so that a crash before it is scored loses nothing.
        let written = files::write(&path, text);
        self.file_away(header, &path)?;
        self.claim = None;
        written
    }

    pub(super) fn take_up(&mut self, id: &RunId) -> Result<Recording, StoreError> {
        let path = file_in(&self.paths.unfinished(), id);
        // On a read-only disk there is no lock to be had, and nothing to protect.
        if self
            .try_claim(id, CLAIM_PATIENCE)
            .is_ok_and(|claimed| !claimed)
            || !path.exists()
        {
            return Err(StoreError::RunTaken);
        }
        read_recording(&path).map_err(|error| reject(&path, error))
    }

    pub(super) fn reject_run(&self, id: &RunId, error: RecordingError) -> StoreError {
        let path = file_in(&self.paths.unfinished(), id);
        reject(&path, StoreError::in_recording(&path, error))
    }

    pub(super) fn find_recording(&self, id: &RunId) -> Result<Recording, StoreError> {
        let places =
            [self.paths.recordings(), self.paths.unfinished()].map(|folder| file_in(&folder, id));
        read_recording(
            places
                .iter()
                .find(|path| path.exists())
                .ok_or(StoreError::RecordingGone)?,
        )
    }

    /// The runs that can be continued, newest first. Any that has finished is scored on the way.
    pub(super) fn unfinished_runs(&mut self) -> Vec<Header> {
        for recording in std::mem::take(&mut self.unscored).into_values() {
            let kept = self.keep(&recording, &recording.to_text());
            self.note(kept);
        }
        let mut headers = Vec::new();
        for path in files::list(&self.paths.unfinished(), &[EXTENSION]) {
            let header = self.inspect(&path);
            self.claim = None;
            match header {
                Ok(header) => headers.extend(header),
                // Another copy has just filed it away.
                Err(StoreError::CannotRead { .. }) if !path.exists() => {}
                Err(error) => self.problems.push(error),
            }
        }
        headers.reverse();
        headers
    }

    fn inspect(&mut self, path: &Path) -> Result<Option<Header>, StoreError> {
        let header = read_header(path).map_err(|error| reject(path, error))?;
        if self.unscored.contains_key(&header.id)
            || self
                .try_claim(&header.id, Duration::ZERO)
                .is_ok_and(|claimed| !claimed)
        {
            return Ok(None);
        }
        let own_path = file_in(&self.paths.unfinished(), &header.id);
        if path != own_path {
            if own_path.exists() {
                return Ok(None);
            }
            files::rename(path, &own_path)?;
        }
        if header.outcome == Outcome::Unfinished {
            return Ok(self.catalog.cabinet(&header.game).is_ok().then_some(header));
        }
        if let Ok(recording) = read_recording(&own_path) {
            self.unscored.insert(header.id.clone(), recording);
        }
        self.file_away(&header, &own_path).map(|()| None)
    }

    /// Scores a finished run and moves it among the recordings.
    fn file_away(&mut self, header: &Header, path: &Path) -> Result<(), StoreError> {
        let _lock = self.lock_scores()?;
        self.add_score(&header.into())?;
        self.unscored.remove(&header.id);
        if path.exists() {
            files::rename(path, &file_in(&self.paths.recordings(), &header.id))?;
        }
        Ok(())
    }

    /// The recording comes first, since the scores can be rebuilt from it.
    pub(super) fn sign(&mut self, run: &FiledRun) -> Result<(), StoreError> {
        let Entry { id, details, .. } = &run.entry;
        if let Some(recording) = self.unscored.get_mut(id) {
            recording.header.scorer.clone_from(&details.scorer);
            return Ok(());
        }
        let _lock = self.lock_scores()?;
        let path = file_in(&self.paths.recordings(), id);
        if let Ok(mut recording) = read_recording(&path) {
            recording.header.scorer.clone_from(&details.scorer);
            files::write(&path, recording.to_text())?;
        }
        self.amend_score(run)
    }

    pub(super) fn discard_recording(&self, id: &RunId) {
        let path = file_in(&self.paths.recordings(), id);
        // One that cannot be read may be a later release's.
        if path.is_file() && read_header(&path).is_ok() {
            let _ = fs::remove_file(path);
        }
    }

    /// The headers of all finished runs, oldest first.
    pub(super) fn recorded_runs(&self) -> Vec<Header> {
        files::list(&self.paths.recordings(), &[EXTENSION])
            .iter()
            .filter_map(|path| read_header(path).ok())
            .filter(|header| header.outcome != Outcome::Unfinished)
            .collect()
    }

    fn claim(&mut self, id: &RunId) -> Result<PathBuf, StoreError> {
        if self.try_claim(id, CLAIM_PATIENCE)? {
            Ok(file_in(&self.paths.unfinished(), id))
        } else {
            Err(StoreError::RunTaken)
        }
    }

    fn try_claim(&mut self, id: &RunId, patience: Duration) -> Result<bool, StoreError> {
        if self.claim.as_ref().is_none_or(|claim| claim.id != *id) {
            let path = file_in(&self.paths.unfinished(), id);
            let lock = Lock::take_within(&path.with_extension("lock"), patience)?;
            self.claim = lock.map(|lock| Claim {
                id: id.clone(),
                _lock: lock,
            });
        }
        Ok(self.claim.is_some())
    }
}

/// Sets a damaged run aside. One that is unreadable, or from a later release, is left where it is.
fn reject(path: &Path, error: StoreError) -> StoreError {
    match error {
        StoreError::Damaged { .. } => files::set_aside(path, error),
        _ => error,
    }
}
