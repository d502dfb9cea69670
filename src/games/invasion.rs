//! Invasion: a run of three sectors on the shooter's ground, with upgrades and bosses.

mod bestiary;
pub mod bot;
mod campaign;
mod controls;
mod demo;
mod frontend;
mod goals;
mod modes;
pub mod rules;
mod settings;
pub mod trial;
mod view;
mod words;

use self::frontend::InvasionFrontend;
use self::rules::{Command, Event, Setup, World};
pub use self::settings::Settings;
use crate::engine::Board;
use crate::game::{Daily, Game, GameInfo, Seating, Selection, Words};
use crate::goals::{Career, Goals, Ship};
use crate::netplay::{Netplay, Predictable};
use crate::text::text;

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

pub struct Invasion;

impl Game for Invasion {
    type Rules = World;
    type Frontend = InvasionFrontend;
    type Settings = Settings;

    const INFO: GameInfo = GameInfo {
        modes: &[
            modes::COOP,
            modes::BOSSES,
            modes::COOP_BOSSES,
            modes::LESSON,
        ],
        lists_mode: modes::is_listed,
        lesson: Some(&modes::LESSON),
        shortcut: Some(controls::START),
        guide: bestiary::TOPICS,
        seating: Some(Seating::for_a_team(&modes::COOP, &modes::COOP_BOSSES)),
        medals: goals::medals,
        bronze_deed: Some(text!(invasion.bronze)),
        ships: goals::SHIPS,
        earlier_trophies: goals::EARLIER_TROPHIES,
        daily_name: |date| Some(words::twist(modes::twist_of(date)).name),
        light: |theme| theme.gold,
        ..GameInfo::new(
            "invasion",
            WORDS,
            &[controls::SCOPE, controls::IN_LOBBY],
            demo::Demo::boxed,
        )
    };
    const GOALS: &'static Goals<World> = &Goals {
        feats: goals::FEATS,
        figures: goals::FIGURES,
    };
    const NETPLAY: Option<Netplay<InvasionFrontend>> = Some(Netplay::ROLLBACK);
    const DAILY: Option<Daily<Self>> = Some(modes::daily);

    fn setup(selection: Selection, settings: &Settings) -> Setup {
        modes::setup(selection, settings)
    }

    fn own_setup(board: &Board, played: &Setup, settings: &Settings) -> Option<Setup> {
        let selection = Selection::behind(board, Self::INFO.modes)?;
        Some(modes::own_setup(selection, played, settings))
    }

    fn equip(setup: &mut Setup, named: Option<&Ship>, career: &Career) {
        modes::equip(setup, named, career);
    }
}

impl Predictable for World {
    fn pack(command: Command) -> u16 {
        command.pack()
    }

    fn unpack(bits: u16) -> Option<Command> {
        Command::unpack(bits)
    }

    fn guess(last: Command) -> Command {
        Command::Fly(last.order().without_fire())
    }

    fn is_decisive(event: &Event) -> bool {
        matches!(event, Event::WaveCleared | Event::Wrecked { .. })
    }
}

#[cfg(test)]
mod tests;
