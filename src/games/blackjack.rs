//! Blackjack, at the Classic table, two betting tables and a practice table.

mod actions;
pub mod bot;
pub mod coach;
mod controls;
mod dealt;
mod drill;
mod frontend;
mod goals;
mod plain;
mod practice;
mod practice_menu;
pub mod rules;
mod settings;
mod subjects;
mod tutor;
mod view;
pub mod words;

use self::frontend::BlackjackFrontend;
pub use self::plain::chart_text;
use self::rules::{Command, MOST_PLAYERS, Phase, Setup, Table};
pub use self::settings::Settings;
use crate::engine::Board;
use crate::game::{Game, GameInfo, Seating, Selection, Words};
use crate::goals::Goals;
use crate::netplay::Netplay;
use crate::play::Plain;
use crate::text::{Message, msg, text};

const WORDS: Words = Words {
    name: text!(blackjack.name),
    help: text!(blackjack.help),
    level_names: [
        text!(blackjack.level_1),
        text!(blackjack.level_2),
        text!(blackjack.level_3),
    ],
    level_abouts: [
        text!(blackjack.about_1),
        text!(blackjack.about_2),
        text!(blackjack.about_3),
    ],
    assist: Some(text!(blackjack.assist)),
};

pub struct Blackjack;

impl Game for Blackjack {
    type Rules = Table;
    type Frontend = BlackjackFrontend;
    type Settings = Settings;

    const INFO: GameInfo = GameInfo {
        modes: &[practice::MODE],
        drills: drill::DRILLS,
        subjects: subjects::ALL,
        seating: Some(Seating::at_a_table::<Table>(
            MOST_PLAYERS,
            dealt::short_sitting,
        )),
        medals: goals::medals,

        light: |theme| theme.good,
        ..GameInfo::new("blackjack", WORDS, &[actions::SCOPE], view::Poster::boxed)
    };
    const GOALS: &'static Goals<Table> = &Goals {
        feats: goals::FEATS,
        figures: goals::FIGURES,
    };
    const NETPLAY: Option<Netplay<BlackjackFrontend>> = Some(Netplay::DEALING);
    const PLAIN: Option<Plain<Table>> = Some(plain::play);

    fn setup(selection: Selection, settings: &Settings) -> Setup {
        match selection.mode {
            None => settings.setup(selection.level),
            Some(_) => Setup {
                stakes: Some(settings.practice()),
                dealer_rests_after_busts: false,
                seen: None,
            },
        }
    }

    fn own_setup(board: &Board, played: &Setup, settings: &Settings) -> Option<Setup> {
        Some(Setup {
            dealer_rests_after_busts: played.dealer_rests_after_busts,
            ..Self::setup(Selection::behind(board, Self::INFO.modes)?, settings)
        })
    }

    fn objection(setup: &Setup) -> Option<Message> {
        let stakes = setup.stakes?;
        let (chips, bet) = (i64::from(stakes.chips.get()), stakes.step());
        (chips < bet).then(|| msg!(blackjack.too_few_chips, chips = chips, bet = bet))
    }
}

#[cfg(test)]
pub mod tests;
