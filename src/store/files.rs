//! Reading within limits, writing all or nothing, and locking.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::StoreError;
use crate::text::{Message, msg};

/// Long enough for many copies to take turns, short enough that a stopped one cannot hang the rest.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Up to `limit` bytes from the start of the file.
pub fn read_start(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(|error| StoreError::cannot_read(path, error))?;
    Ok(bytes)
}

pub fn read_text(path: &Path, limit: u64) -> Result<String, StoreError> {
    let too_large = || StoreError::damaged(path, msg!(file.too_large, limit = limit >> 20));
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > limit) {
        return Err(too_large());
    }
    // A pipe or a device has no length to check beforehand.
    let bytes = read_start(path, limit + 1)?;
    if bytes.len() as u64 > limit {
        return Err(too_large());
    }
    decode(bytes).map_err(|cause| StoreError::damaged(path, cause))
}

/// Text as editors save it: UTF-8 with or without a mark, or UTF-16; with any line ending.
fn decode(bytes: Vec<u8>) -> Result<String, Message> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| msg!(file.not_utf8, line = 1))
    };
    let mut text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            msg!(
                file.not_utf8,
                line = valid.split(|&byte| byte == b'\n').count()
            )
        })?,
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(if text.contains('\r') && !text.contains('\n') {
        text.replace('\r', "\n")
    } else {
        text
    })
}

/// Replaces the file in one step, so that a crash or a full disk leaves the old one whole.
pub fn write(path: &Path, text: &str) -> Result<(), StoreError> {
    let write = || -> io::Result<()> {
        // Writing through a link keeps a config that lives among someone's dotfiles there.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(&target, text);
        }
        let folder = make_folder_for(&target)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.as_file_mut().write_all(text.as_bytes())?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(&target)
            .map(drop)
            .map_err(|failure| failure.error)
    };
    write().map_err(|error| StoreError::cannot_save(path, error))
}

pub fn rename(from: &Path, to: &Path) -> Result<(), StoreError> {
    make_folder_for(to)
        .and_then(|_| fs::rename(from, to))
        .map_err(|error| StoreError::cannot_save(to, error))
}

/// Moves a damaged file to a name that nothing has, and returns the news of that.
pub fn set_aside(path: &Path, damage: StoreError) -> Result<StoreError, StoreError> {
    let name = path.file_name().unwrap_or_default().display();
    let numbered = |number: u32| path.with_file_name(format!("{name}.damaged-{number}"));
    let moved_to = (1..)
        .map(numbered)
        .find(|aside| !aside.exists())
        .unwrap_or_else(|| numbered(0));
    match rename(path, &moved_to) {
        Ok(()) => Ok(StoreError::SetAside {
            damage: Box::new(damage),
            moved_to,
        }),
        Err(_) => Err(damage),
    }
}

/// Takes the lock unless another copy of the program has it. It ends with the file, or the process.
pub fn try_lock(path: &Path) -> Result<Option<File>, StoreError> {
    let open =
        make_folder_for(path).and_then(|_| File::options().append(true).create(true).open(path));
    let file = open.map_err(|error| StoreError::cannot_save(path, error))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(StoreError::cannot_save(path, error)),
    }
}

pub fn lock(path: &Path) -> Result<File, StoreError> {
    let deadline = Instant::now() + LOCK_PATIENCE;
    while Instant::now() < deadline {
        match try_lock(path)? {
            Some(file) => return Ok(file),
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    }
    Err(StoreError::cannot_save(
        path,
        io::ErrorKind::ResourceBusy.into(),
    ))
}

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
