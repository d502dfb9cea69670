//! Removes the drafts that a killed copy of the program has left behind.

use std::fs;
use std::path::{Path, PathBuf};

use super::Lock;
use super::writing::{DRAFT_PREFIX, end_of_links};

#[derive(Default)]
pub struct Drafts(Vec<PathBuf>);

impl Drafts {
    pub fn find_in(&mut self, folder: &Path) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let drafts = entries.filter(|entry| {
            entry
                .file_name()
                .to_string_lossy()
                .starts_with(DRAFT_PREFIX)
        });
        self.0.extend(drafts.map(|entry| entry.path()));
    }

    pub fn find_beside(&mut self, file: &Path) {
        if let Ok(file) = end_of_links(file) {
            self.find_in(&file.with_file_name("."));
        }
    }

    /// A draft is written under a lock. So if every lock is free once the drafts have been found,
    /// nobody is writing them. Trying a lock also removes the file of one that was left behind.
    pub fn sweep(self, locks: impl Iterator<Item = PathBuf>) {
        let is_held = |path: &PathBuf| path.exists() && matches!(Lock::try_take(path), Ok(None));
        if locks.filter(is_held).count() == 0 {
            for draft in self.0 {
                let _ = fs::remove_file(draft);
            }
        }
    }
}
