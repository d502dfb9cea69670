//! A game with its types erased, so that the arcade can keep a list of them.

use std::marker::PhantomData;
use std::ops::Deref;

use super::any_game::{AnyGame, Erased};
use super::{Game, GameInfo, Mode, Selection};
use crate::config::{Merged, Schema, TomlFile};
use crate::engine::recording::RecordingError;
use crate::engine::{Level, Rules, Ruleset};
use crate::input::Scope;
use crate::text::Message;

#[derive(Clone, Copy)]
pub struct Cabinet {
    info: GameInfo,
    pub real_time: bool,
    pub has_races: bool,
    pub has_plain_mode: bool,
    pub ruleset: Ruleset,
    pub game: &'static dyn AnyGame,
}

impl Deref for Cabinet {
    type Target = GameInfo;

    fn deref(&self) -> &GameInfo {
        &self.info
    }
}

impl Cabinet {
    /// The selection whose board stands for the level.
    pub fn shown(&self, level: Level) -> Selection {
        Selection {
            level,
            mode: self.shown_mode,
        }
    }

    pub fn about(&self, selection: Selection) -> Message {
        (self.about)(selection, &self.words)
    }

    pub fn ladder(&self) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.is_ladder())
    }

    /// Its three levels, and then every way to select a mode.
    pub fn selections(&self) -> impl Iterator<Item = Selection> + use<> {
        let levels = Level::ALL.map(Selection::level).into_iter();
        levels.chain(self.modes.iter().flat_map(Mode::selections))
    }

    pub const fn of<G: Game>() -> Self {
        Self {
            info: G::INFO,
            real_time: G::Rules::REAL_TIME,
            has_races: G::Rules::STOPWATCH.is_some(),
            has_plain_mode: G::PLAIN.is_some(),
            ruleset: Ruleset::current::<G::Rules>(),
            game: &Erased::<G>(PhantomData),
        }
    }
}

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
