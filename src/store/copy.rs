//! The copy of a run that `--record` asks for.

use std::fs;
use std::path::{Path, PathBuf};

use super::runs::read_header;
use super::{Store, StoreError, files};
use crate::engine::recording::{Outcome, Recording};

pub struct RecordFile {
    pub path: PathBuf,
    /// A finished run has been sent there, which a pipe could not tell.
    has_finished_run: bool,
}

impl RecordFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            has_finished_run: false,
        }
    }
}

/// Whether the file holds a finished run. An error if it holds anything but a recording.
pub fn holds_finished_run(path: &Path) -> Result<bool, StoreError> {
    if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
        return Ok(false);
    }
    match read_header(path) {
        Ok(header) => Ok(header.outcome != Outcome::Unfinished),
        Err(StoreError::Damaged { .. }) => Err(StoreError::OtherKind(path.to_owned())),
        Err(error) => Err(error),
    }
}

impl Store {
    /// A finished run gives way only to a finished one.
    pub(super) fn queue_copy(&mut self, recording: &Recording) {
        let Some(file) = &mut self.record_file else {
            return;
        };
        let is_finished = recording.header.outcome != Outcome::Unfinished;
        if is_finished || !file.has_finished_run {
            file.has_finished_run = is_finished;
            self.queue.copy = Some(recording.clone());
        }
    }

    pub(super) fn write_copy(&mut self) -> Result<(), StoreError> {
        let Some((file, recording)) = self.record_file.as_ref().zip(self.queue.copy.as_ref())
        else {
            return Ok(());
        };
        if !holds_finished_run(&file.path)? || recording.header.outcome != Outcome::Unfinished {
            files::write_players_file(&file.path, &recording.to_text())?;
        }
        self.queue.copy = None;
        Ok(())
    }
}
