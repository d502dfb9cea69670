//! The player's config on disk.

use std::path::Path;

use super::{CONFIG_LOCK, Store, StoreError, files};
use crate::config::{self, Config, TomlFile, edit};
use crate::game::Catalog;
use crate::text::Message;

pub fn read_config(
    catalog: &Catalog,
    path: &Path,
    warnings: &mut Vec<Message>,
) -> Result<Config, Message> {
    let text = files::read_text(path, config::MOST_BYTES)?;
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
    pub(super) fn write_settings(&mut self) -> Result<(), StoreError> {
        let _lock = match self.lock(CONFIG_LOCK) {
            Err(busy @ StoreError::Busy(_)) => return Err(busy),
            // The config can be saved even where the data cannot.
            lock => lock.ok(),
        };
        let path = self.paths.config.clone();
        // A pipe has been read already, and reading it again would wait for ever.
        let read = path
            .is_file()
            .then(|| files::read_text(&path, config::MOST_BYTES));
        let old = read.transpose()?;
        let changes = &self.queue.settings;
        let new = match self.edited(old.as_deref(), changes) {
            Ok(text) => Some(text),
            // The file has changed since this copy read it. Only what clashes with that is given up.
            Err(clash @ StoreError::WouldNotLoad(_)) => {
                self.problems.push(clash);
                changes.chunks(1).fold(old.clone(), |text, change| {
                    self.edited(text.as_deref(), change).ok().or(text)
                })
            }
            Err(error) => return Err(error),
        };
        if let Some(text) = new.filter(|new| Some(new) != old.as_ref()) {
            files::write_players_file(&path, &text)?;
        }
        self.queue.settings.clear();
        Ok(())
    }

    fn edited(&self, text: Option<&str>, changes: &[edit::Change]) -> Result<String, StoreError> {
        let path = &self.paths.config;
        let edited =
            edit::apply(text, changes).map_err(|problem| StoreError::damaged(path, problem))?;
        if edited.len() as u64 > config::MOST_BYTES {
            return Err(StoreError::too_large(path, config::MOST_BYTES));
        }
        let file = TomlFile {
            name: &path.display().to_string(),
            text: &edited,
        };
        Config::read(self.catalog, file, &mut Vec::new()).map_err(StoreError::WouldNotLoad)?;
        Ok(edited)
    }
}
