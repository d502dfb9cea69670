//! The shooter beyond its levels: more stages, and the daily runs of its first ruleset.

use std::borrow::Cow;

use rand::RngExt;
use time::Date;

use super::{Level, Settings, Setup, Stage};
use crate::engine::{Board, Decimal, random};
use crate::game::Mode;
use crate::text::{Text, text};

/// These bring combos within 30 and 20 seconds.
pub const OPENING: Decimal<0, 600_000> = Decimal::from_thousandths(450);
pub const STEEP_OPENING: Decimal<0, 600_000> = Decimal::from_thousandths(800);

pub const STAGES: &[Mode] = &[
    stage(
        "corridor",
        text!(stages.corridor),
        text!(stages.corridor_about),
    ),
    stage("maze", text!(stages.maze), text!(stages.maze_about)),
    stage(
        "islands",
        text!(stages.islands),
        text!(stages.islands_about),
    ),
    stage(
        "snowfield",
        text!(stages.snowfield),
        text!(stages.snowfield_about),
    ),
];

const fn stage(id: &'static str, name: Text, about: Text) -> Mode {
    Mode {
        id,
        name,
        about,
        board: Board::Stage(Cow::Borrowed(id)),
        is_ranked: true,
        has_levels: false,
        needs_screen: false,
        rungs: &[],
    }
}

/// Named one by one, so that shipping another stage does not change what a date means.
const DAILY_STAGES: [&str; 4] = ["corridor", "maze", "islands", "snowfield"];

/// Only for checking stored runs: the lobby's daily run is Invasion's.
pub fn daily(date: Date, settings: &Settings) -> (u64, Setup) {
    let mut random = random::seeded(date.to_julian_day() as u64);
    let seed = random.random();
    let stage = match random.random_range(0..DAILY_STAGES.len() as u32 + 2) {
        0 => Stage::of_level(Level::Two),
        1 => Stage::of_level(Level::Three),
        index => Stage::built_in(DAILY_STAGES[index as usize - 2])
            .expect("the daily stages are built in"),
    };
    (seed, Setup::new(settings, stage.terrain))
}
