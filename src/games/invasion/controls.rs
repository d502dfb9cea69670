//! One player's keys: a ship's in a fight, and a cursor's among cards.

use std::collections::VecDeque;

use super::rules::{Command, Phase, World};
use crate::engine::Seat;
use crate::games::arena::actions::{Keyset, *};
use crate::games::arena::controls::{Pad, enqueue};
use crate::games::arena::rules::Direction;
use crate::input::{Action, Key, Scope};
use crate::play::Input;
use crate::text::text;
use crate::ui::interface::Interface;

pub const START: Action = Action::new("invasion", text!(action.featured));
pub const DASH: Action = Action::new("dash", text!(action.dash));
pub const SECOND_DASH: Action = Action::new("second_dash", text!(action.second_dash));

pub const IN_LOBBY: Scope = Scope {
    actions: &[START],
    ..Scope::LOBBY
};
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

pub struct Controls {
    pub keys: Keyset,
    pub dash: Action,
    pub pad: Pad,
    pub seat: Seat,
    /// Nobody else is at this keyboard.
    is_alone: bool,
    wants_dash: bool,
    choices: VecDeque<Choice>,
}

#[derive(Clone, Copy)]
enum Choice {
    Step(isize),
    Confirm,
    Card(u8),
}

impl Controls {
    pub fn new(seat: Seat, is_alone: bool) -> Self {
        let (keys, dash) = match (is_alone, seat) {
            (true, _) => (Keyset::SOLO, DASH),
            (_, 0) => (Keyset::FIRST, DASH),
            _ => (Keyset::SECOND, SECOND_DASH),
        };
        Self {
            keys,
            dash,
            pad: Pad::new(keys),
            seat,
            is_alone,
            wants_dash: false,
            choices: VecDeque::new(),
        }
    }

    pub fn input(&mut self, world: &World, input: &Input, interface: &Interface) {
        self.pad.input(input, interface);
        let Input::Stroke(stroke) = input else { return };
        if !stroke.is_press() {
            return;
        }
        if matches!(world.phase, Phase::Fighting | Phase::Cleared(_)) {
            self.wants_dash |= interface.keys.is(self.dash, stroke.key);
        } else if world.is_listening()
            && let Some(choice) = self.choice(world, stroke.key, interface)
        {
            enqueue(&mut self.choices, choice);
        }
    }

    fn choice(&self, world: &World, key: Key, interface: &Interface) -> Option<Choice> {
        let is_towards = |way: Direction| {
            [self.keys.moves, self.keys.shots]
                .iter()
                .any(|four| interface.keys.is(four[way as usize], key))
        };
        let has_digits = self.is_alone || world.first_chooser() == Some(self.seat);
        match key {
            _ if is_towards(Direction::Left) => Some(Choice::Step(-1)),
            _ if is_towards(Direction::Right) => Some(Choice::Step(1)),
            _ if interface.keys.is(self.keys.stop, key) => Some(Choice::Confirm),
            Key::Enter if self.is_alone => Some(Choice::Confirm),
            Key::Char(digit @ '1'..='9') if has_digits => Some(Choice::Card(digit as u8 - b'1')),
            _ => None,
        }
    }

    pub fn command(&mut self, world: &World, interface: &Interface) -> Command {
        // Asked at every tick, so that no press waits for the next wave.
        let order = self.pad.order(&world.players[self.seat].ship, interface);
        let choice = self.choices.pop_front();
        if let Some((cursor, cards)) = world.phase.cursor(self.seat) {
            return choose(choice, cursor, cards);
        }
        match &world.phase {
            Phase::Briefing | Phase::Fused(_) if choice.is_some() => Command::Pick(0),
            _ if std::mem::take(&mut self.wants_dash) => Command::Dash(order),
            _ => Command::Fly(order),
        }
    }
}

fn choose(choice: Option<Choice>, cursor: usize, cards: usize) -> Command {
    match choice {
        Some(Choice::Step(by)) => Command::Point(
            cursor
                .saturating_add_signed(by)
                .min(cards.saturating_sub(1)) as u8,
        ),
        Some(Choice::Confirm) => Command::Pick(cursor as u8),
        Some(Choice::Card(card)) => Command::Pick(card),
        None => Command::default(),
    }
}
