//! A list of games, and their default settings.

use super::Cabinet;
use crate::config::TomlFile;
use crate::engine::recording::RecordingError;

pub struct Catalog {
    pub cabinets: &'static [Cabinet],
    pub defaults: TomlFile<'static>,
}

impl Catalog {
    pub fn cabinet(&self, id: &str) -> Result<&'static Cabinet, RecordingError> {
        let found = self.cabinets.iter().find(|cabinet| cabinet.id == id);
        found.ok_or_else(|| RecordingError::UnknownGame(id.to_owned()))
    }
}
