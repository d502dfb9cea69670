//! What the operator can do to a hall, which may be running. It notices within a second.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use time::UtcDateTime;

use super::folder::{Folder, files_in};
use super::records::{Player, Records};
use crate::app::hall_message::RunNumber;
use crate::store::{StoreError, files};
use crate::text::{Language, Message, msg, printable};

const LINES_LISTED: u32 = 100;

pub struct Operator {
    folder: Folder,
    records: Records,
}

fn failure(cause: impl std::error::Error) -> Message {
    msg!(serve.database_failed, cause = cause.to_string())
}

impl Operator {
    pub fn open(folder: Folder) -> Result<Self, Message> {
        if !folder.database().is_file() {
            return Err(msg!(serve.no_hall_here, folder = folder.path().display()));
        }
        let records = Records::open(&folder.database())?;
        Ok(Self { folder, records })
    }

    pub fn list(&self, language: Language) -> Result<String, Message> {
        let today = UtcDateTime::now().date();
        self.records
            .as_text(today, |_| true, (LINES_LISTED, true), language)
            .map_err(failure)
    }

    pub fn remove_score(&mut self, number: RunNumber) -> Result<Message, Message> {
        match self.records.remove_run(number).map_err(failure)? {
            true => Ok(msg!(serve.score_removed)),
            false => Err(msg!(serve.no_such_score, number = number)),
        }
    }

    fn player(&self, name: &str) -> Result<Player, Message> {
        let found = self.records.player_named(name).map_err(failure)?;
        found.ok_or_else(|| msg!(serve.no_such_player, name = printable(name)))
    }

    pub fn remove_name(&self, name: &str) -> Result<Message, Message> {
        self.records
            .remove_name(self.player(name)?.id)
            .map_err(failure)?;
        Ok(msg!(serve.name_removed))
    }

    pub fn remove_player(&self, name: &str) -> Result<Message, Message> {
        let player = self.player(name)?.id;
        self.records.remove_player(player).map_err(failure)?;
        // If they are in, the hall removes what they write as they leave.
        let _ = fs::remove_dir_all(self.folder.player(player));
        Ok(msg!(serve.player_removed))
    }

    /// The copy is a data folder, which can be served as it is.
    pub fn back_up(&self, data: &Path) -> Result<Message, Message> {
        let copy = Folder::within(data)?;
        if copy.path().exists() {
            return Err(msg!(serve.backup_exists, folder = copy.path().display()));
        }
        let originals = files_in(&self.folder.players())
            .into_iter()
            .map(|(path, _)| path);
        copy.make()?;
        for original in originals.chain([self.folder.host_key()]) {
            let target = copy.path().join(
                original
                    .strip_prefix(self.folder.path())
                    .unwrap_or(&original),
            );
            copy_file(&original, &target)
                .map_err(|error| StoreError::cannot_save(&target, error))?;
        }
        // Last, so that a copy which has it is whole.
        self.records.copy_to(&copy.database()).map_err(failure)?;
        Ok(msg!(serve.backed_up, folder = data.display()))
    }
}

/// Players' files are replaced in one step, so each is copied whole or has gone.
fn copy_file(original: &Path, target: &Path) -> io::Result<()> {
    files::make_folder_for(target)?;
    match fs::copy(original, target) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        copied => copied.map(drop),
    }
}
