//! Removes what a killed copy of the program has left behind.

use std::fs::{self, File};
use std::path::Path;

use super::lock::is_held_by_another;
use super::writing::{DRAFT_PREFIX, end_of_links};
use super::{Lock, read_text_start};

/// The first release named its drafts as any program might, so they are told by their text too.
const OLD_DRAFT_PREFIX: &str = ".tmp";
const OLD_DRAFT_STARTS: [&str; 2] = ["# An oraksil recording", "version = 1\nruns = ["];

/// Sweeps one of our folders: its drafts, and the lock files that `is_our_lock` knows by name.
pub fn sweep(folder: &Path, is_our_lock: fn(&str) -> bool) {
    for_each_file(folder, |name, path| {
        if is_our_lock(name) {
            drop(Lock::try_take(path));
        } else if name.starts_with(DRAFT_PREFIX) || is_old_draft(name, path) {
            remove_unless_in_use(path);
        }
    });
}

/// Sweeps our drafts from beside a file, whose folder may be anyone's.
pub fn sweep_drafts(beside: &Path) {
    let Ok(file) = end_of_links(beside) else {
        return;
    };
    for_each_file(&file.with_file_name("."), |name, path| {
        if name.starts_with(DRAFT_PREFIX) {
            remove_unless_in_use(path);
        }
    });
}

fn for_each_file(folder: &Path, act: impl Fn(&str, &Path)) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_file()) {
            act(&entry.file_name().to_string_lossy(), &entry.path());
        }
    }
}

fn is_old_draft(name: &str, path: &Path) -> bool {
    let is_ours = |text: String| {
        let begins_so = |start: &&str| text.starts_with(start) || start.starts_with(&text);
        OLD_DRAFT_STARTS.iter().any(begins_so)
    };
    let random_part = name.strip_prefix(OLD_DRAFT_PREFIX);
    random_part.is_some_and(|part| part.len() == 6) && read_text_start(path, 32).is_ok_and(is_ours)
}

fn remove_unless_in_use(path: &Path) {
    if File::open(path).is_ok_and(|draft| !is_held_by_another(&draft.try_lock())) {
        let _ = fs::remove_file(path);
    }
}
