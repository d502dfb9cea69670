//! Blackjack, at the Classic table of the specification and at two betting tables.

mod actions;
pub mod bot;
pub mod coach;
mod controls;
mod frontend;
mod plain;
pub mod rules;
mod settings;
mod view;

use self::frontend::BlackjackFrontend;
use self::rules::{Command, Event, Phase, Setup, Table};
pub use self::settings::Settings;
use crate::engine::Level;
use crate::input::Scope;
use crate::session::{Game, Launch, MakePicture, Plain};

pub struct Blackjack;

impl Game for Blackjack {
    type Rules = Table;
    type Frontend = BlackjackFrontend;
    type Settings = Settings;

    const ID: &'static str = "blackjack";
    const DEFAULT_LEVEL: Level = Level::One;
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const PICTURE: Option<MakePicture> = Some(view::Poster::boxed);
    const PLAIN: Option<Plain<Table>> = Some(plain::play);

    fn setup(launch: &Launch, settings: &Settings) -> Setup {
        settings.setup(launch.level)
    }
}

#[cfg(test)]
pub mod tests;
