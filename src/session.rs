//! What a game must offer, and the ways to run any game: live, as a replay, or line by line.

mod cabinet;
mod catalog;
mod config;
mod frontend;
mod game;
mod job;
mod live;
mod plain;
mod replay;

pub use self::cabinet::{Cabinet, Launch};
pub use self::catalog::Catalog;
pub use self::config::Config;
pub use self::frontend::{Frontend, Input, Status};
pub use self::game::{Game, MakePicture, Picture};
pub use self::job::{Job, Pending};
pub use self::live::Session;
pub use self::plain::{Console, Plain};
pub use self::replay::Replay;
