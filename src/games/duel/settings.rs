//! The duel's numbers; `config.toml` explains them.

use serde::{Deserialize, Serialize};

use crate::engine::Whole;
use crate::games::arena::settings::{BulletSpeed, Bullets, Seconds, ShipSpeed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rounds_to_win: Whole<1, 9>,
    pub bullets: Bullets,
    pub player_speed: ShipSpeed,
    pub bullet_speed: BulletSpeed,
    pub fire_interval: Seconds,
    pub reload_time: Seconds,
    pub special_interval: Seconds,
    pub round_time: Seconds,
}
