//! Invasion for two, boss practice, the lesson and the day's run.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rand::RngExt;
use time::Date;

use super::campaign::{Edition, SectorName, ShipKind, Twist};
use super::goals::SHIPS;
use super::{Settings, Setup};
use crate::engine::{Board, Choice, Level, Whole, random};
use crate::game::{Mode, Selection};
use crate::goals::{Career, Ship};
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

pub const BOSSES: Mode = Mode {
    id: "bosses",
    name: text!(invasion.bosses),
    about: text!(invasion.about_bosses),
    board: Board::Mode(Cow::Borrowed("bosses")),
    is_ranked: false,
    has_levels: true,
    needs_screen: false,
    rungs: &[],
};

pub const COOP_BOSSES: Mode = Mode {
    id: "coop-bosses",
    name: text!(invasion.coop_bosses),
    board: Board::Mode(Cow::Borrowed("coop-bosses")),
    about: text!(invasion.about_bosses),
    is_ranked: false,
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

const DAILY_SHIPS: [ShipKind; 4] = [
    ShipKind::Lance,
    ShipKind::Fan,
    ShipKind::Lobber,
    ShipKind::Brush,
];

pub fn setup(selection: Selection, settings: &Settings) -> Setup {
    Setup {
        edition: Edition::NEWEST,
        level: selection.level,
        ships: if [Some(&COOP), Some(&COOP_BOSSES)].contains(&selection.mode) {
            Whole::MOST
        } else {
            Whole::LEAST
        },
        twist: None,
        is_lesson: selection.mode == Some(&LESSON),
        hangar: Vec::new(),
        bosses: BTreeSet::from_iter(
            selection
                .mode
                .filter(|mode| is_practice(mode))
                .map(|_| SectorName::Outskirts),
        ),
        settings: settings.clone(),
    }
}

fn is_practice(mode: &Mode) -> bool {
    [&BOSSES, &COOP_BOSSES].contains(&mode)
}

/// The sectors whose bosses the player has met.
fn bosses_met(career: &Career) -> BTreeSet<SectorName> {
    let edition = Edition::NEWEST;
    let is_met =
        |&sector: &SectorName| career.met.contains(edition.sector(sector).boss.kind.name());
    edition.sector_names().filter(is_met).collect()
}

pub fn is_listed(mode: &Mode, career: &Career) -> bool {
    !is_practice(mode) || !bosses_met(career).is_empty()
}

pub fn equip(setup: &mut Setup, named: Option<&Ship>, career: &Career) {
    if setup.is_lesson || !setup.hangar.is_empty() {
        return;
    }
    let is_offered = |ship: &&Ship| named.map_or(career.has_earned(ship), |named| named == *ship);
    let ships = SHIPS
        .iter()
        .filter(is_offered)
        .filter_map(|ship| ShipKind::named(ship.id));
    setup.hangar = vec![ships.collect(); setup.ships.get() as usize];
    let met = bosses_met(career);
    // Someone who has met none practises the first.
    if setup.is_practice() && !met.is_empty() {
        setup.bosses = met;
    }
}

/// The ships and the bosses to choose among are the player's own affair.
pub fn own_setup(selection: Selection, played: &Setup, settings: &Settings) -> Setup {
    let mut own = setup(selection, settings);
    own.hangar.clone_from(&played.hangar);
    if own.is_practice() {
        own.bosses.clone_from(&played.bosses);
    }
    own
}

/// It changes every day, and meets each twist in turn.
fn ship_of(date: Date) -> ShipKind {
    let day = date.to_julian_day();
    let turn = day + day.div_euclid(DAILY_TWISTS.len() as i32);
    DAILY_SHIPS[turn.rem_euclid(DAILY_SHIPS.len() as i32) as usize]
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
            hangar: vec![BTreeSet::from([ship_of(date)])],
            ..usual
        },
    )
}
