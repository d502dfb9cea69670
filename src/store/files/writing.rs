//! Writing so that a crash or a full disk leaves the old file whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::make_folder_for;
use crate::store::StoreError;

/// A draft is the new text, beside the file that it is about to replace.
pub const DRAFT_PREFIX: &str = ".oraksil-draft-";
const MOST_DRAFTS: usize = 5;
const MOST_LINKS: usize = 40;
/// How long another program may keep a file open on Windows, or leave a pipe unread.
const PATIENCE: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(5);

type Flush = fn(&File) -> io::Result<()>;

/// Replaces the file in one step.
pub fn write(path: &Path, text: impl AsRef<[u8]>) -> Result<(), StoreError> {
    write_through_links(path, text.as_ref(), File::sync_all)
        .map_err(|error| StoreError::cannot_save(path, error))
}

/// The same without waiting for the disk, so a power cut may leave the file empty.
pub fn write_unsynced(path: &Path, text: &str) -> Result<(), StoreError> {
    write_through_links(path, text.as_bytes(), |_| Ok(()))
        .map_err(|error| StoreError::cannot_save(path, error))
}

/// The same for a file that the player owns, and may have protected.
pub fn write_players_file(path: &Path, text: &str) -> Result<(), StoreError> {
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
    write(path, text)
}

pub fn rename(from: &Path, to: &Path) -> Result<(), StoreError> {
    make_folder_for(to)
        .and_then(|_| once_free(|| fs::rename(from, to)))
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

/// Windows denies a file for as long as a scanner, say, has it open.
pub fn once_free<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    patiently(attempt, is_in_use)
}

fn is_in_use(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    let is_denied = error.kind() == ErrorKind::PermissionDenied;
    cfg!(windows) && (is_denied || error.raw_os_error() == Some(SHARING_VIOLATION))
}

fn patiently<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    may_pass: fn(&io::Error) -> bool,
) -> io::Result<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            Err(error) if may_pass(&error) && Instant::now() < deadline => {
                std::thread::sleep(RETRY);
            }
            result => return result,
        }
    }
}

/// Writing through a link keeps a config that lives among someone's dotfiles there.
fn write_through_links(path: &Path, text: &[u8], sync: Flush) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return write_to_stream(path, text);
    }
    let target = end_of_links(path)?;
    // Another copy may sweep a draft away in the instant before it is locked, or after.
    for _ in 1..MOST_DRAFTS {
        match replace(&target, text, sync) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            result => return result,
        }
    }
    replace(&target, text, sync)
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

fn replace(target: &Path, text: &[u8], sync: Flush) -> io::Result<()> {
    // tempfile's own way of making the file would ignore the umask.
    let (mut file, draft) = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(make_folder_for(target)?, |path| File::create_new(path))?
        .into_parts();
    // The lock only tells a sweep that the draft is in use.
    let _ = file.try_lock();
    file.write_all(text)?;
    if let Ok(old) = fs::metadata(target)
        && !old.permissions().readonly()
    {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    sync(&file)?;
    drop(file);
    match once_free(|| fs::rename(&draft, target)) {
        // A file that is held open, or mounted on its own, can still be written in place.
        Err(error) if is_in_use(&error) || error.kind() == ErrorKind::ResourceBusy => {
            fs::write(target, text)
        }
        result => result,
    }
}

/// A pipe that nobody reads must not hold the game up.
fn write_to_stream(path: &Path, mut rest: &[u8]) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        rustix::fs::OFlags::NONBLOCK.bits().cast_signed(),
    );
    let opened = options.write(true).open(path);
    #[cfg(unix)]
    let opened = opened.map_err(|error| match rustix::io::Errno::from_io_error(&error) {
        Some(rustix::io::Errno::NXIO) => ErrorKind::BrokenPipe.into(),
        _ => error,
    });
    let mut stream = opened?;

    while !rest.is_empty() {
        let is_full = |error: &io::Error| error.kind() == ErrorKind::WouldBlock;
        match patiently(|| stream.write(rest), is_full)? {
            0 => return Err(ErrorKind::WriteZero.into()),
            written => rest = &rest[written..],
        }
    }
    Ok(())
}
