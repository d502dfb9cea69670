//! Invasion: a run of three sectors on the shooter's ground, with upgrades and bosses.

mod actions;
pub mod bot;
mod campaign;
mod controls;
mod frontend;
mod modes;
pub mod rules;
mod settings;
pub mod trial;
mod view;
mod words;

use self::frontend::InvasionFrontend;
use self::rules::{Setup, World};
pub use self::settings::Settings;
use crate::input::Scope;
use crate::session::{Daily, Game, Mode, Selection, Words};
use crate::text::text;

pub struct Invasion;

impl Game for Invasion {
    type Rules = World;
    type Frontend = InvasionFrontend;
    type Settings = Settings;

    const ID: &'static str = "invasion";
    const WORDS: Words = Words {
        name: text!(invasion.name),
        help: text!(invasion.help),
        level_names: [
            text!(invasion.level_1),
            text!(invasion.level_2),
            text!(invasion.level_3),
        ],
        level_abouts: [
            text!(invasion.about_1),
            text!(invasion.about_2),
            text!(invasion.about_3),
        ],
        assist: None,
    };
    const MODES: &'static [Mode] = &[modes::COOP];
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const DAILY: Option<Daily<Self>> = Some(modes::daily);

    fn setup(selection: Selection, settings: &Settings) -> Setup {
        modes::setup(selection, settings)
    }
}

#[cfg(test)]
mod tests;
