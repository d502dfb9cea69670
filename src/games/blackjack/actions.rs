//! The keys at the table.

use super::rules::Move;
use crate::input::{Action, Scope};

pub const HIT: Action = Action::new("hit", "action.hit");
pub const STAND: Action = Action::new("stand", "action.stand");
pub const DOUBLE: Action = Action::new("double", "action.double");
pub const SPLIT: Action = Action::new("split", "action.split");
pub const SURRENDER: Action = Action::new("surrender", "action.surrender");
pub const COACH: Action = Action::new("coach", "action.coach");
pub const CHART: Action = Action::new("chart", "action.chart");
pub const LEAVE_TABLE: Action = Action::new("leave_table", "action.leave_table");

pub const SCOPE: Scope = Scope {
    title: "scope.blackjack",
    actions: &[HIT, STAND, DOUBLE, SPLIT, SURRENDER, COACH, CHART, LEAVE_TABLE],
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
