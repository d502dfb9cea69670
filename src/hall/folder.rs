//! Where a hall keeps its files.

use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use crate::app::hall_message::VisitId;
use crate::store::files::Lock;
use crate::store::{Paths, StoreError};
use crate::text::{Message, msg};

/// In a visitor's folder: what their process has written to standard error.
pub const COMPLAINTS: &str = "complaints.txt";

/// Never used twice.
pub type PlayerId = i64;

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn within(data: &Path) -> Result<Self, StoreError> {
        let path = std::path::absolute(data.join("hall"));
        path.map(Self)
            .map_err(|error| StoreError::cannot_read(data, error))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn make(&self) -> Result<(), StoreError> {
        let made = DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(&self.0);
        let made = made.and_then(|()| fs::create_dir_all(self.players()));
        made.map_err(|error| StoreError::cannot_save(&self.0, error))
    }

    /// For the one server that may use it. What an earlier one's guests have left is removed.
    pub fn claim(&self) -> Result<Lock, Message> {
        self.make()?;
        let lock = Lock::try_take(&self.0.join("server.lock"))?;
        let lock = lock.ok_or_else(|| msg!(serve.already_running, folder = self.0.display()))?;
        let _ = fs::remove_dir_all(self.passing());
        Ok(lock)
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("hall.db")
    }

    pub fn host_key(&self) -> PathBuf {
        self.0.join("host_key")
    }

    pub fn players(&self) -> PathBuf {
        self.0.join("players")
    }

    pub fn player(&self, player: PlayerId) -> PathBuf {
        self.players().join(player.to_string())
    }

    /// For what is not kept.
    pub fn passing(&self) -> PathBuf {
        self.0.join("passing")
    }

    pub fn guest(&self, visit: VisitId) -> PathBuf {
        self.passing().join(visit.to_string())
    }
}

pub fn paths_in(folder: &Path) -> Paths {
    Paths {
        config: folder.join("config.toml"),
        data: folder.to_owned(),
    }
}

/// Makes a visitor's folder, if it is not there.
pub fn furnish(folder: &Path) -> io::Result<Paths> {
    fs::create_dir_all(folder)?;
    let paths = paths_in(folder);
    if !paths.config.exists() {
        fs::write(
            &paths.config,
            format!("version = {}\n", crate::config::VERSION),
        )?;
    }
    Ok(paths)
}

/// Each with its length. Those that go while they are listed are left out.
pub fn files_in(folder: &Path) -> Vec<(PathBuf, u64)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = |entry: fs::DirEntry| match entry.metadata() {
        Ok(found) if found.is_dir() => files_in(&entry.path()),
        Ok(found) => vec![(entry.path(), found.len())],
        Err(_) => Vec::new(),
    };
    entries.flat_map(files).collect()
}
