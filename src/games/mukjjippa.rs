//! Mukjjippa, the Korean game that begins where rock-paper-scissors ends.

mod actions;
mod beat;
pub mod bot;
mod choosing;
mod frontend;
mod goals;
mod insight;
mod modes;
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
use crate::session::remote::Together;
use crate::session::{Feat, Figure, Game, MakePicture, Mode, Picture, Plain, Selection, Words};
use crate::text::{Message, msg, text};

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
    const MODES: &'static [Mode] = &[modes::RANKED, modes::BEAT, modes::FRIEND];
    const SHOWN_MODE: Option<&'static Mode> = Some(&modes::RANKED);
    const SCOPES: &'static [Scope] = &[actions::ALONE, actions::TWO_PLAYERS];
    const PICTURE: Option<MakePicture> = Some(view::Poster::boxed);
    const PLAIN: Option<Plain<Match>> = Some(plain::play);
    const TOGETHER: Option<Together<Self>> = Some(Together::by_sealed_moves(&modes::FRIEND));
    const FEATS: &'static [Feat<Match>] = goals::FEATS;
    const FIGURES: &'static [Figure<Match>] = goals::FIGURES;

    fn medals(board: &Board) -> Option<[i64; 3]> {
        goals::medals(board)
    }

    fn setup(selection: Selection, _settings: &Settings) -> Setup {
        modes::setup(selection)
    }

    fn about(selection: Selection) -> Message {
        let about = selection.about(&Self::WORDS);
        match modes::setup(selection).opponent {
            Some(level) => msg!(
                mukjjippa.about_opponent,
                mode = about,
                name = Self::WORDS.level_names[level.index()],
                about = Self::WORDS.level_abouts[level.index()]
            ),
            None => about.into(),
        }
    }

    fn preview(setup: Setup) -> Option<Box<dyn Picture>> {
        Some(match setup.opponent {
            Some(level) => Box::new(view::Portrait(level)),
            None => Box::new(view::Poster),
        })
    }

    fn lineup(game: &Match) -> Lineup<Match> {
        match game.opponent {
            Some(level) => Lineup::empty().with(Side::Opponent.seat(), Bot::new(level)),
            None => Lineup::empty(),
        }
    }
}

#[cfg(test)]
mod tests;
