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

/// In the order in which they are met.
pub const TOPICS: &[Topic] = topics![
    "blue" => Blue,
    "gunner" => Gunner,
    "mortar" => Mortar,
    "bomb" => Bomb,
    "serpent" => Serpent,
    "yellow" => Yellow,
    "charger" => Charger,
    "shield" => Shield,
    "fortress" => Fortress,
    "nest" => Nest,
    "mirror" => Mirror,
];
