//! Invasion's keys: those of two ships, and a dash for each.

use crate::games::arena::actions::*;
use crate::input::{Action, Scope};
use crate::text::text;

pub const DASH: Action = Action::new("dash", text!(action.dash));
pub const SECOND_DASH: Action = Action::new("second_dash", text!(action.second_dash));

pub const SCOPE: Scope = Scope {
    title: text!(invasion.name),
    actions: &[
        MOVE_UP,
        MOVE_LEFT,
        MOVE_DOWN,
        MOVE_RIGHT,
        FIRE_UP,
        FIRE_LEFT,
        FIRE_DOWN,
        FIRE_RIGHT,
        STOP,
        DASH,
        FIRST_FIRE_UP,
        FIRST_FIRE_LEFT,
        FIRST_FIRE_DOWN,
        FIRST_FIRE_RIGHT,
        SECOND_MOVE_UP,
        SECOND_MOVE_LEFT,
        SECOND_MOVE_DOWN,
        SECOND_MOVE_RIGHT,
        SECOND_STOP,
        SECOND_DASH,
    ],
    has_menus: false,
};
