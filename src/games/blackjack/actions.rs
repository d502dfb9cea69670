//! The keys at the table.

use super::rules::Move;
use crate::input::{Action, Scope};
use crate::text::text;

pub const HIT: Action = Action::new("hit", text!(action.hit));
pub const STAND: Action = Action::new("stand", text!(action.stand));
pub const DOUBLE: Action = Action::new("double", text!(action.double));
pub const SPLIT: Action = Action::new("split", text!(action.split));
pub const SURRENDER: Action = Action::new("surrender", text!(action.surrender));
pub const COACH: Action = Action::new("coach", text!(action.coach));
pub const CHART: Action = Action::new("chart", text!(action.chart));
pub const LEAVE_TABLE: Action = Action::new("leave_table", text!(action.leave_table));

pub const SCOPE: Scope = Scope {
    title: text!(scope.blackjack),
    actions: &[
        HIT,
        STAND,
        DOUBLE,
        SPLIT,
        SURRENDER,
        COACH,
        CHART,
        LEAVE_TABLE,
    ],
    has_menus: true,
};

pub fn move_action(chosen: Move) -> Action {
    match chosen {
        Move::Hit => HIT,
        Move::Stand => STAND,
        Move::Double => DOUBLE,
        Move::Split => SPLIT,
        Move::Surrender => SURRENDER,
    }
}
