//! Clips on disk: those that the replay screen saves, and the file that `--export` names.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek};
use std::path::{Path, PathBuf};

use super::{Store, StoreError, files};

impl Store {
    pub(super) fn save_clip(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, StoreError> {
        let path = self.paths.clips().join(name);
        files::write(&path, bytes)?;
        Ok(path)
    }
}

/// Only a file that begins as this clip will, or an empty one, may be written over.
pub fn check_clip_path(path: &Path, signature: &str) -> Result<(), StoreError> {
    let Ok(old) = fs::metadata(path) else {
        return Ok(());
    };
    let mut start = Vec::new();
    if old.is_file() {
        File::open(path)
            .and_then(|file| file.take(signature.len() as u64).read_to_end(&mut start))
            .map_err(|error| StoreError::cannot_read(path, error))?;
    }
    if !old.is_file() || !start.is_empty() && start != signature.as_bytes() {
        return Err(StoreError::OtherKind(path.to_owned()));
    }
    files::check_unprotected(path)
}

/// The clip has no name until it is whole, so an export that is killed leaves nothing behind.
pub fn export_clip(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), StoreError> {
    let written = || {
        let mut output = BufWriter::new(tempfile::tempfile_in(files::make_folder_for(path)?)?);
        write(&mut output)?;
        let mut file = output.into_inner()?;
        file.rewind()?;
        Ok(file)
    };
    let file = written().map_err(|error: io::Error| StoreError::cannot_save(path, error))?;
    files::write_from(path, file)
}
