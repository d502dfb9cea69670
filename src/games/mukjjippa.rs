//! Mukjjippa, the Korean game that begins where rock-paper-scissors ends.

mod actions;
pub mod bot;
mod frontend;
mod goals;
mod insight;
mod plain;
pub mod rules;
mod view;
mod words;

use serde::Deserialize;

use self::bot::Bot;
use self::frontend::MukjjippaFrontend;
use self::rules::{Command, Match, Setup, Side, Throw};
use crate::engine::{Board, Level, Lineup};
use crate::input::Scope;
use crate::session::{Feat, Figure, Game, MakePicture, Plain, Selection, Words};
use crate::text::text;

/// It has none.
#[derive(Deserialize)]
pub struct Settings {}

pub struct Mukjjippa;

impl Game for Mukjjippa {
    type Rules = Match;
    type Frontend = MukjjippaFrontend;
    type Settings = Settings;

    const ID: &'static str = "mukjjippa";
    const WORDS: Words = Words {
        name: text!(mukjjippa.name),
        help: text!(mukjjippa.help),
        level_names: [
            text!(mukjjippa.level_1),
            text!(mukjjippa.level_2),
            text!(mukjjippa.level_3),
        ],
        level_abouts: [
            text!(mukjjippa.about_1),
            text!(mukjjippa.about_2),
            text!(mukjjippa.about_3),
        ],
        assist: None,
    };
    const DEFAULT_LEVEL: Level = Level::Two;
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const PICTURE: Option<MakePicture> = Some(view::Poster::boxed);
    const PLAIN: Option<Plain<Match>> = Some(plain::play);
    const FEATS: &'static [Feat<Match>] = goals::FEATS;
    const FIGURES: &'static [Figure<Match>] = goals::FIGURES;

    fn medals(board: &Board) -> Option<[i64; 3]> {
        goals::medals(board)
    }

    fn setup(selection: Selection, _settings: &Settings) -> Setup {
        Setup {
            opponent: selection.level,
        }
    }

    fn lineup(game: &Match) -> Lineup<Match> {
        Lineup::empty().with(Side::Opponent.seat(), Bot::new(game))
    }
}

#[cfg(test)]
mod tests;
