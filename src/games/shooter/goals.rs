//! Its medals, feats and lifetime figures. `docs/goals.md` says how the medals were measured.

use super::rules::{Event, World};
use crate::engine::{Board, Level, TICKS_PER_SECOND};
use crate::games::arena::rules::{Round, TILE};
use crate::goals::{Feat, Figure};
use crate::text::text;

pub fn medals(board: &Board) -> Option<[i64; 3]> {
    Some(match board {
        Board::Level(Level::One) => [3_500, 7_000, 14_000],
        Board::Level(Level::Two) => [500_000, 1_000_000, 2_000_000],
        Board::Level(Level::Three) => [250_000, 500_000, 1_000_000],
        Board::Stage(id) if id == "corridor" => [160_000, 320_000, 650_000],
        Board::Stage(id) if id == "maze" => [160_000, 320_000, 640_000],
        Board::Stage(id) if id == "islands" => [70_000, 140_000, 280_000],
        Board::Stage(id) if id == "snowfield" => [470_000, 950_000, 1_900_000],
        _ => return None,
    })
}

pub const FEATS: &[Feat<World>] = &[
    Feat::new(
        "combo",
        text!(feat.combo),
        text!(feat.combo_about),
        |world, _| world.combo.stack >= 2,
    ),
    Feat::new(
        "grey",
        text!(feat.grey),
        text!(feat.grey_about),
        |_, event| *event == Event::Fired(Round::Special),
    ),
    Feat::new(
        "close_call",
        text!(feat.close_call),
        text!(feat.close_call_about),
        |world, event| matches!(event, Event::Killed { enemy, .. } if (enemy.at - world.ship.at).is_within(TILE * 5 / 4)),
    ),
    Feat::new(
        "whitewash",
        text!(feat.whitewash),
        text!(feat.whitewash_about),
        |world, event| {
            matches!(event, Event::Spent(_))
                && world.grid.white_percent() >= 90
                && world.setup.stage.grid.white_percent() < 50
        },
    ),
    Feat::new(
        "marksman",
        text!(feat.marksman),
        text!(feat.marksman_about),
        |world, _| world.stats.accuracy.shots >= 50 && world.stats.accuracy.percent() >= 60,
    ),
    Feat::new(
        "untouched",
        text!(feat.untouched),
        text!(feat.untouched_about),
        |world, _| world.stats.last_hit_by.is_none() && world.stats.ticks >= 120 * TICKS_PER_SECOND,
    ),
    Feat::new(
        "on_fire",
        text!(feat.on_fire),
        text!(feat.on_fire_about),
        |world, _| world.combo.stack >= 25,
    ),
    Feat::new(
        "unstoppable",
        text!(feat.unstoppable),
        text!(feat.unstoppable_about),
        |world, _| world.combo.stack >= 100,
    ),
];

pub const FIGURES: &[Figure<World>] = &[
    Figure {
        id: "kills",
        name: text!(stats.kills),
        count: |_, event| matches!(event, Event::Killed { .. }).into(),
    },
    Figure {
        id: "shots",
        name: text!(stats.shots),
        count: |_, event| matches!(event, Event::Fired(_)).into(),
    },
];
