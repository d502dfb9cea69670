//! Locks between copies of the program.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

use super::make_folder_for;
use crate::store::StoreError;

const RETRY: Duration = Duration::from_millis(5);
/// Past this, the file system cannot tell whether two files are the same.
const MOST_TRIES: u32 = 100;

/// It ends when it is dropped, which removes its file, or with the process.
pub struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    /// None if another copy has it.
    pub fn try_take(path: &Path) -> Result<Option<Self>, StoreError> {
        // The lock is no file of the player's, so a failure names its folder.
        let folder = path.parent().unwrap_or(path);
        let mut tries = 0;
        loop {
            let file = open(path).map_err(|error| StoreError::cannot_save(folder, error))?;
            if is_held_by_another(&file.try_lock()) {
                return Ok(None);
            }
            tries += 1;
            // The last holder may have removed the file since we opened it.
            if is_still_at(&file, path) || tries == MOST_TRIES {
                return Ok(Some(Self {
                    path: path.to_owned(),
                    file,
                }));
            }
        }
    }

    /// None if another copy still has it by then.
    pub fn take_within(path: &Path, patience: Duration) -> Result<Option<Self>, StoreError> {
        let deadline = Instant::now() + patience;
        loop {
            match Self::try_take(path)? {
                None if Instant::now() < deadline => std::thread::sleep(RETRY),
                lock => return Ok(lock),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Ours is empty. Another program's file of that name serves as well, and stays.
        if self.file.metadata().is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Some file systems have no locks. Saving without one is better than not saving.
fn is_held_by_another(attempt: &Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

fn open(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    // Windows cannot lock a file that is open only for appending.
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    // Another user's lock file may be ours only to read, which is enough.
    options
        .open(path)
        .or_else(|error| File::open(path).map_err(|_| error))
}

fn is_still_at(file: &File, path: &Path) -> bool {
    let ours = file.try_clone().and_then(Handle::from_file);
    match (ours, Handle::from_path(path)) {
        (Ok(ours), Ok(there)) => ours == there,
        (Ok(_), Err(_)) => path.exists(),
        (Err(_), _) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_without_locks_does_not_keep_anyone_out() {
        let unsupported = TryLockError::Error(io::ErrorKind::Unsupported.into());
        assert!(!is_held_by_another(&Err(unsupported)));
        assert!(is_held_by_another(&Err(TryLockError::WouldBlock)));
    }

    #[test]
    fn a_lock_has_one_holder_at_a_time_though_each_removes_its_file() {
        let folder = tempfile::TempDir::new().unwrap();
        let (lock, count) = (folder.path().join("lock"), folder.path().join("count"));
        fs::write(&count, "").unwrap();
        let add_one = || {
            let _lock = Lock::take_within(&lock, Duration::from_secs(60))
                .unwrap()
                .unwrap();
            fs::write(&count, fs::read_to_string(&count).unwrap() + "1").unwrap();
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..200).for_each(|_| add_one()));
            }
        });
        assert_eq!(
            (fs::read(&count).unwrap().len(), lock.exists()),
            (800, false)
        );
    }
}
