//! What the app asks of a game.

use ratatui::layout::Rect;
use serde::de::DeserializeOwned;

use super::{Config, Frontend, Launch, Plain};
use crate::engine::{Level, Lineup, Rules};
use crate::input::Scope;
use crate::ui::painter::Painter;

/// Everything that the arcade knows of a game.
pub trait Game: Sized + 'static {
    type Rules: Rules;
    type Frontend: Frontend<Self::Rules>;
    /// Its section of the config.
    type Settings: DeserializeOwned;

    /// Its name on the command line and in files, and its section in the locales.
    const ID: &'static str;
    const DEFAULT_LEVEL: Level;
    /// Its actions, by the screen that has them.
    const SCOPES: &'static [Scope];
    /// Its picture in the lobby, unless it is a mode of another game's cabinet.
    const PICTURE: Option<MakePicture>;
    const PLAIN: Option<Plain<Self::Rules>> = None;

    fn setup(launch: &Launch, settings: &Self::Settings) -> <Self::Rules as Rules>::Setup;

    /// Who sits in the seats that are not at this keyboard.
    fn lineup(_rules: &Self::Rules) -> Lineup<Self::Rules> {
        Lineup::empty()
    }
}

/// What a cabinet shows in the lobby.
pub trait Picture {
    fn draw(&self, painter: &mut Painter, area: Rect);

    fn is_animated(&self) -> bool {
        false
    }

    fn tick(&mut self) {}
}

pub type MakePicture = fn(&Config) -> Box<dyn Picture>;
