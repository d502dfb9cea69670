//! Recordings on disk. A run lives in `unfinished/` until it has been scored, then in `recordings/`.

use std::fs::{
    File, {self},
};
use std::path::{Path, PathBuf};

use super::{Store, files};
use crate::catalog;
use crate::engine::recording::{
    Header, Outcome, Recording, RunId, {self},
};
use crate::store::scores::Scores;
use crate::text::{Message, msg};

const EXTENSION: &str = "rec";
const NEWEST_KEPT: usize = 50;

/// The sole right to play or score an unfinished run.
pub struct Claim {
    id: RunId,
    path: PathBuf,
    _lock: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        // While the run is on file its lock file stays: deleting it would let two copies each lock their own.
        if !self.path.exists() {
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

pub fn read_recording(path: &Path) -> Result<Recording, Message> {
    Recording::parse(&files::read_text(path, recording::MAX_BYTES)?).map_err(|problem| files::problem(path, &problem))
}

/// Reads no further than a header can reach. The outer error is the disk's, the inner the file's.
fn read_header(path: &Path) -> Result<Result<Header, Message>, Message> {
    let start = files::read_start(path, recording::MAX_HEADER_BYTES as u64)?;
    Ok(Header::parse(&String::from_utf8_lossy(&start)).map(|(header, _)| header))
}

fn file_in(folder: &Path, id: &RunId) -> PathBuf {
    folder.join(id.as_str()).with_extension(EXTENSION)
}

impl Store {
    pub(super) fn keep(&mut self, header: &Header, text: &str) -> Result<(), Message> {
        let path = self.claim(&header.id)?;
        // TerrainText first, so that a crash before it is scored loses nothing.
        let written = files::write(&path, text);
        if header.outcome != Outcome::Unfinished {
            self.file_away(header, &path)?;
            self.claim = None;
        }
        written
    }

    pub(super) fn take_up(&mut self, id: &RunId) -> Result<Recording, Message> {
        let path = file_in(&self.paths.unfinished(), id);
        // On a read-only disk there is no lock to be had, and nothing to protect.
        if self.try_claim(id).is_ok_and(|claimed| !claimed) || !path.exists() {
            return Err(msg!("recording.taken"));
        }
        let recording = read_recording(&path)?;
        match catalog::cabinet(&recording.header.game).and_then(|cabinet| (cabinet.check)(&recording)) {
            Ok(_) => Ok(recording),
            Err(problem) => Err(reject(&path, &problem)),
        }
    }

    pub(super) fn find_recording(&self, id: &RunId) -> Result<Recording, Message> {
        let places = [self.paths.recordings(), self.paths.unfinished()].map(|folder| file_in(&folder, id));
        read_recording(places.iter().find(|path| path.exists()).ok_or(msg!("recording.gone"))?)
    }

    /// The runs that can be continued, newest first.
    pub(super) fn unfinished_runs(&mut self) -> Vec<Header> {
        let mut headers = Vec::new();
        for path in files::list(&self.paths.unfinished(), &[EXTENSION]).into_iter().rev() {
            let header = self.inspect(&path);
            self.claim = None;
            // A run that another copy has just filed away is no problem.
            headers.extend(
                self.note(header.or_else(|problem| {
                    if problem.key == files::CANNOT_READ && !path.exists() { Ok(None) } else { Err(problem) }
                }))
                .flatten(),
            );
        }
        headers
    }

    fn inspect(&mut self, path: &Path) -> Result<Option<Header>, Message> {
        let header = read_header(path)?.map_err(|problem| reject(path, &problem))?;
        if self.try_claim(&header.id).is_ok_and(|claimed| !claimed) {
            return Ok(None);
        }
        let own_path = file_in(&self.paths.unfinished(), &header.id);
        if path != own_path {
            return if own_path.exists() { Ok(None) } else { files::rename(path, &own_path).map(|()| Some(header)) };
        }
        if header.outcome != Outcome::Unfinished {
            return self.file_away(&header, path).map(|()| None);
        }
        Ok(catalog::cabinet(&header.game).is_ok().then_some(header))
    }

    /// Scores a finished run and moves it among the recordings.
    fn file_away(&mut self, header: &Header, path: &Path) -> Result<(), Message> {
        let _lock = self.lock_scores()?;
        let scores = self.add_score(header)?;
        if path.exists() {
            files::rename(path, &file_in(&self.paths.recordings(), &header.id))?;
        }
        self.prune(&scores, &header.id);
        Ok(())
    }

    /// Deletes recordings that are neither recent nor on a scoreboard, if they are known to be ours.
    fn prune(&self, scores: &Scores, just_played: &RunId) {
        let shown = scores.on_podiums();
        let older = scores.runs().iter().rev().skip(NEWEST_KEPT).map(|run| &run.id);
        let on_disk = files::list(&self.paths.recordings(), &[EXTENSION]);
        for id in older.filter(|id| !shown.contains(id) && *id != just_played) {
            let path = file_in(&self.paths.recordings(), id);
            if on_disk.binary_search(&path).is_ok() && matches!(read_header(&path), Ok(Ok(_))) {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// The headers of all finished runs, oldest first.
    pub(super) fn recorded_runs(&self) -> Vec<Header> {
        files::list(&self.paths.recordings(), &[EXTENSION])
            .iter()
            .filter_map(|path| read_header(path).ok()?.ok())
            .collect()
    }

    fn claim(&mut self, id: &RunId) -> Result<PathBuf, Message> {
        if self.try_claim(id)? { Ok(file_in(&self.paths.unfinished(), id)) } else { Err(msg!("recording.taken")) }
    }

    fn try_claim(&mut self, id: &RunId) -> Result<bool, Message> {
        if self.claim.as_ref().is_none_or(|claim| claim.id != *id) {
            let path = file_in(&self.paths.unfinished(), id);
            let lock = files::try_lock(&path.with_extension("lock"))?;
            self.claim = lock.map(|lock| Claim { id: id.clone(), path, _lock: lock });
        }
        Ok(self.claim.is_some())
    }
}

/// Sets a damaged run aside. One from a later release is left where it is.
fn reject(path: &Path, problem: &Message) -> Message {
    let is_from_later = ["file.newer", "recording.other_revision"].contains(&problem.key);
    let problem = files::problem(path, problem);
    if is_from_later { problem } else { files::set_aside(path, &problem).unwrap_or(problem) }
}
