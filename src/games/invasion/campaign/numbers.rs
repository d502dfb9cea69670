//! The shape of `numbers.toml`, which explains them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Kind;
use crate::engine::Decimal;

/// Seconds, tiles, or tiles a second.
pub type Amount = Decimal<0, 600_000>;

#[derive(Deserialize)]
pub struct Numbers {
    pub ship: ShipNumbers,
    pub field: FieldNumbers,
    pub score: ScoreNumbers,
    pub levels: [Difficulty; 3],
    pub haste: Haste,
    pub enemies: BTreeMap<Kind, Stats>,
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
    pub dash_speed: Amount,
    pub dash_time: Amount,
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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub letter: char,
    pub health: u32,
    pub points: u32,
    #[serde(default = "nothing")]
    pub speed: Amount,
    #[serde(default = "nothing")]
    pub warning: Amount,
    #[serde(default = "nothing")]
    pub rest: Amount,
}

fn nothing() -> Amount {
    Amount::from_thousandths(0)
}
