//! How a game is played in a room.

use super::{Mode, Selection};
use crate::engine::Level;
use crate::netplay::Dealt;

/// What a room needs to know of a game.
#[derive(Clone, Copy)]
pub struct Seating {
    mode: Option<&'static Mode>,
    /// A second mode, which is not ranked.
    pub practice: Option<&'static Mode>,
    pub most_players: usize,
    /// Only the host may know the seed.
    pub hides_seed: bool,
    /// The score is everyone's. Otherwise it may be another person's, and so is not ranked.
    pub is_team: bool,
    /// Whether people may sit down together under these names.
    pub can_seat: fn(&[String]) -> bool,
}

impl Seating {
    /// At a table whose host deals.
    pub const fn at_a_table<R: Dealt>(most_players: usize) -> Self {
        Self {
            mode: None,
            practice: None,
            most_players,
            can_seat: |names| R::seat(names).is_some(),
            hides_seed: true,
            is_team: false,
        }
    }

    pub const fn for_a_team(mode: &'static Mode, practice: &'static Mode) -> Self {
        Self {
            is_team: true,
            practice: Some(practice),
            ..Self::for_two(mode)
        }
    }

    pub const fn for_two(mode: &'static Mode) -> Self {
        Self {
            mode: Some(mode),
            practice: None,
            most_players: 2,
            can_seat: |_| true,
            hides_seed: false,
            is_team: false,
        }
    }

    pub fn has_levels(&self) -> bool {
        self.mode.is_none_or(|mode| mode.has_levels)
    }

    /// The practice that goes with the mode, if this seating has both.
    pub fn practice_for(&self, mode: &Mode) -> Option<&'static Mode> {
        self.practice.filter(|_| self.mode == Some(mode))
    }

    pub fn selection(&self, level: Level, is_practice: bool) -> Selection {
        Selection {
            level,
            mode: self.practice.filter(|_| is_practice).or(self.mode),
        }
    }
}
