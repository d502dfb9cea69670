//! A game's lesson, which comes before a player's first run and then leads into it.

use super::{Context, Transition};
use crate::config::edit::Change;
use crate::config::interface::MovementSetting;
use crate::engine::Board;
use crate::game::{Cabinet, Launch, Selection};
use crate::ui::interface::Movement;

/// In the progress, once it has been finished or skipped.
fn name(cabinet: &Cabinet) -> String {
    format!("{}_lesson", cabinet.id)
}

impl Context {
    /// Launches a run from the lobby.
    pub(super) fn begin(&mut self, launch: &Launch) -> Option<Transition> {
        let (cabinet, library) = (launch.scoreboard.cabinet, &self.library);
        let is_alone = matches!(launch.scoreboard.board, Board::Level(_) | Board::Daily(_));
        let is_new = library.scores.runs_of(cabinet) == 0
            && !library.progress.learnt.contains(&name(cabinet));
        let Some(lesson) = cabinet.lesson.filter(|_| is_alone && is_new) else {
            return self.launch(launch);
        };
        self.since_lobby.after_lesson = Some(launch.clone());
        self.launch(&Launch::new(cabinet, Selection::mode(lesson), &self.config))
    }

    pub(super) fn leave_lesson(&mut self, cabinet: &Cabinet) -> Option<Transition> {
        self.make_progress(|progress| _ = progress.learnt.insert(name(cabinet)));
        match self.since_lobby.after_lesson.clone() {
            Some(launch) => self.launch(&launch),
            None => Some(Transition::Lobby),
        }
    }

    /// Stepping is left to `auto`, so that a terminal with key releases still gets to hold.
    pub(super) fn try_other_movement(&mut self) {
        let other = match self.interface.movement {
            Movement::Step => MovementSetting::Heading,
            Movement::Heading | Movement::Hold => MovementSetting::Auto,
        };
        self.config.interface.movement = other;
        self.configure(vec![Change::choice("interface", "movement", other)]);
    }
}
