//! Writing so that a crash or a full disk leaves the old file whole.

use std::fs;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::{Lock, make_folder_for, stream};
use crate::store::StoreError;

/// A draft is the new text, beside the file that it is about to replace.
pub const DRAFT_PREFIX: &str = ".oraksil-draft-";
const MOST_LINKS: usize = 40;

type Flush = fn(&File) -> io::Result<()>;

/// Replaces the file in one step.
pub fn write(path: &Path, text: impl AsRef<[u8]>) -> Result<(), StoreError> {
    write_through_links(path, text.as_ref(), sync)
        .map_err(|error| StoreError::cannot_save(path, error))
}

/// The same without waiting for the disk, so a power cut may leave the file empty.
pub fn write_unsynced(path: &Path, text: &str) -> Result<(), StoreError> {
    write_through_links(path, text.as_bytes(), |_| Ok(()))
        .map_err(|error| StoreError::cannot_save(path, error))
}

/// The same for a file that the player owns, and may have protected.
pub fn write_players_file(path: &Path, text: &str) -> Result<(), StoreError> {
    check_unprotected(path)?;
    write(path, text)
}

/// Replaces the file in one step with what is too large to hold.
pub fn write_from(path: &Path, source: impl Read) -> Result<(), StoreError> {
    end_of_links(path)
        .and_then(|target| replace(&target, source, sync))
        .map_err(|error| StoreError::cannot_save(path, error))
}

pub fn check_unprotected(path: &Path) -> Result<(), StoreError> {
    // Replacing a file takes only the right to its folder, so nothing else would stop it.
    let is_protected = fs::metadata(path).is_ok_and(|file| {
        let is_denied = || {
            let opened = File::options().write(true).open(path);
            opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
        };
        file.is_file() && (file.permissions().readonly() || is_denied())
    });
    if is_protected {
        return Err(StoreError::ReadOnly(path.to_owned()));
    }
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> Result<(), StoreError> {
    make_folder_for(to)
        .and_then(|_| fs::rename(from, to))
        .map_err(|error| StoreError::cannot_save(to, error))
}

/// Moves a damaged file to a name that nothing has, and returns the news of that.
pub fn set_aside(path: &Path, damage: StoreError) -> StoreError {
    let mut names = (1..).map(|number| aside(path, number));
    match names.find(|name| !name.exists()) {
        Some(moved_to) if rename(path, &moved_to).is_ok() => StoreError::SetAside {
            damage: Box::new(damage),
            moved_to,
        },
        _ => damage,
    }
}

pub fn aside(path: &Path, number: u32) -> PathBuf {
    let name = path.file_name().unwrap_or_default().display();
    path.with_file_name(format!("{name}.damaged-{number}"))
}

/// Copies a file to the first free one of the numbered names, unless one holds the same already.
pub fn keep_copy(path: &Path, name: impl Fn(u32) -> PathBuf) -> Result<PathBuf, StoreError> {
    let bytes = fs::read(path).map_err(|error| StoreError::cannot_read(path, error))?;
    let mut number = 1;
    loop {
        let copy = name(number);
        if !copy.exists() {
            return write(&copy, &bytes).map(|()| copy);
        }
        if copy.is_file() && fs::read(&copy).is_ok_and(|kept| kept == bytes) {
            return Ok(copy);
        }
        number += 1;
    }
}

pub fn remove(path: &Path) -> Result<(), StoreError> {
    #[cfg(test)]
    super::faults::before_write().map_err(|error| StoreError::cannot_save(path, error))?;
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(StoreError::cannot_save(path, error))
        }
        _ => Ok(()),
    }
}

/// Waits for the disk. A share that cannot be asked to has still taken the bytes.
pub fn sync(file: &File) -> io::Result<()> {
    #[cfg(test)]
    super::faults::before_write()?;
    let synced = file.sync_all();
    #[cfg(unix)]
    if let Err(error) = &synced {
        use rustix::io::Errno;
        let unsupported = [
            Errno::NOTSUP,
            Errno::OPNOTSUPP,
            Errno::NOSYS,
            Errno::INVAL,
            Errno::NOTTY,
        ];
        if Errno::from_io_error(error).is_some_and(|errno| unsupported.contains(&errno)) {
            return Ok(());
        }
    }
    synced
}

/// Writing through a link keeps a config that lives among someone's dotfiles there.
fn write_through_links(path: &Path, text: &[u8], sync: Flush) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return stream::write(path, text);
    }
    replace(&end_of_links(path)?, text, sync)
}

/// Unlike `canonicalize`, it finds a file that is not there yet.
pub fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&target) {
            Ok(next) => target = target.with_file_name("").join(next),
            Err(_) => return Ok(target),
        }
    }
    fs::canonicalize(path)
}

fn replace(target: &Path, mut source: impl Read, sync: Flush) -> io::Result<()> {
    // tempfile's own way of making the file would ignore the umask.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(make_folder_for(target)?, |path| File::create_new(path))?;
    let file = draft.as_file_mut();
    if let Ok(old) = fs::metadata(target)
        && !old.permissions().readonly()
    {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    io::copy(&mut source, file)?;
    sync(file)?;
    fs::rename(draft.into_temp_path(), target)
}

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
