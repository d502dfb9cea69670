//! The keys of the three throws.

use super::Throw;
use crate::input::{Action, Scope};
use crate::text::text;

const ROCK: Action = Action::new("rock", text!(action.rock));
const SCISSORS: Action = Action::new("scissors", text!(action.scissors));
const PAPER: Action = Action::new("paper", text!(action.paper));

pub const SCOPE: Scope = Scope {
    title: text!(scope.mukjjippa),
    actions: &[ROCK, SCISSORS, PAPER],
    has_menus: false,
};

pub fn throw_action(throw: Throw) -> Action {
    match throw {
        Throw::Rock => ROCK,
        Throw::Scissors => SCISSORS,
        Throw::Paper => PAPER,
    }
}
