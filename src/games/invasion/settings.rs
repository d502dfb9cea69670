//! Invasion's section of the config. Its other numbers are in `assets/invasion/`.

use serde::{Deserialize, Serialize};

use crate::config::section;
use crate::engine::Whole;
use crate::games::arena::settings::Bullets;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub lives: Whole<1, 9>,
    pub bullets: Bullets,
}

section!(Settings { lives, bullets });
