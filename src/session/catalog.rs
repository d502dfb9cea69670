//! A list of games, and their default settings.

use super::{Cabinet, Schema};
use crate::config::{Merged, TomlFile};
use crate::engine::recording::RecordingError;
use crate::input::Scope;
use crate::text::Message;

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

impl Schema for Catalog {
    fn defaults(&self) -> TomlFile<'static> {
        self.defaults
    }

    fn scopes(&self) -> Vec<&'static Scope> {
        self.cabinets
            .iter()
            .flat_map(|cabinet| cabinet.scopes)
            .collect()
    }

    fn check(&self, merged: &Merged) -> Result<(), Message> {
        let mut games = self.cabinets.iter().map(|cabinet| cabinet.game);
        games.try_for_each(|game| game.check_settings(merged))
    }
}
