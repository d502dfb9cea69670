//! The shooter's keys: a ship's, and one more.

use crate::games::arena::actions::{
    FIRE_DOWN, FIRE_LEFT, FIRE_RIGHT, FIRE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_UP, STOP,
};
use crate::input::{Action, Scope};
use crate::text::text;

pub const INVINCIBLE: Action = Action::new("invincible", text!(action.invincible));

pub const SCOPE: Scope = Scope {
    title: text!(scope.shooter),
    actions: &[
        MOVE_UP, MOVE_LEFT, MOVE_DOWN, MOVE_RIGHT, FIRE_UP, FIRE_LEFT, FIRE_DOWN, FIRE_RIGHT, STOP,
        INVINCIBLE,
    ],
    has_menus: false,
};
