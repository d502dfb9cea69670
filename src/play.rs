//! The ways to run any game on this machine: live, as a replay, line by line, or as a drill.

mod course;
mod drill;
mod frontend;
mod job;
pub mod live;
mod plain;
pub mod replay;

pub use self::course::{Course, ScoreCurve};
pub use self::drill::{Drill, DrillSetup, Exercise};
pub use self::frontend::{Command, Frontend, Input, Outbox, ResultsView, Status};
pub use self::job::{Gauge, Job, Pending, Underway};
pub use self::live::{Driver, Play};
pub use self::plain::{Console, Plain};
pub use self::replay::Replay;
