//! The player's config on disk.

use std::path::Path;

use super::files::{self, Lock};
use super::{CONFIG_LOCK, Store, StoreError};
use crate::config::{self, TomlFile, edit};
use crate::session::{Catalog, Config};
use crate::text::Message;

pub fn read_config(
    catalog: &Catalog,
    path: &Path,
    warnings: &mut Vec<Message>,
) -> Result<Config, Message> {
    let text = files::read_text(path, config::MAX_BYTES)?;
    Config::read(
        catalog,
        TomlFile {
            name: &path.display().to_string(),
            text: &text,
        },
        warnings,
    )
}

impl Store {
    pub(super) fn configure(&self, changes: &[edit::Change]) -> Result<(), StoreError> {
        let path = &self.paths.config;
        // The config can be saved even where the data cannot.
        let _lock = Lock::take(&self.paths.data.join(CONFIG_LOCK));
        // A pipe has been read already, and reading it again would wait for ever.
        let text = path
            .is_file()
            .then(|| files::read_text(path, config::MAX_BYTES))
            .transpose()?;
        let edited = edit::apply(text.as_deref(), changes)
            .map_err(|problem| StoreError::damaged(path, problem))?;

        // The file may have changed since this copy read it, so a sound change can still clash.
        let file = TomlFile {
            name: &path.display().to_string(),
            text: &edited,
        };
        Config::read(self.catalog, file, &mut Vec::new()).map_err(StoreError::WouldNotLoad)?;
        if edited.len() as u64 > config::MAX_BYTES {
            return Err(StoreError::too_large(path, config::MAX_BYTES));
        }
        files::write_players_file(path, &edited)
    }
}
