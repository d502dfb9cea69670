//! Its medals, ships, feats and lifetime figures. `docs/goals.md` says how the medals were measured.

use super::campaign::{Kind, ShipKind, WAVES, WAVES_A_SECTOR};
use super::rules::{Event, World};
use super::words;
use crate::engine::{Board, Level};
use crate::goals::{Feat, Figure, Ship};
use crate::text::{Text, text};

pub fn medals(board: &Board) -> Option<[i64; 3]> {
    Some(match board {
        Board::Level(Level::One) | Board::Daily(_) => [350_000, 1_000_000, 1_600_000],
        Board::Level(Level::Two) => [140_000, 590_000, 1_900_000],
        Board::Level(Level::Three) => [52_000, 130_000, 1_500_000],
        Board::Mode(id) if id == "coop-1" => [350_000, 2_300_000, 3_000_000],
        Board::Mode(id) if id == "coop-2" => [140_000, 2_100_000, 3_000_000],
        Board::Mode(id) if id == "coop-3" => [52_000, 1_800_000, 2_700_000],
        _ => return None,
    })
}

const fn ship(
    id: &'static str,
    kind: ShipKind,
    earned_by: &'static [&'static str],
    how: Text,
) -> Ship {
    Ship {
        id,
        name: words::ship(kind).name,
        earned_by,
        how,
    }
}

pub const SHIPS: &[Ship] = &[
    ship("lance", ShipKind::Lance, &[], text!(ship.lance_how)),
    ship(
        "fan",
        ShipKind::Fan,
        &["serpent", "crab"],
        text!(ship.fan_how),
    ),
    ship(
        "lobber",
        ShipKind::Lobber,
        &["fortress", "kraken"],
        text!(ship.lobber_how),
    ),
    ship(
        "brush",
        ShipKind::Brush,
        &["victory"],
        text!(ship.brush_how),
    ),
];

pub const EARLIER_TROPHIES: &[(&str, &str)] = &[
    ("serpent", "bronze level 1"),
    ("victory", "lance won 1"),
    ("hardest", "lance won 3"),
];

fn is_death_of(boss: Kind, event: &Event) -> bool {
    matches!(*event, Event::Killed { kind, .. } if kind == boss)
}

pub const FEATS: &[Feat<World>] = &[
    Feat::new(
        "parry",
        text!(feat.parry),
        text!(feat.parry_about),
        |_, event| matches!(event, Event::Parried(_)),
    ),
    Feat::new(
        "capture",
        text!(feat.capture),
        text!(feat.capture_about),
        |_, event| matches!(event, Event::Captured { enemies: 1.., .. }),
    ),
    Feat::new(
        "big_catch",
        text!(feat.big_catch),
        text!(feat.big_catch_about),
        |_, event| matches!(event, Event::Captured { enemies: 3.., .. }),
    ),
    Feat::new(
        "chain",
        text!(feat.chain),
        text!(feat.chain_about),
        |_, event| matches!(event, Event::Killed { chain: 5.., .. }),
    ),
    Feat::new(
        "white_hot",
        text!(feat.white_hot),
        text!(feat.white_hot_about),
        |world, _| world.score.multiplier() >= 8,
    ),
    Feat::new(
        "serpent",
        text!(feat.serpent),
        text!(feat.serpent_about),
        |_, event| is_death_of(Kind::Serpent, event),
    ),
    Feat::new(
        "fortress",
        text!(feat.fortress),
        text!(feat.fortress_about),
        |_, event| is_death_of(Kind::Fortress, event),
    ),
    Feat::new(
        "crab",
        text!(feat.crab),
        text!(feat.crab_about),
        |_, event| is_death_of(Kind::Crab, event),
    ),
    Feat::new(
        "kraken",
        text!(feat.kraken),
        text!(feat.kraken_about),
        |_, event| is_death_of(Kind::Kraken, event),
    ),
    Feat::new(
        "eclipse",
        text!(feat.eclipse),
        text!(feat.eclipse_about),
        |_, event| is_death_of(Kind::Eclipse, event),
    ),
    Feat::new(
        "fusion",
        text!(feat.fusion),
        text!(feat.fusion_about),
        |_, event| matches!(event, Event::Fused(_)),
    ),
    Feat::new(
        "spotless",
        text!(feat.spotless),
        text!(feat.spotless_about),
        |world, _| {
            world
                .stats
                .unhurt
                .starts_with(&[true; WAVES_A_SECTOR as usize])
        },
    ),
    Feat::new(
        "rescue",
        text!(feat.rescue),
        text!(feat.rescue_about),
        |_, event| matches!(event, Event::Rescued(_)),
    ),
    Feat::new(
        "daily",
        text!(feat.daily),
        text!(feat.daily_about),
        |world, _| world.setup.twist.is_some() && world.has_beaten_boss(),
    ),
    Feat::new(
        "victory",
        text!(feat.victory),
        text!(feat.victory_about),
        |world, _| world.has_won(),
    ),
    Feat::new(
        "endless",
        text!(feat.endless),
        text!(feat.endless_about),
        |world, _| world.stats.unhurt.len() >= (WAVES + WAVES_A_SECTOR) as usize,
    ),
    Feat::new(
        "hardest",
        text!(feat.hardest),
        text!(feat.hardest_about),
        |world, _| world.has_won() && world.setup.level == Level::Three,
    ),
];

pub const FIGURES: &[Figure<World>] = &[
    Figure {
        id: "kills",
        name: text!(stats.kills),
        count: |_, event| matches!(event, Event::Killed { is_kill: true, .. }).into(),
    },
    Figure {
        id: "waves",
        name: text!(stats.waves),
        count: |_, event| (*event == Event::WaveCleared).into(),
    },
    Figure {
        id: "parries",
        name: text!(stats.parries),
        count: |_, event| matches!(event, Event::Parried(_)).into(),
    },
];
