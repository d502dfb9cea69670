//! The duel: the shooter's board and bullets, with a second ship that moves on black.

pub mod bot;
mod frontend;
pub mod rules;
mod view;

use self::bot::Bot;
use self::frontend::DuelFrontend;
pub use self::rules::Settings;
use self::rules::{BLACK, Match, Setup};
use super::arena::actions::{Keyset, TWO_PLAYERS};
use super::arena::controls::Pad;
use super::arena::stage::Stage;
use super::arena::view::Effects;
use crate::engine::recording::Board;
use crate::engine::{Level, Lineup};
use crate::input::Scope;
use crate::session::{Game, Launch, MakePicture};

pub struct Duel;

impl Game for Duel {
    type Rules = Match;
    type Frontend = DuelFrontend;
    type Settings = Settings;

    const ID: &'static str = "duel";
    const DEFAULT_LEVEL: Level = Level::One;
    const SCOPES: &'static [Scope] = &[TWO_PLAYERS];
    const PICTURE: Option<MakePicture> = None;

    fn setup(launch: &Launch, settings: &Settings) -> Setup {
        let stages = launch.stage.clone().filter(Stage::is_duel).map_or_else(Stage::duels, |stage| vec![stage]);
        let stages: Vec<_> = stages.into_iter().map(|stage| stage.terrain).collect();
        Setup {
            opponent: (launch.board != Board::Versus).then_some(launch.level),
            settings: settings.clone(),
            stages: stages.try_into().expect("each of them has two starts"),
        }
    }

    fn lineup(duel: &Match) -> Lineup<Match> {
        match duel.setup.opponent {
            Some(level) => Lineup::empty().with(BLACK, Bot::new(level, duel.seed, BLACK)),
            None => Lineup::empty(),
        }
    }
}

#[cfg(test)]
mod tests;
