//! How a game is played in a room.

use super::{Mode, Selection};
use crate::engine::Level;
use crate::netplay::Dealt;
use crate::netplay::link::MOST_PEOPLE;
use crate::text::Text;

/// What a room needs to know of a game.
#[derive(Clone, Copy)]
pub struct Seating {
    pub contest: Contest,
    mode: Option<&'static Mode>,
    /// A second mode, which is not ranked.
    pub practice: Option<&'static Mode>,
    /// The way to make a level's game shorter.
    short: fn(Level) -> Option<Short>,
    pub most_players: usize,
    /// Whether people may sit down together under these names.
    pub can_seat: fn(&[String]) -> bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Contest {
    /// One against one, and the next in line takes the loser's seat.
    WinnerStays,
    /// Two with one score.
    Team,
    /// Everyone at once, each in a run of their own.
    Apart,
    /// Only the referee may know the seed.
    Table,
}

/// Its name, and what it does to a setup.
pub type Short = (Text, fn(&mut toml::Table));

impl Seating {
    pub const APART: Self = Self {
        contest: Contest::Apart,
        mode: None,
        practice: None,
        short: |_| None,
        most_players: MOST_PEOPLE,
        can_seat: |_| true,
    };

    pub const fn at_a_table<R: Dealt>(
        most_players: usize,
        short: fn(Level) -> Option<Short>,
    ) -> Self {
        Self {
            contest: Contest::Table,
            short,
            most_players,
            can_seat: |names| R::seat(names).is_some(),
            ..Self::APART
        }
    }

    pub const fn for_a_team(mode: &'static Mode, practice: &'static Mode) -> Self {
        Self {
            contest: Contest::Team,
            practice: Some(practice),
            ..Self::for_two(mode)
        }
    }

    pub const fn for_two(mode: &'static Mode) -> Self {
        Self {
            contest: Contest::WinnerStays,
            mode: Some(mode),
            most_players: 2,
            ..Self::APART
        }
    }

    /// The score is the player's own. Otherwise it may be another person's.
    pub fn is_ranked(&self) -> bool {
        matches!(self.contest, Contest::Team | Contest::Apart)
    }

    pub fn has_levels(&self) -> bool {
        self.mode.is_none_or(|mode| mode.has_levels)
    }

    /// The practice that goes with the mode, if this seating has both.
    pub fn practice_for(&self, mode: &Mode) -> Option<&'static Mode> {
        self.practice.filter(|_| self.mode == Some(mode))
    }

    /// The name of the one other way to play the level: as practice, or shorter.
    pub fn variant(&self, level: Level) -> Option<Text> {
        let short = (self.short)(level).map(|(name, _)| name);
        self.practice.map(|mode| mode.name).or(short)
    }

    pub fn selection(&self, level: Level, is_variant: bool) -> Selection {
        Selection {
            level,
            mode: self.practice.filter(|_| is_variant).or(self.mode),
        }
    }

    pub fn vary(&self, level: Level, setup: &mut toml::Table) {
        if let Some((_, shorten)) = (self.short)(level) {
            shorten(setup);
        }
    }
}
