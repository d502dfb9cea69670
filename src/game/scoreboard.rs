//! Which runs are ranked together, and what they are called.

use super::{Cabinet, Catalog, Mode, Selection};
use crate::engine::recording::{Assist, Header, Outcome, RecordingError};
use crate::engine::{Board, Ending, Ruleset, Standing};
use crate::goals::win_trophy;
use crate::text::{Message, msg};

#[derive(Clone)]
pub struct Scoreboard {
    pub cabinet: &'static Cabinet,
    pub ruleset: Ruleset,
    pub board: Board,
}

impl PartialEq for Scoreboard {
    fn eq(&self, other: &Self) -> bool {
        self.cabinet.id == other.cabinet.id
            && self.ruleset == other.ruleset
            && self.board == other.board
    }
}

impl Scoreboard {
    /// Under the current ruleset.
    pub fn new(cabinet: &'static Cabinet, board: Board) -> Self {
        Self {
            cabinet,
            ruleset: cabinet.ruleset,
            board,
        }
    }

    pub fn of_run(catalog: &Catalog, header: &Header) -> Result<Self, RecordingError> {
        Ok(Self {
            cabinet: catalog.cabinet(&header.game)?,
            ruleset: header.ruleset,
            board: header.board.clone(),
        })
    }

    pub fn is_ranked(&self) -> bool {
        self.board != Board::Unranked && self.mode().is_none_or(|mode| mode.is_ranked)
    }

    /// Whether its scores can be compared from one player to another.
    pub fn compares_players(&self) -> bool {
        match self.board {
            Board::Versus | Board::Own { .. } => false,
            Board::Level(_) if self.cabinet.shown_mode.is_some() => false,
            _ => self.is_ranked(),
        }
    }

    /// Whether the run belongs on a hall's board. Several at one table would each have a chance.
    pub fn is_shared(&self, run: &Header) -> bool {
        let is_fair = run.assists.is_empty() && !run.unranked && !run.is_second_try();
        is_fair
            && self.compares_players()
            && run.outcome != Outcome::Unfinished
            && run.players.len() < 2
    }

    /// Among rivals at other machines, or in a second try, a run's deeds are not all this player's.
    pub fn counts_figures(&self, run: &Header) -> bool {
        let is_own = self
            .cabinet
            .seating
            .is_some_and(|seating| seating.is_ranked());
        !run.is_second_try() && (run.room.is_none() || is_own)
    }

    /// What was done before the game's help was used still counts.
    pub fn counts_feats(&self, run: &Header) -> bool {
        let is_plain = run.assists.iter().all(|&assist| assist == Assist::Help);
        is_plain && self.is_ranked() && self.counts_figures(run)
    }

    pub fn bronze_trophy(&self) -> String {
        let (kind, name) = self.board.kind_and_name();
        format!("bronze {kind} {name}")
    }

    /// What the run has won that its score does not tell.
    pub fn trophies(&self, run: &Header, standing: &Standing) -> Vec<String> {
        let selection = Selection::behind(&self.board, self.cabinet.modes);
        let won = selection.filter(|_| standing.ending == Ending::Won);
        let wins = won.iter().flat_map(|won| {
            standing
                .ships
                .iter()
                .map(|ship| win_trophy(ship, won.level))
        });
        let bronze = standing.has_done_deed.then(|| self.bronze_trophy());
        wins.chain(bronze)
            .filter(|_| self.counts_feats(run))
            .collect()
    }

    pub fn is_lesson(&self) -> bool {
        self.cabinet
            .lesson
            .is_some_and(|lesson| lesson.board == self.board)
    }

    pub fn is_current(&self) -> bool {
        self.ruleset == self.cabinet.ruleset
    }

    pub fn name(&self) -> Message {
        if self.is_current() {
            self.board_name()
        } else {
            msg!(
                board.other_ruleset,
                board = self.board_name(),
                ruleset = self.ruleset
            )
        }
    }

    /// With a level's digit, which is what `--level` takes.
    pub fn numbered_name(&self) -> Message {
        match self.board {
            Board::Level(level) => msg!(board.level, number = level.digit(), name = self.name()),
            _ => self.name(),
        }
    }

    fn board_name(&self) -> Message {
        match Selection::behind(&self.board, self.cabinet.modes) {
            Some(Selection {
                level,
                mode: Some(mode),
            }) if mode.has_levels => {
                return msg!(board.mode_level, mode = mode.name, number = level.digit());
            }
            Some(Selection {
                mode: Some(mode), ..
            }) => return Message::from(mode.name),
            _ => {}
        }
        match &self.board {
            Board::Level(level) => {
                let name = self.cabinet.words.level_names[level.index()];
                name.into()
            }
            Board::Unranked => msg!(results.unranked),
            Board::Versus => msg!(board.versus),
            Board::Daily(date) => msg!(board.daily, date = date),
            Board::Mode(id) | Board::Stage(id) => {
                (self.cabinet.board_name)(&self.board).unwrap_or_else(|| Message::verbatim(id))
            }
            Board::Own { name, .. } => Message::verbatim(name),
        }
    }

    /// The game and the board together.
    pub fn title(&self) -> Message {
        msg!(
            board.title,
            game = self.cabinet.words.name,
            board = self.name()
        )
    }

    fn mode(&self) -> Option<&'static Mode> {
        Selection::behind(&self.board, self.cabinet.modes)?.mode
    }
}
