//! The duel: the shooter's board and bullets, with a second ship that moves on black.

pub mod bot;
mod cast;
mod demo;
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
use crate::game::{
    Game, GameInfo, Picture, Seating, Selection, StageError, StageFile, Staged, Words,
};
use crate::goals::Goals;
use crate::netplay::{Netplay, Predictable};
use crate::text::text;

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

pub struct Duel;

impl Game for Duel {
    type Rules = Match;
    type Frontend = DuelFrontend;
    type Settings = Settings;

    const INFO: GameInfo = GameInfo {
        modes: &[modes::FRIEND, modes::LADDER],
        seating: Some(Seating::for_two(&modes::FRIEND)),
        medals: goals::medals,
        arenas: Stage::duel_files,
        board_name: modes::board_name,
        light: |theme| theme.bronze,
        ..GameInfo::new("duel", WORDS, &[TWO_PLAYERS], demo::Demo::boxed)
    };
    const GOALS: &'static Goals<Match> = &Goals {
        feats: goals::FEATS,
        figures: goals::FIGURES,
    };
    const NETPLAY: Option<Netplay<DuelFrontend>> = Some(Netplay::ROLLBACK);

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

    fn own_setup(board: &Board, played: &Setup, settings: &Settings) -> Option<Setup> {
        let selection = modes::selection_behind(board, played)?;
        Some(modes::setup(selection, settings, played.stages.clone()))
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

impl Predictable for Match {
    fn pack(command: Order) -> u16 {
        command.pack()
    }

    fn unpack(bits: u16) -> Option<Order> {
        Order::unpack(bits)
    }

    fn guess(last: Order) -> Order {
        last.without_fire()
    }

    fn is_decisive(event: &Event) -> bool {
        matches!(event, Event::Hit(_))
    }
}

#[cfg(test)]
mod tests;
