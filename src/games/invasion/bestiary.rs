//! The enemies, as the help explains them.

use super::campaign::Kind;
use super::view::figures::draw_portrait;
use super::words;
use crate::game::Topic;

macro_rules! topics {
    ($($id:literal => $kind:ident,)+) => {
        &[$(Topic {
            id: $id,
            name: words::enemy(Kind::$kind).name,
            about: words::enemy(Kind::$kind).about,
            draw: |painter, area| draw_portrait(Kind::$kind, painter, area),
        }),+]
    };
}

/// Sector by sector.
pub const TOPICS: &[Topic] = topics![
    "blue" => Blue,
    "gunner" => Gunner,
    "mortar" => Mortar,
    "bomb" => Bomb,
    "serpent" => Serpent,
    "skater" => Skater,
    "crab" => Crab,
    "yellow" => Yellow,
    "charger" => Charger,
    "shield" => Shield,
    "fortress" => Fortress,
    "frog" => Frog,
    "pinwheel" => Pinwheel,
    "kraken" => Kraken,
    "nest" => Nest,
    "mirror" => Mirror,
    "lantern" => Lantern,
    "eclipse" => Eclipse,
];
