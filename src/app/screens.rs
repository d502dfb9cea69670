//! The screens, a file each.

mod calendar;
mod clipping;
pub mod drill;
mod feats;
mod guide;
pub mod hall_boards;
pub mod help;
pub mod loading;
pub mod lobby;
pub mod naming;
pub mod pause;
pub mod people;
pub mod rebinding;
pub mod replay;
pub mod results;
pub mod room;
pub mod rooms;
pub mod scoreboard;
pub mod settings;
pub mod unfinished;
pub mod welcome;
