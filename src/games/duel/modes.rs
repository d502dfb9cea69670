//! Whom a duel is against, where, and on which scoreboard.

use std::borrow::Cow;

use super::rules::{Rival, Stages};
use super::{Board, Duel, Level, Settings, Setup, Stage, cast};
use crate::engine::{Choice, Whole};
use crate::game::{Game, Mode, Selection, StageError, StageFile, Staged};
use crate::games::arena::rules::Terrain;
use crate::games::arena::settings::Seconds;
use crate::text::{Message, msg, text};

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

pub const LADDER: Mode = Mode {
    id: "ladder",
    name: text!(duel.ladder),
    about: text!(duel.about_ladder),
    board: Board::Unranked,
    is_ranked: false,
    has_levels: false,
    needs_screen: true,
    rungs: &[
        Selection::level(Level::One),
        Selection::mode(BULL),
        Selection::level(Level::Two),
        Selection::mode(MASON),
        Selection::mode(HAWK),
        Selection::mode(ECHO),
        Selection::level(Level::Three),
    ],
};

const BULL: &Mode = &rung("bull", Rival::Bull);
const MASON: &Mode = &rung("mason", Rival::Mason);
const HAWK: &Mode = &rung("hawk", Rival::Hawk);
const ECHO: &Mode = &rung("echo", Rival::Echo);

const LARGEST_POCKET: Whole<0, 16> = Whole::new(8).unwrap();
const VERDICT_TIME: Seconds = Seconds::from_thousandths(1500);
/// Two people are shown the round's last second again.
const VERDICT_TIME_WITH_REPLAY: Seconds = Seconds::from_thousandths(3500);

const fn rung(id: &'static str, rival: Rival) -> Mode {
    let character = cast::character(rival);
    Mode {
        id,
        name: character.name,
        about: character.about,
        board: Board::Mode(Cow::Borrowed(id)),
        is_ranked: true,
        has_levels: false,
        needs_screen: true,
        rungs: &[],
    }
}

pub fn opponent(selection: Selection) -> Option<Rival> {
    match selection.mode {
        Some(mode) => Rival::named(mode.id),
        None => Some(selection.level.into()),
    }
}

pub fn every_arena() -> Stages {
    let terrains: Vec<Terrain> = Stage::duels()
        .into_iter()
        .map(|stage| stage.terrain)
        .collect();
    terrains.try_into().expect("each of them has two starts")
}

pub fn setup(selection: Selection, settings: &Settings, stages: Stages) -> Setup {
    let opponent = opponent(selection);
    Setup {
        opponent,
        tactics: true,
        largest_pocket: LARGEST_POCKET,
        verdict_time: opponent.map_or(VERDICT_TIME_WITH_REPLAY, |_| VERDICT_TIME),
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
    // Against the computer each arena has a board for each level, so an easy one stands for itself.
    let board = match (selection.mode, file.built_in_title) {
        (Some(_), _) => selection.board(),
        (None, Some(_)) => arena_board(file, selection.level),
        (None, None) => Board::Own {
            name: format!("{} {}", stage.name, selection.level.digit()),
            fingerprint: stage.terrain.fingerprint(),
        },
    };
    Ok(Staged {
        board,
        setup: setup(selection, settings, stages),
        words: stage.words(file),
    })
}

pub fn board_name(board: &Board) -> Option<Message> {
    let (file, level) = arena_behind(board)?;
    let rival = Duel::INFO.words.level_names[level.index()];
    Some(msg!(
        duel.on_arena,
        rival = rival,
        arena = file.built_in_title?
    ))
}

/// What a run on this board selected, if the board takes the stages that it was played on.
pub fn selection_behind(board: &Board, played: &Setup) -> Option<Selection> {
    match (board, played.stages.all()) {
        (Board::Versus, _) => Some(Selection::mode(&FRIEND)),
        // The first ruleset ranked a match on one arena with those on all.
        (Board::Level(level), [only]) if !played.tactics && every_arena().all().contains(only) => {
            Some(Selection::level(*level))
        }
        (Board::Stage(_), [only]) => {
            let (file, level) = arena_behind(board)?;
            (Stage::read(&file).ok()?.terrain == *only).then_some(Selection::level(level))
        }
        (Board::Own { name, fingerprint }, [only]) if only.fingerprint() == *fingerprint => {
            Level::from_digit(name.chars().next_back()?).map(Selection::level)
        }
        _ => Selection::behind(board, Duel::INFO.modes).filter(|_| played.stages == every_arena()),
    }
}

fn arena_board(file: &StageFile, level: Level) -> Board {
    Board::Stage(format!("{}-{}", file.name, level.digit()).into())
}

fn arena_behind(board: &Board) -> Option<(StageFile, Level)> {
    Stage::duel_files().into_iter().find_map(|file| {
        let level = Level::ALL
            .into_iter()
            .find(|&level| arena_board(&file, level) == *board)?;
        Some((file, level))
    })
}
