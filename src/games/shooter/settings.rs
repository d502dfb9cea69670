//! The shooter's numbers; `config.toml` explains them. Their bounds keep every move under a tile a tick.

use serde::{Deserialize, Serialize};

use crate::engine::{Decimal, Whole};

pub type ShipSpeed = Decimal<500, 20_000>;
pub type BulletSpeed = Decimal<2_000, 50_000>;
pub type Bullets = Whole<1, 12>;
/// From three ticks to ten minutes.
pub type Seconds = Decimal<50, 600_000>;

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
