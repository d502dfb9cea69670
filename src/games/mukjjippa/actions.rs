//! The keys of the three throws.

use strum::VariantArray;

use super::Throw;
use crate::input::{Action, Bindings, Key, Scope};
use crate::text::text;

/// One person's actions, in the order of the throws.
#[derive(Clone, Copy)]
pub struct Keyset([Action; 3]);

pub const SOLO: Keyset = Keyset([
    Action::new("rock", text!(action.rock)),
    Action::new("scissors", text!(action.scissors)),
    Action::new("paper", text!(action.paper)),
]);

/// By seat.
pub const FRIENDS: [Keyset; 2] = [
    Keyset([
        Action::new("first_rock", text!(action.first_rock)),
        Action::new("first_scissors", text!(action.first_scissors)),
        Action::new("first_paper", text!(action.first_paper)),
    ]),
    Keyset([
        Action::new("second_rock", text!(action.second_rock)),
        Action::new("second_scissors", text!(action.second_scissors)),
        Action::new("second_paper", text!(action.second_paper)),
    ]),
];

pub const ALONE: Scope = Scope {
    title: text!(scope.mukjjippa),
    actions: &SOLO.0,
    has_menus: false,
};

pub const TWO_PLAYERS: Scope = Scope {
    title: text!(scope.mukjjippa_friends),
    actions: [FRIENDS[0].0, FRIENDS[1].0].as_flattened(),
    has_menus: false,
};

impl Keyset {
    pub fn action(self, throw: Throw) -> Action {
        self.0[throw as usize]
    }

    pub fn throw(self, key: Key, keys: &Bindings) -> Option<Throw> {
        let mut throws = Throw::VARIANTS.iter().copied();
        throws.find(|&throw| keys.is(self.action(throw), key))
    }

    /// The first key of each throw: `asd`.
    pub fn summary(self, keys: &Bindings) -> String {
        keys.first(&self.0)
    }
}
