//! The day's run: the same stage and seed for everyone.

use rand::RngExt;
use time::Date;

use super::Shooter;
use crate::engine::recording::Board;
use crate::engine::{Level, random};
use crate::games::arena::stage::Stage;
use crate::session::Launch;

/// Named one by one, so that shipping another stage does not change what a date means.
const STAGES: [&str; 4] = ["corridor", "maze", "islands", "snowfield"];

pub fn launch(date: Date) -> Launch {
    let mut random = random::seeded(date.to_julian_day() as u64);
    let seed = random.random();
    let stage = match random.random_range(0..STAGES.len() as u32 + 2) {
        0 => Some(Stage::of_level(Level::Two)),
        1 => Some(Stage::of_level(Level::Three)),
        index => Stage::built_in(STAGES[index as usize - 2]),
    };
    Launch { board: Board::Daily(date.to_string()), seed: Some(seed), stage, ..Launch::of::<Shooter>(Level::One) }
}
