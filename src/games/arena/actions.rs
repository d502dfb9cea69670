//! The keys of a ship, for one player and for two at one keyboard.

use crate::input::{Action, Scope};
use crate::text::{Message, Text, msg, text};
use crate::ui::interface::{Interface, Movement};
use crate::ui::widgets::footer::Hint;

pub const MOVE_UP: Action = Action::new("move_up", text!(action.move_up));
pub const MOVE_LEFT: Action = Action::new("move_left", text!(action.move_left));
pub const MOVE_DOWN: Action = Action::new("move_down", text!(action.move_down));
pub const MOVE_RIGHT: Action = Action::new("move_right", text!(action.move_right));
pub const FIRE_UP: Action = Action::new("fire_up", text!(action.fire_up));
pub const FIRE_LEFT: Action = Action::new("fire_left", text!(action.fire_left));
pub const FIRE_DOWN: Action = Action::new("fire_down", text!(action.fire_down));
pub const FIRE_RIGHT: Action = Action::new("fire_right", text!(action.fire_right));
pub const STOP: Action = Action::new("stop", text!(action.stop));

pub const FIRST_FIRE_UP: Action = Action::new("first_fire_up", text!(action.first_fire_up));
pub const FIRST_FIRE_LEFT: Action = Action::new("first_fire_left", text!(action.first_fire_left));
pub const FIRST_FIRE_DOWN: Action = Action::new("first_fire_down", text!(action.first_fire_down));
pub const FIRST_FIRE_RIGHT: Action =
    Action::new("first_fire_right", text!(action.first_fire_right));
pub const SECOND_MOVE_UP: Action = Action::new("second_move_up", text!(action.second_move_up));
pub const SECOND_MOVE_LEFT: Action =
    Action::new("second_move_left", text!(action.second_move_left));
pub const SECOND_MOVE_DOWN: Action =
    Action::new("second_move_down", text!(action.second_move_down));
pub const SECOND_MOVE_RIGHT: Action =
    Action::new("second_move_right", text!(action.second_move_right));
pub const SECOND_STOP: Action = Action::new("second_stop", text!(action.second_stop));

pub const TWO_PLAYERS: Scope = Scope {
    title: text!(scope.versus),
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
        FIRST_FIRE_UP,
        FIRST_FIRE_LEFT,
        FIRST_FIRE_DOWN,
        FIRST_FIRE_RIGHT,
        SECOND_MOVE_UP,
        SECOND_MOVE_LEFT,
        SECOND_MOVE_DOWN,
        SECOND_MOVE_RIGHT,
        SECOND_STOP,
    ],
    has_menus: false,
};

/// One player's actions, each four in the order of [`Direction::ALL`].
#[derive(Clone, Copy)]
pub struct Keyset {
    pub moves: [Action; 4],
    pub shots: [Action; 4],
    pub stop: Action,
    shares_keyboard: bool,
}

impl Keyset {
    pub const SOLO: Self = Self {
        moves: [MOVE_UP, MOVE_LEFT, MOVE_DOWN, MOVE_RIGHT],
        shots: [FIRE_UP, FIRE_LEFT, FIRE_DOWN, FIRE_RIGHT],
        stop: STOP,
        shares_keyboard: false,
    };
    pub const FIRST: Self = Self {
        shots: [
            FIRST_FIRE_UP,
            FIRST_FIRE_LEFT,
            FIRST_FIRE_DOWN,
            FIRST_FIRE_RIGHT,
        ],
        shares_keyboard: true,
        ..Self::SOLO
    };
    pub const SECOND: Self = Self {
        moves: [
            SECOND_MOVE_UP,
            SECOND_MOVE_LEFT,
            SECOND_MOVE_DOWN,
            SECOND_MOVE_RIGHT,
        ],
        stop: SECOND_STOP,
        shares_keyboard: true,
        ..Self::SOLO
    };

    pub fn movement(self, interface: &Interface) -> Movement {
        if self.shares_keyboard {
            interface.shared_movement
        } else {
            interface.movement
        }
    }

    /// All of a player's keys under one label, for when two share the footer.
    pub fn summary(self, interface: &Interface, label: Text) -> Hint {
        let mut keys = vec![
            interface.keys.first(&self.moves),
            interface.keys.first(&self.shots),
        ];
        if self.movement(interface) != Movement::Hold {
            keys.push(interface.keys.first(&[self.stop]));
        }
        Hint {
            keys: keys.join(" "),
            label,
        }
    }

    /// Which keys move and which fire, for two at one keyboard.
    pub fn of_two(interface: &Interface) -> Message {
        let keys = &interface.keys;
        msg!(
            first_hint.two_players,
            first_move = keys.first(&Self::FIRST.moves),
            first_fire = keys.first(&Self::FIRST.shots),
            second_move = keys.first(&Self::SECOND.moves),
            second_fire = keys.first(&Self::SECOND.shots)
        )
    }

    pub fn hints(self, interface: &Interface) -> Vec<Hint> {
        let moves = match interface.movement {
            Movement::Hold | Movement::Heading => text!(hint.moving),
            Movement::Step => text!(hint.move_step),
        };
        let stop = (interface.movement != Movement::Hold)
            .then(|| Hint::bound(interface, &[self.stop], text!(action.stop)));
        [
            Hint::bound(interface, &self.moves, moves),
            Hint::bound(interface, &self.shots, text!(hint.fire)),
        ]
        .into_iter()
        .chain(stop)
        .collect()
    }
}
