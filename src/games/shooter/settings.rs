//! The shooter's numbers; `config.toml` explains them.

use serde::{Deserialize, Serialize};

use crate::config::section;
use crate::engine::{Decimal, Whole};
use crate::games::arena::settings::{BulletSpeed, Bullets, Seconds, ShipSpeed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub lives: Whole<1, 9>,
    pub bullets: Bullets,
    pub player_speed: ShipSpeed,
    pub enemy_speed: Decimal<100, 20_000>,
    pub bullet_speed: BulletSpeed,
    pub kill_radius: Decimal<500, 10_000>,
    pub fire_interval: Seconds,
    pub reload_time: Seconds,
    pub respawn_time: Seconds,
    pub safety_time: Decimal<0, 600_000>,
    pub combo_time: Seconds,
    pub kill_points: Whole<0, 10_000>,
    pub most_drops: Whole<0, 6>,
    pub spawn_interval: Seconds,
    pub fastest_spawn_interval: Seconds,
    pub spawn_interval_step: Decimal<0, 600_000>,
    pub spawn_warning: Seconds,
    pub spawn_distance: Decimal<1_000, 6_000>,
    pub most_enemies: Whole<1, 200>,
}

section!(Settings {
    lives,
    bullets,
    player_speed,
    enemy_speed,
    bullet_speed,
    kill_radius,
    fire_interval,
    reload_time,
    respawn_time,
    safety_time,
    combo_time,
    kill_points,
    most_drops,
    spawn_interval,
    fastest_spawn_interval,
    spawn_interval_step,
    spawn_warning,
    spawn_distance,
    most_enemies
});
