//! What the rules of every game are made of, and the record of a run.

mod board;
mod bounded;
pub mod calendar;
mod choice;
pub mod random;
pub mod recording;
mod rules;
mod ruleset;
mod run;
mod script;
mod seat;
mod state;
mod version;

pub use self::board::{Board, Level};
pub use self::bounded::{Decimal, Whole};
pub use self::choice::{Choice, cycle};
pub use self::rules::{Ending, Rules, Seat, Standing, Stopwatch};
pub use self::ruleset::{Ruleset, setup_table};
pub use self::run::{Run, StepResult};
pub use self::script::Script;
pub use self::seat::{CommandSource, Lineup, Seated};
pub use self::state::{Events, Shared, State, TICKS_PER_SECOND, Timed};
pub use self::version::NewerVersion;

#[cfg(test)]
mod tests;
