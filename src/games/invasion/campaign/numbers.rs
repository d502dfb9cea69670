//! The shape of `numbers.toml`, which explains them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Kind, ShipKind};
use crate::engine::Decimal;

/// Seconds, tiles, or tiles a second.
pub type Amount = Decimal<0, 600_000>;

#[derive(Deserialize)]
pub struct Numbers {
    pub ship: ShipNumbers,
    pub field: FieldNumbers,
    pub damage: Damage,
    pub bosses: BossNumbers,
    pub pauses: Pauses,
    pub score: ScoreNumbers,
    pub levels: [Difficulty; 3],
    pub haste: Haste,
    pub enemies: BTreeMap<Kind, Stats>,
    // The first edition has none of what these are about.
    #[serde(default)]
    pub ground: GroundNumbers,
    #[serde(default)]
    pub tactics: TacticsNumbers,
    #[serde(default)]
    pub guns: BTreeMap<ShipKind, GunNumbers>,
    #[serde(default)]
    pub knacks: Knacks,
}

#[derive(Clone, Copy, Deserialize)]
pub struct GunNumbers {
    pub range: Amount,
    pub reload_time: Amount,
    pub parry_distance: Amount,
    pub damage: u32,
}

#[derive(Default, Deserialize)]
pub struct Knacks {
    pub island: [Amount; 2],
    pub splash: [Amount; 2],
    pub hop_speed: Amount,
    pub hop_safety_time: Amount,
    pub ink: u32,
    pub ink_time: Amount,
    pub stroke_pocket: usize,
    pub hammer_reach: Amount,
    pub arc_reach: Amount,
    pub smallest_quake: usize,
}

#[derive(Default, Deserialize)]
pub struct TacticsNumbers {
    pub skate_tiles: u8,
    pub skate_speed: Amount,
    pub leap: Amount,
    pub winded_time: Amount,
    pub ward_reach: Amount,
    pub clap_speed: Amount,
    pub icicles: usize,
    pub tentacle_reach: usize,
    pub tentacle_damage: u32,
    pub tentacle_gaps: [Amount; 3],
    pub beam_gaps: [Amount; 3],
    pub shadow: Amount,
    pub orbit: Amount,
    pub orbit_step_time: Amount,
    pub drift: Amount,
}

#[derive(Default, Deserialize)]
pub struct GroundNumbers {
    pub run_up: Amount,
    pub slide: Amount,
    pub tide_rows: u32,
    pub tide_interval: Amount,
    pub regrowth_interval: Amount,
}

#[derive(Deserialize)]
pub struct ShipNumbers {
    pub speed: Amount,
    pub bullet_speed: Amount,
    pub range: Amount,
    pub fire_interval: Amount,
    pub reload_time: Amount,
    pub charge_time: Amount,
    pub parry_distance: Amount,
    pub parry_speed: Amount,
    pub largest_pocket: u32,
    pub wreck_time: Amount,
    pub rescue_time: Amount,
    pub safety_time: Amount,
    pub revival: Option<Revival>,
    #[serde(default)]
    pub is_solid: bool,
    pub dash_speed: Amount,
    pub dash_time: Amount,
    pub pickup_reach: Amount,
    pub magnet_speed: Amount,
    pub clearing: Amount,
    pub rescue_reach: Amount,
    pub shield_safety_time: Amount,
    pub aim_grace: Amount,
    pub tail_range: Amount,
    pub dash_safety_time: Amount,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Revival {
    pub room: Amount,
    pub clearing: Amount,
    pub delay: Amount,
}

#[derive(Deserialize)]
pub struct FieldNumbers {
    pub bolt_speed: Amount,
    pub dash_speed: Amount,
    pub stun_time: Amount,
    pub landing_time: Amount,
    pub landing_distance: Amount,
    pub blast_radius: Amount,
    pub nest_reach: Amount,
    pub kills_a_drop: u32,
    pub bullets_a_drop: u32,
    pub drop_time: Amount,
    pub most_enemies: usize,
    pub opening_time: Amount,
    pub shortest_gap: Amount,
    pub fuse_time: Amount,
    pub mine_reach: Amount,
    pub mine_radius: Amount,
    pub shortest_warning: Amount,
    pub recoil_time: Amount,
    pub spread_interval: Amount,
    pub standoff: Amount,
    pub elbow_room: Amount,
}

#[derive(Deserialize)]
pub struct Damage {
    pub blast: u32,
    pub shrapnel: u32,
    pub capture: u32,
    pub charged: u32,
    pub parried: u32,
    pub ram: u32,
    pub trample: u32,
    #[serde(default)]
    pub arc: u32,
}

#[derive(Deserialize)]
pub struct BossNumbers {
    pub nearest_return: Amount,
    pub largest_escort: usize,
    pub reversal_warning: Amount,
    pub whitest: usize,
    pub largest_pocket: usize,
    pub capture_warning: Amount,
    pub nearest_warp: Amount,
    pub most_coils: u32,
    pub fewest_coils: u32,
    pub soft_coils: usize,
    pub shortest_straight: u32,
    pub serpent_haste: i32,
}

#[derive(Deserialize)]
pub struct Pauses {
    pub cards: usize,
    pub briefing_time: Amount,
    pub cleared_time: Amount,
    pub boss_cleared_time: Amount,
    pub deaf_time: Amount,
    pub ripple_speed: Amount,
}

#[derive(Deserialize)]
pub struct ScoreNumbers {
    pub heat_a_step: u32,
    pub plain_multiplier: u32,
    pub highest_multiplier: u32,
    pub fading_time: Amount,
    pub cooling_time: Amount,
    pub longest_chain: u32,
    pub captured_tile: u32,
    pub captured_enemy: u32,
    pub parry: u32,
    pub second_saved: u32,
    pub unhurt: u32,
    pub life_left: u32,
    #[serde(default)]
    pub homecoming: u32,
    #[serde(default)]
    pub keeping: u32,
    pub chain_time: Amount,
    pub parry_heat: u32,
    pub capture_heat: u32,
}

#[derive(Deserialize)]
pub struct Difficulty {
    pub speed: u32,
    pub quickening: u32,
    pub warnings: u32,
    pub gap: Amount,
    pub thinned: usize,
    pub crowd: usize,
    pub growth: usize,
    pub reserves: bool,
}

#[derive(Deserialize)]
pub struct Haste {
    pub shorter_warnings: u32,
    pub more_health: u32,
    pub health_beyond: u32,
    pub overtime: u32,
    pub most: u32,
    pub deepest_shortening: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub letter: char,
    pub health: u32,
    pub points: u32,
    #[serde(default)]
    pub speed: Amount,
    #[serde(default)]
    pub warning: Amount,
    #[serde(default)]
    pub rest: Amount,
}
