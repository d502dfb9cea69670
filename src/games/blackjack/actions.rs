//! The keys at the table.

use strum::VariantArray;

use super::rules::Move;
use crate::input::{Action, Key, Scope};
use crate::text::text;
use crate::ui::interface::Interface;
use crate::ui::widgets::footer::Hint;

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

pub fn move_of(key: Key, interface: &Interface) -> Option<Move> {
    let action = interface.keys.action(&SCOPE, key)?;
    Move::VARIANTS
        .iter()
        .copied()
        .find(|&chosen| move_action(chosen) == action)
}

pub fn move_hints(moves: &[Move], interface: &Interface) -> Vec<Hint> {
    let hint = |action: Action| Hint::bound(interface, &[action], action.label);
    moves.iter().copied().map(move_action).map(hint).collect()
}

/// The keys for yes and for no: those of hit and of stand. Their initials are left out where there
/// is another, since whoever presses them means the move, and has not seen the question.
fn yes_and_no(interface: &Interface) -> [Vec<Key>; 2] {
    [(HIT, 'h'), (STAND, 's')].map(|(action, initial)| {
        let mut keys = interface.keys.keys(action).to_vec();
        if keys.len() > 1 {
            keys.retain(|&key| key != Key::Char(initial));
        }
        keys
    })
}

pub fn yes_or_no(key: Key, interface: &Interface) -> Option<bool> {
    let [yes, no] = yes_and_no(interface).map(|keys| keys.contains(&key));
    (yes || no).then_some(yes)
}

/// The first of each, as a prompt names them.
pub fn yes_and_no_names(interface: &Interface) -> [String; 2] {
    yes_and_no(interface).map(|keys| keys.first().map(Key::to_string).unwrap_or_default())
}

pub fn insurance_hints(interface: &Interface) -> Vec<Hint> {
    let [yes, no] = yes_and_no_names(interface);
    vec![
        Hint::fixed(&yes, text!(hint.insure)),
        Hint::fixed(&no, text!(hint.no)),
    ]
}
