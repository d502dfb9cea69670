//! Files of any kind: reading within limits, writing all or nothing, locking, and tidying up.

#[cfg(test)]
pub mod faults;
mod lock;
mod reading;
mod stream;
mod writing;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use self::lock::Lock;
pub use self::reading::{read_text, read_text_start};
pub use self::writing::{
    Drafts, aside, check_unprotected, keep_copy, remove, rename, set_aside, sync, write,
    write_from, write_players_file, write_unsynced,
};
use super::StoreError;

/// The folder's files whose extension is one of those given, in order of name. Hidden ones are
/// the system's or an editor's, such as macOS's `._NAME`.
pub fn list(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with(['.', '~'])
            && path.extension().is_some_and(|found| {
                extensions
                    .iter()
                    .any(|wanted| found.eq_ignore_ascii_case(wanted))
            })
    };
    let mut paths: Vec<PathBuf> = paths
        .filter(|path| is_wanted(path) && path.is_file())
        .collect();
    paths.sort_unstable();
    paths
}

pub fn make_folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // What is in the way is a file, which "already exists" would not tell the player.
    let clarify = |error: io::Error| {
        if error.kind() == ErrorKind::AlreadyExists {
            ErrorKind::NotADirectory.into()
        } else {
            error
        }
    };
    fs::create_dir_all(folder).map(|()| folder).map_err(clarify)
}

/// Whether the file is there. Anything else in its place is an error: reading a pipe could hang.
pub fn is_on_file(path: &Path) -> Result<bool, StoreError> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(StoreError::NotAFile(path.to_owned())),
        Err(error) if [ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&error.kind()) => {
            Ok(false)
        }
        Err(error) => Err(StoreError::cannot_read(path, error)),
    }
}
