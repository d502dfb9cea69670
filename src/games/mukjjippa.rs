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

use self::bot::Bot;
use self::frontend::MukjjippaFrontend;
use self::rules::{Command, Match, Setup, Side, Throw};
use crate::engine::{Level, Lineup};
use crate::game::{Game, GameInfo, Seating, Selection, Words};
use crate::goals::Goals;
use crate::netplay::{Netplay, Sealable};
use crate::play::Plain;
use crate::text::text;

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

pub struct Mukjjippa;

impl Game for Mukjjippa {
    type Rules = Match;
    type Frontend = MukjjippaFrontend;
    type Settings = ();

    const INFO: GameInfo = GameInfo {
        default_level: Level::Two,
        modes: &[modes::RANKED, modes::BEAT, modes::FRIEND],
        shown_mode: Some(&modes::RANKED),
        seating: Some(Seating::for_two(&modes::FRIEND)),
        medals: goals::medals,
        about: modes::about,
        light: |theme| theme.accent,
        ..GameInfo::new(
            "mukjjippa",
            WORDS,
            &[actions::ALONE, actions::TWO_PLAYERS],
            view::Poster::boxed,
        )
    };
    const GOALS: &'static Goals<Match> = &Goals {
        feats: goals::FEATS,
        figures: goals::FIGURES,
    };
    const NETPLAY: Option<Netplay<MukjjippaFrontend>> = Some(Netplay::SEALED_MOVES);
    const PLAIN: Option<Plain<Match>> = Some(plain::play);

    fn setup(selection: Selection, _settings: &()) -> Setup {
        modes::setup(selection)
    }

    fn lineup(game: &Match) -> Lineup<Match> {
        match game.opponent {
            Some(level) => Lineup::empty().with(Side::Opponent.seat(), Bot::new(level)),
            None => Lineup::empty(),
        }
    }
}

impl Sealable for Match {
    const MOVES: &'static [Command] = &[
        Command::Throw(Throw::Rock),
        Command::Throw(Throw::Scissors),
        Command::Throw(Throw::Paper),
    ];
}

#[cfg(test)]
mod tests;
