//! Recordings on disk, and which copy of the program has the right to each unfinished one.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::Lock;
use super::paths::RUN_EXTENSION;
use super::{Store, StoreError, files};
use crate::engine::recording::{self, Header, Outcome, Recording, RecordingError, RunId};

const LOCK_EXTENSION: &str = "lock";
/// Another copy that is only listing or sweeping holds a run's lock for a moment.
const CLAIM_PATIENCE: Duration = Duration::from_millis(300);

pub fn read_recording(path: &Path) -> Result<Recording, StoreError> {
    Recording::parse(&files::read_text(path, recording::MOST_BYTES)?)
        .map_err(|error| StoreError::in_recording(path, error))
}

/// Reads no further than a header can reach, even in UTF-16.
pub fn read_header(path: &Path) -> Result<Header, StoreError> {
    let start = files::read_text_start(path, 2 * recording::MOST_HEADER_BYTES as u64)?;
    match Header::parse(&start) {
        Ok((header, _)) => Ok(header),
        Err(error) => Err(StoreError::in_recording(path, error)),
    }
}

/// Whether a file is named as we name a run's.
fn has_our_name(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    RunId::try_from(stem.into_owned()).is_ok_and(|id| id.is_usual())
}

impl Store {
    pub(super) fn take_up(&mut self, id: &RunId) -> Result<Recording, StoreError> {
        self.in_play = Some(id.clone());
        if let Some(waiting) = self.queue.run(id) {
            return Ok(waiting.recording.clone());
        }
        let path = self.paths.unfinished_run(id);
        // On a read-only disk there is no lock to be had, and nothing to protect.
        if matches!(self.claim(id), Err(StoreError::RunTaken)) || !path.exists() {
            return Err(StoreError::RunTaken);
        }
        read_recording(&path).map_err(|error| reject(&path, error))
    }

    pub(super) fn reject_run(&self, id: &RunId, error: RecordingError) -> StoreError {
        let path = self.paths.unfinished_run(id);
        reject(&path, StoreError::in_recording(&path, error))
    }

    pub(super) fn find_recording(&self, id: &RunId) -> Result<Recording, StoreError> {
        if let Some(waiting) = self.queue.run(id) {
            return Ok(waiting.recording.clone());
        }
        let places = [self.paths.finished_run(id), self.paths.unfinished_run(id)];
        let found = places.iter().find(|path| path.is_file());
        read_recording(found.ok_or(StoreError::RecordingGone)?)
    }

    /// The runs that can be continued, newest first. Any other that was left is finished on the way.
    pub(super) fn unfinished_runs(&mut self) -> Vec<Header> {
        let mut headers = Vec::new();
        for path in files::list(&self.paths.unfinished(), &[RUN_EXTENSION]) {
            match self.inspect(&path) {
                Ok(header) => headers.extend(header),
                // Another copy has just filed it away.
                Err(StoreError::CannotRead { .. }) if !path.exists() => {}
                Err(error) => self.problems.push(error),
            }
            self.release_claims();
        }
        self.flush();
        let waiting = self.queue.runs.iter().filter(|run| run.is_unfinished());
        headers.extend(waiting.map(|run| run.recording.header.clone()));
        headers.sort_by(|one, other| other.id.cmp(&one.id));
        headers
    }

    fn inspect(&mut self, path: &Path) -> Result<Option<Header>, StoreError> {
        let id = match read_header(path) {
            Ok(header) => header.id,
            Err(StoreError::Damaged { .. }) if !has_our_name(path) => return Ok(None),
            Err(error) => return Err(reject(path, error)),
        };
        if self.queue.run(&id).is_some() || matches!(self.try_claim(&id, Duration::ZERO), Ok(false))
        {
            return Ok(None);
        }
        let own_path = self.paths.unfinished_run(&id);
        if path != own_path {
            // Beside the run's own file, this is somebody's backup.
            if own_path.exists() || self.paths.finished_run(&id).exists() {
                return Ok(None);
            }
            files::rename(path, &own_path)?;
        }
        // Another copy may have saved it again just before it was claimed.
        let header = read_header(&own_path)?;
        if header.outcome == Outcome::Unfinished && header.room.is_none() {
            return Ok(self.catalog.cabinet(&header.game).is_ok().then_some(header));
        }
        if header.outcome == Outcome::Unfinished && self.is_kept_in_a_room(&id) {
            return Ok(None);
        }
        let recording = read_recording(&own_path).map_err(|error| reject(&own_path, error))?;
        let queued = self.queue_left_run(recording);
        queued
            .map(|()| None)
            .map_err(|error| self.reject_run(&id, error))
    }

    pub(super) fn discard_recording(&self, id: &RunId) {
        let path = self.paths.finished_run(id);
        // One that cannot be read may be a later release's.
        if path.is_file() && read_header(&path).is_ok_and(|header| header.id == *id) {
            let _ = fs::remove_file(path);
        }
    }

    /// The headers of all finished runs, oldest first. A file under another name is not ours.
    pub(super) fn recorded_runs(&self) -> Vec<Header> {
        let own_header = |path: &PathBuf| {
            let header = read_header(path).ok()?;
            (*path == self.paths.finished_run(&header.id)).then_some(header)
        };
        files::list(&self.paths.recordings(), &[RUN_EXTENSION])
            .iter()
            .filter_map(own_header)
            .filter(|header| header.outcome != Outcome::Unfinished)
            .collect()
    }

    pub(super) fn run_locks(&self) -> impl Iterator<Item = PathBuf> {
        let locks = files::list(&self.paths.unfinished(), &[LOCK_EXTENSION]);
        locks.into_iter().filter(|path| has_our_name(path))
    }

    pub(super) fn claim(&mut self, id: &RunId) -> Result<(), StoreError> {
        let is_ours = self.try_claim(id, CLAIM_PATIENCE)?;
        is_ours.then_some(()).ok_or(StoreError::RunTaken)
    }

    /// Keeps only those of the run in play and of the runs that wait.
    pub(super) fn release_claims(&mut self) {
        self.claims
            .retain(|id, _| self.in_play.as_ref() == Some(id) || self.queue.run(id).is_some());
    }

    fn try_claim(&mut self, id: &RunId, patience: Duration) -> Result<bool, StoreError> {
        if !self.claims.contains_key(id) {
            let path = self.paths.unfinished_run(id).with_extension(LOCK_EXTENSION);
            let lock = Lock::take_within(&path, patience)?;
            self.claims.extend(lock.map(|lock| (id.clone(), lock)));
        }
        Ok(self.claims.contains_key(id))
    }
}

/// Sets a damaged run aside. One that is unreadable, or from a later release, is left where it is.
fn reject(path: &Path, error: StoreError) -> StoreError {
    match error {
        StoreError::Damaged { .. } => files::set_aside(path, error),
        _ => error,
    }
}
