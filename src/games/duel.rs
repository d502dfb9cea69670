//! The duel: the shooter's board and bullets, with a second ship that moves on black.

pub mod bot;
mod cast;
mod frontend;
mod goals;
mod modes;
pub mod rules;
mod settings;
mod view;

use self::bot::Bot;
use self::frontend::DuelFrontend;
use self::rules::{BLACK, Event, Match, Rival, Setup};
pub use self::settings::Settings;
use super::arena::actions::{Keyset, TWO_PLAYERS};
use super::arena::controls::Pad;
use super::arena::rules::Order;
use super::arena::stage::Stage;
use super::arena::view::Preview;
use crate::engine::{Board, Level, Lineup};
use crate::input::Scope;
use crate::session::remote::{Foreseen, Together};
use crate::session::{
    Feat, Figure, Game, Mode, Picture, Selection, StageError, StageFile, Staged, Words,
};
use crate::text::{Message, text};

pub struct Duel;

impl Game for Duel {
    type Rules = Match;
    type Frontend = DuelFrontend;
    type Settings = Settings;

    const ID: &'static str = "duel";
    const WORDS: Words = Words {
        name: text!(duel.name),
        help: text!(duel.help),
        level_names: [
            cast::character(Rival::Cadet).name,
            cast::character(Rival::Pilot).name,
            cast::character(Rival::Ace).name,
        ],
        level_abouts: [
            cast::character(Rival::Cadet).about,
            cast::character(Rival::Pilot).about,
            cast::character(Rival::Ace).about,
        ],
        assist: None,
    };
    const MODES: &'static [Mode] = &[modes::FRIEND, modes::LADDER];
    const SCOPES: &'static [Scope] = &[TWO_PLAYERS];
    const TOGETHER: Option<Together<Self>> = Some(Together::by_rollback(&modes::FRIEND));
    const FEATS: &'static [Feat<Match>] = goals::FEATS;
    const FIGURES: &'static [Figure<Match>] = goals::FIGURES;

    fn medals(board: &Board) -> Option<[i64; 3]> {
        goals::medals(board)
    }

    fn setup(selection: Selection, settings: &Settings) -> Setup {
        modes::setup(selection, settings, modes::every_arena())
    }

    fn on_stage(
        selection: Selection,
        file: &StageFile,
        settings: &Settings,
    ) -> Result<Staged<Setup>, StageError> {
        modes::on_stage(selection, file, settings)
    }

    fn arenas() -> Vec<StageFile> {
        Stage::duel_files()
    }

    fn own_setup(board: &Board, played: &Setup, settings: &Settings) -> Option<Setup> {
        let selection = modes::selection_behind(board, played)?;
        Some(modes::setup(selection, settings, played.stages.clone()))
    }

    fn board_name(board: &Board) -> Option<Message> {
        modes::board_name(board)
    }

    fn portrait(rung: Selection) -> Option<Box<dyn Picture>> {
        Some(Box::new(view::Portrait(modes::opponent(rung)?)))
    }

    fn preview(setup: Setup) -> Option<Box<dyn Picture>> {
        Some(Box::new(Preview(setup.stages.all()[0].clone())))
    }

    fn lineup(duel: &Match) -> Lineup<Match> {
        match duel.setup.opponent {
            Some(rival) => Lineup::empty().with(BLACK, Bot::new(rival, duel.seed, BLACK)),
            None => Lineup::empty(),
        }
    }
}

impl Foreseen for Duel {
    fn guess(last: Option<&Order>) -> Order {
        last.copied().unwrap_or_default().without_fire()
    }

    fn is_decisive(event: &Event) -> bool {
        matches!(event, Event::Hit(_))
    }
}

#[cfg(test)]
mod tests;
