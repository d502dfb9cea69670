//! Invasion: a run of three sectors on the shooter's ground, with upgrades and bosses.

mod actions;
mod bestiary;
pub mod bot;
mod campaign;
mod controls;
mod frontend;
mod goals;
mod modes;
pub mod rules;
mod settings;
pub mod trial;
mod view;
mod words;

use time::Date;

use self::frontend::InvasionFrontend;
use self::rules::{Command, Event, Setup, World};
pub use self::settings::Settings;
use super::arena::view::Preview;
use crate::engine::Board;
use crate::input::Scope;
use crate::session::remote::{Foreseen, Together};
use crate::session::{
    Daily, Feat, Figure, Game, MakePicture, Mode, Picture, Selection, Topic, Words,
};
use crate::text::{Text, text};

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
    const BANNER: Option<MakePicture> = Some(view::Banner::boxed);
    const GUIDE: &'static [Topic] = bestiary::TOPICS;
    const DAILY: Option<Daily<Self>> = Some(modes::daily);
    const TOGETHER: Option<Together<Self>> = Some(Together::by_rollback(&modes::COOP).for_a_team());
    const FEATS: &'static [Feat<World>] = goals::FEATS;
    const FIGURES: &'static [Figure<World>] = goals::FIGURES;

    fn medals(board: &Board) -> Option<[i64; 3]> {
        goals::medals(board)
    }

    fn setup(selection: Selection, settings: &Settings) -> Setup {
        modes::setup(selection, settings)
    }

    fn daily_name(date: Date) -> Option<Text> {
        Some(words::twist(modes::twist_of(date)).name)
    }

    fn preview(_setup: Setup) -> Option<Box<dyn Picture>> {
        Some(Box::new(Preview(campaign::SECTORS[0].arenas[0].0.clone())))
    }
}

impl Foreseen for Invasion {
    fn guess(last: Option<&Command>) -> Command {
        Command::Fly(last.copied().unwrap_or_default().order().without_fire())
    }

    fn is_decisive(event: &Event) -> bool {
        matches!(event, Event::WaveCleared | Event::Wrecked { .. })
    }
}

#[cfg(test)]
mod tests;
