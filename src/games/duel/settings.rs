//! The duel's numbers; `config.toml` explains them.

use serde::{Deserialize, Serialize};

use crate::config::section;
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

section!(Settings {
    rounds_to_win,
    bullets,
    player_speed,
    bullet_speed,
    fire_interval,
    reload_time,
    special_interval,
    round_time
});
