//! Invasion for two, the lesson, and the day's run.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rand::RngExt;
use time::Date;

use super::campaign::{Edition, Twist};
use super::{Settings, Setup};
use crate::engine::{Board, Level, Whole, random};
use crate::game::{Mode, Selection};
use crate::text::text;

pub const COOP: Mode = Mode {
    id: "coop",
    name: text!(invasion.coop),
    about: text!(invasion.about_coop),
    board: Board::Mode(Cow::Borrowed("coop")),
    is_ranked: true,
    has_levels: true,
    needs_screen: false,
    rungs: &[],
};

pub const LESSON: Mode = Mode {
    id: "lesson",
    name: text!(lesson.name),
    about: text!(lesson.about),
    board: Board::Mode(Cow::Borrowed("lesson")),
    is_ranked: false,
    has_levels: false,
    needs_screen: true,
    rungs: &[],
};

/// Named one by one, so that shipping another twist does not change what a date means.
const DAILY_TWISTS: [Twist; 8] = [
    Twist::Fireworks,
    Twist::Baduk,
    Twist::Crossfire,
    Twist::Snowfall,
    Twist::Pinball,
    Twist::Stampede,
    Twist::Glass,
    Twist::Blackout,
];

pub fn setup(selection: Selection, settings: &Settings) -> Setup {
    Setup {
        edition: Edition::NEWEST,
        level: selection.level,
        ships: if selection.mode == Some(&COOP) {
            Whole::MOST
        } else {
            Whole::LEAST
        },
        twist: None,
        is_lesson: selection.mode == Some(&LESSON),
        hangar: Vec::new(),
        bosses: BTreeSet::new(),
        settings: settings.clone(),
    }
}

pub fn twist_of(date: Date) -> Twist {
    DAILY_TWISTS[date.to_julian_day().rem_euclid(DAILY_TWISTS.len() as i32) as usize]
}

pub fn daily(date: Date, settings: &Settings) -> (u64, Setup) {
    let seed = random::stream(date.to_julian_day() as u64, 0).random();
    let usual = setup(Selection::level(Level::One), settings);
    (
        seed,
        Setup {
            twist: Some(twist_of(date)),
            ..usual
        },
    )
}
