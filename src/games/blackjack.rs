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
use crate::input::Scope;
use crate::session::{Game, MakePicture, Plain, Selection, Words};

pub struct Blackjack;

impl Game for Blackjack {
    type Rules = Table;
    type Frontend = BlackjackFrontend;
    type Settings = Settings;

    const ID: &'static str = "blackjack";
    const WORDS: Words = Words {
        name: "blackjack.name",
        help: "blackjack.help",
        level_names: ["blackjack.level_1", "blackjack.level_2", "blackjack.level_3"],
        level_abouts: ["blackjack.about_1", "blackjack.about_2", "blackjack.about_3"],
        assist: Some("blackjack.assist"),
    };
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const PICTURE: Option<MakePicture> = Some(view::Poster::boxed);
    const PLAIN: Option<Plain<Table>> = Some(plain::play);

    fn setup(selection: Selection, settings: &Settings) -> Setup {
        settings.setup(selection.level)
    }
}

#[cfg(test)]
pub mod tests;
