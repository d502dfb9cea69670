//! Blackjack, at the Classic table of the specification, two betting tables and a practice table.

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
use crate::input::Scope;
use crate::session::remote::Together;
use crate::session::{
    Drill, Feat, Figure, Game, MakePicture, Mode, Picture, Plain, Selection, Subject, Words,
};
use crate::text::{Message, msg, text};

pub struct Blackjack;

impl Game for Blackjack {
    type Rules = Table;
    type Frontend = BlackjackFrontend;
    type Settings = Settings;

    const ID: &'static str = "blackjack";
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
    const MODES: &'static [Mode] = &[practice::MODE];
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const PICTURE: Option<MakePicture> = Some(view::Poster::boxed);
    const PLAIN: Option<Plain<Table>> = Some(plain::play);
    const TOGETHER: Option<Together<Self>> = Some(Together::by_dealing(MOST_PLAYERS));
    const FEATS: &'static [Feat<Table>] = goals::FEATS;
    const FIGURES: &'static [Figure<Table>] = goals::FIGURES;
    const DRILLS: &'static [Drill] = drill::DRILLS;
    const SUBJECTS: &'static [Subject] = subjects::ALL;

    fn medals(board: &Board) -> Option<[i64; 3]> {
        goals::medals(board)
    }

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
            ..Self::setup(Selection::behind(board, Self::MODES)?, settings)
        })
    }

    fn preview(_setup: Setup) -> Option<Box<dyn Picture>> {
        Some(Box::new(view::Poster))
    }

    fn objection(setup: &Setup) -> Option<Message> {
        let stakes = setup.stakes?;
        let (chips, bet) = (i64::from(stakes.chips.get()), stakes.step());
        (chips < bet).then(|| msg!(blackjack.too_few_chips, chips = chips, bet = bet))
    }
}

#[cfg(test)]
pub mod tests;
