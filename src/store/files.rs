//! Files of any kind: reading within limits, writing all or nothing, locking, and tidying up.

mod lock;
mod reading;
mod sweep;
mod writing;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use self::lock::Lock;
pub use self::reading::{read_text, read_text_start};
pub use self::sweep::{sweep, sweep_drafts};
pub use self::writing::{
    aside, keep_copy, once_free, rename, set_aside, write, write_players_file, write_unsynced,
};

/// The folder's files whose extension is one of those given, in order of name.
pub fn list(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let is_wanted = |path: &PathBuf| {
        path.extension().is_some_and(|found| {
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
        if error.kind() == io::ErrorKind::AlreadyExists {
            io::ErrorKind::NotADirectory.into()
        } else {
            error
        }
    };
    fs::create_dir_all(folder).map(|()| folder).map_err(clarify)
}
