//! Mukjjippa, the Korean game that begins where rock-paper-scissors ends.

mod actions;
pub mod bot;
mod frontend;
mod insight;
mod plain;
pub mod rules;
mod view;
mod words;

use serde::Deserialize;

use self::bot::Bot;
use self::frontend::MukjjippaFrontend;
use self::rules::{Command, Match, Setup, Side, Throw};
use crate::engine::{Level, Lineup};
use crate::input::Scope;
use crate::session::{Game, Launch, MakePicture, Plain};

/// It has none.
#[derive(Deserialize)]
pub struct Settings {}

pub struct Mukjjippa;

impl Game for Mukjjippa {
    type Rules = Match;
    type Frontend = MukjjippaFrontend;
    type Settings = Settings;

    const ID: &'static str = "mukjjippa";
    const DEFAULT_LEVEL: Level = Level::Two;
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const PICTURE: Option<MakePicture> = Some(view::Poster::boxed);
    const PLAIN: Option<Plain<Match>> = Some(plain::play);

    fn setup(launch: &Launch, _settings: &Settings) -> Setup {
        Setup { opponent: launch.level }
    }

    fn lineup(game: &Match) -> Lineup<Match> {
        Lineup::empty().with(Side::Computer.seat(), Bot::new(game))
    }
}

#[cfg(test)]
mod tests;
