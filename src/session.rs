//! What a game must offer, and the ways to run any game: live, with other machines, as a replay,
//! or line by line.

mod any_game;
mod cabinet;
mod catalog;
mod config;
mod course;
mod deeds;
mod drill;
mod frontend;
mod game;
mod job;
mod launch;
mod learning;
pub mod link;
mod live;
mod medals;
mod name;
mod picture;
mod plain;
pub mod remote;
mod replay;
mod scoreboard;
mod seating;
mod selection;

pub use self::any_game::Played;
pub use self::cabinet::Cabinet;
pub use self::catalog::Catalog;
pub use self::config::{Config, Schema};
pub use self::course::Course;
pub use self::deeds::{Deeds, Feat, FeatWords, Figure, Goals};
pub use self::drill::{Drill, Exercise, Pupil};
pub use self::frontend::{Frontend, Input, Outbox, ResultsView, Status};
pub use self::game::{Daily, Game, GameInfo, Words};
pub use self::job::{Gauge, Job, Pending, Underway};
pub use self::launch::Launch;
pub use self::learning::{Answer, Learning, Mastery, Subject};
pub use self::live::Session;
pub use self::medals::{Medal, Medals, Milestone, Targets};
pub use self::name::{Name, by_number, is_nameless};
pub use self::picture::{MakePicture, Picture, Topic};
pub use self::plain::{Console, Plain};
pub use self::replay::Replay;
pub use self::scoreboard::Scoreboard;
pub use self::seating::Seating;
pub use self::selection::{Mode, Selection, StageError, StageFile, StageWords, Staged};
