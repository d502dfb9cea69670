//! What a player can ask a game for: a level or a mode, and perhaps a stage.

use super::Words;
use crate::engine::{Board, Level};
use crate::text::{Message, Text};

#[derive(Debug, PartialEq)]
pub struct Mode {
    /// Its name after `--mode`.
    pub id: &'static str,
    pub name: Text,
    pub about: Text,
    pub board: Board,
    /// An unranked run is recorded and can be continued, but no scoreboard shows it.
    pub is_ranked: bool,
    /// It is played at any of the game's levels, each on a board of its own.
    pub has_levels: bool,
    /// It cannot be played line by line, even if the game can.
    pub needs_screen: bool,
    /// A ladder is not played itself: it leads through these, from the bottom.
    pub rungs: &'static [Selection],
}

impl Mode {
    /// Every way to select it. For a ladder, those of its rungs that are not levels.
    pub fn selections(&'static self) -> impl Iterator<Item = Selection> {
        let levels: &[Level] = match self.has_levels {
            _ if self.is_ladder() => &[],
            true => &Level::ALL,
            false => &[Level::One],
        };
        let own = levels.iter().map(|&level| Selection {
            level,
            mode: Some(self),
        });
        own.chain(
            self.rungs
                .iter()
                .copied()
                .filter(|rung| rung.mode.is_some()),
        )
    }

    pub fn is_ladder(&self) -> bool {
        !self.rungs.is_empty()
    }

    /// The rung above the one whose runs go on the board.
    pub fn rung_above(&self, board: &Board) -> Option<Selection> {
        let index = self.rungs.iter().position(|rung| rung.board() == *board)?;
        self.rungs.get(index + 1).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub level: Level,
    pub mode: Option<&'static Mode>,
}

impl Selection {
    pub const fn level(level: Level) -> Self {
        Self { level, mode: None }
    }

    pub const fn mode(mode: &'static Mode) -> Self {
        Self {
            level: Level::One,
            mode: Some(mode),
        }
    }

    /// The level or the mode whose runs go on the board.
    pub fn behind(board: &Board, modes: &'static [Mode]) -> Option<Self> {
        match board {
            Board::Level(level) => Some(Self::level(*level)),
            _ => modes
                .iter()
                .flat_map(Mode::selections)
                .find(|selection| selection.board() == *board),
        }
    }

    pub fn board(self) -> Board {
        match self.mode {
            None => Board::Level(self.level),
            Some(mode) if mode.has_levels => {
                Board::Mode(format!("{}-{}", mode.id, self.level.digit()).into())
            }
            Some(mode) => mode.board.clone(),
        }
    }

    pub fn name(self, words: &Words) -> Text {
        self.mode
            .map_or(words.level_names[self.level.index()], |mode| mode.name)
    }

    pub fn about(self, words: &Words) -> Text {
        self.mode
            .map_or(words.level_abouts[self.level.index()], |mode| mode.about)
    }
}

/// A stage as text. Only a game can tell what it means.
#[derive(Clone, Debug)]
pub struct StageFile {
    /// What a message calls it.
    pub path: String,
    /// What it is called if the text gives no name.
    pub name: String,
    pub text: String,
    /// Only a stage that comes with the game has a translated title.
    pub built_in_title: Option<Text>,
}

/// A setup on a stage from a file.
pub struct Staged<S> {
    pub board: Board,
    pub setup: S,
    pub words: StageWords,
}

#[derive(Clone)]
pub struct StageWords {
    pub title: Message,
    pub about: Message,
}

#[derive(Debug)]
pub enum StageError {
    NoStages,
    /// The stage is sound, but not for this game or mode.
    DoesNotFit(Message),
    Broken(Message),
}
