//! What the rules of every game are made of, and the record of a run.

mod level;
pub mod random;
pub mod recording;
mod rules;
mod run;
pub mod setting;

pub use self::level::Level;
pub use self::rules::{Rules, Standing};
pub use self::run::Run;
