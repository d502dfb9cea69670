//! The tile shooter: bullets turn black tiles white, and enemies turn them back.

pub mod bot;
mod demo;
mod frontend;
mod goals;
mod modes;
pub mod rules;
mod settings;
mod view;

use self::frontend::ShooterFrontend;
use self::rules::{Command, Setup, World};
pub use self::settings::Settings;
use super::arena::actions::Keyset;
use super::arena::controls::Pad;
use super::arena::stage::Stage;
use super::arena::view::Preview;
use crate::engine::{Board, Level};
use crate::game::{
    Daily, Game, GameInfo, Picture, Seating, Selection, StageError, StageFile, Staged, Words,
};
use crate::goals::Goals;
use crate::netplay::Netplay;
use crate::text::{msg, text};

const WORDS: Words = Words {
    name: text!(shooter.name),
    help: text!(shooter.help),
    level_names: [
        text!(shooter.level_1),
        text!(shooter.level_2),
        text!(shooter.level_3),
    ],
    level_abouts: [
        text!(shooter.about_1),
        text!(shooter.about_2),
        text!(shooter.about_3),
    ],
    assist: Some(text!(shooter.assist)),
};

pub struct Shooter;

impl Game for Shooter {
    type Rules = World;
    type Frontend = ShooterFrontend;
    type Settings = Settings;

    const INFO: GameInfo = GameInfo {
        modes: modes::STAGES,
        house_scores: &[999, 1],
        medals: goals::medals,
        seating: Some(Seating::APART),
        light: |theme| theme.cool,
        ..GameInfo::new("shooter", WORDS, &[frontend::SCOPE], demo::Demo::boxed)
    };
    const GOALS: &'static Goals<World> = &Goals {
        feats: goals::FEATS,
        figures: goals::FIGURES,
    };
    const DAILY: Option<Daily<Self>> = Some(modes::daily);
    const NETPLAY: Option<Netplay<ShooterFrontend>> = Some(Netplay::APART);

    fn setup(selection: Selection, settings: &Settings) -> Setup {
        let of_mode = selection.mode.and_then(|mode| Stage::built_in(mode.id));
        let opening = match selection {
            Selection {
                level: Level::Three,
                mode: None,
            } => modes::STEEP_OPENING,
            _ => modes::OPENING,
        };
        let stage = of_mode.unwrap_or_else(|| Stage::of_level(selection.level));
        Setup::shipped(settings, stage.terrain, opening)
    }

    fn on_stage(
        selection: Selection,
        file: &StageFile,
        settings: &Settings,
    ) -> Result<Staged<Setup>, StageError> {
        let stage = Stage::read(file)?;
        if stage.is_duel() {
            return Err(StageError::DoesNotFit(msg!(cli.stage_is_duel)));
        }
        if let Some(mode) = selection.mode {
            return Err(StageError::DoesNotFit(msg!(
                cli.mode_has_stage,
                mode = mode.id
            )));
        }
        Ok(Staged {
            board: Board::Own {
                name: stage.name.clone(),
                fingerprint: stage.terrain.fingerprint(),
            },
            words: stage.words(file),
            setup: Setup::new(settings, stage.terrain),
        })
    }

    fn own_setup(board: &Board, played: &Setup, settings: &Settings) -> Option<Setup> {
        match board {
            Board::Own { fingerprint, .. } if *fingerprint == played.stage.fingerprint() => {
                Some(Setup::new(settings, played.stage.clone()))
            }
            _ => Some(Self::setup(
                Selection::behind(board, Self::INFO.modes)?,
                settings,
            )),
        }
    }

    fn preview(setup: Setup) -> Option<Box<dyn Picture>> {
        Some(Box::new(Preview(setup.stage)))
    }
}

#[cfg(test)]
mod tests;
