//! Whom a duel is against, where, and on which scoreboard.

use super::rules::Stages;
use super::{Board, Level, Settings, Setup, Stage};
use crate::games::arena::rules::Terrain;
use crate::session::{Mode, Selection, StageError, StageFile, Staged};
use crate::text::{msg, text};

pub const FRIEND: Mode = Mode {
    id: "friend",
    name: text!(board.versus),
    about: text!(duel.about_versus),
    board: Board::Versus,
    is_ranked: true,
    has_levels: false,
    needs_screen: true,
    rungs: &[],
};

pub fn every_arena() -> Stages {
    let terrains: Vec<Terrain> = Stage::duels()
        .into_iter()
        .map(|stage| stage.terrain)
        .collect();
    terrains.try_into().expect("each of them has two starts")
}

pub fn setup(selection: Selection, settings: &Settings, stages: Stages) -> Setup {
    Setup {
        opponent: selection.mode.is_none().then_some(selection.level),
        settings: settings.clone(),
        stages,
    }
}

pub fn on_stage(
    selection: Selection,
    file: &StageFile,
    settings: &Settings,
) -> Result<Staged<Setup>, StageError> {
    let stage = Stage::read(file)?;
    let stages = Stages::try_from(vec![stage.terrain.clone()])
        .map_err(|_| StageError::DoesNotFit(msg!(cli.stage_is_not_duel)))?;
    // Against the computer, a player's own stage has a board for each level.
    let board = if file.built_in_title.is_some() || selection.mode.is_some() {
        selection.board()
    } else {
        Board::Own {
            name: format!("{} {}", stage.name, selection.level.digit()),
            fingerprint: stage.terrain.fingerprint(),
        }
    };
    Ok(Staged {
        board,
        setup: setup(selection, settings, stages),
        words: stage.words(file),
    })
}

/// What a run on this board selected, if the board takes the stages that it was played on.
pub fn selection_behind(board: &Board, played: &Setup) -> Option<Selection> {
    match (board, played.stages.all()) {
        (Board::Versus, _) => Some(Selection::mode(&FRIEND)),
        (Board::Level(level), [only]) if every_arena().all().contains(only) => {
            Some(Selection::level(*level))
        }
        (Board::Level(level), _) if played.stages == every_arena() => {
            Some(Selection::level(*level))
        }
        (Board::Own { name, fingerprint }, [only]) if only.fingerprint() == *fingerprint => {
            Level::from_digit(name.chars().next_back()?).map(Selection::level)
        }
        _ => None,
    }
}
