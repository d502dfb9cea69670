//! The shooter in play: keys become commands, and events become what is shown.

use ratatui::layout::Rect;

use super::rules::{Command, Event, Life, World};
use super::view::View;
use super::{Keyset, Pad};
use crate::engine::{Seat, Seated, Timed};
use crate::games::arena::actions::{
    FIRE_DOWN, FIRE_LEFT, FIRE_RIGHT, FIRE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_UP, STOP,
};
use crate::input::{Action, Key, Scope};
use crate::play::{Frontend, Input, Outbox, ResultsView, Status};
use crate::text::text;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub const INVINCIBLE: Action = Action::new("invincible", text!(action.invincible));

pub const SCOPE: Scope = Scope {
    title: text!(scope.shooter),
    actions: &[
        MOVE_UP, MOVE_LEFT, MOVE_DOWN, MOVE_RIGHT, FIRE_UP, FIRE_LEFT, FIRE_DOWN, FIRE_RIGHT, STOP,
        INVINCIBLE,
    ],
    has_menus: false,
};

pub struct ShooterFrontend {
    pad: Pad,
    toggle_invincible: bool,
    /// Nobody is invincible among rivals.
    has_rivals: bool,
    view: View,
}

impl Frontend for ShooterFrontend {
    type Rules = World;

    fn open(world: &World) -> Self {
        Self {
            pad: Pad::new(Keyset::SOLO),
            toggle_invincible: false,
            has_rivals: false,
            view: View::new(world),
        }
    }

    fn sit(&mut self, _world: &World, _seat: Seat) {
        self.has_rivals = true;
    }

    fn input(
        &mut self,
        world: &World,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<Command>> {
        self.pad.input(input, interface);
        self.view.first_hints.input(input, &world.ship, interface);
        match input {
            Input::Stroke(stroke)
                if stroke.is_press() && interface.keys.is(INVINCIBLE, stroke.key) =>
            {
                self.toggle_invincible ^= !self.has_rivals;
            }
            Input::Briefing { targets, .. } => self.view.targets = *targets,
            _ => {}
        }
        None
    }

    fn steer(&mut self, world: &World, _seat: Seat, interface: &Interface) -> Option<Command> {
        let order = self.pad.order(&world.ship, interface);
        match world.life {
            Life::Alive { .. } => self.view.first_hints.follow(
                &world.ship,
                order,
                !world.pickups.is_empty(),
                interface,
            ),
            Life::Dead { .. } => self.view.first_hints.rest(),
        }
        Some(Command {
            order,
            toggle_invincible: std::mem::take(&mut self.toggle_invincible),
        })
    }

    fn observe(&mut self, world: &World, events: &[Timed<Event>]) {
        if events
            .iter()
            .any(|timed| matches!(timed.event, Event::Died(_)))
        {
            self.pad.halt();
        }
        self.view.observe(world, events);
    }

    fn animate(&mut self, _interface: &Interface) {
        self.view.effects.advance();
    }

    fn settle(&mut self) {
        self.view.effects.clear();
    }

    fn take_outbox(&mut self) -> Outbox {
        Outbox {
            sounds: self.view.effects.sounds.take(),
            learnt: self.view.first_hints.take_learnt(),
            ..Outbox::default()
        }
    }

    fn status(&self, _world: &World) -> Status {
        self.view.effects.status()
    }

    fn hints(&self, _world: &World, interface: &Interface) -> Vec<Hint> {
        let mut hints = Keyset::SOLO.hints(interface);
        let invincible = Hint::bound(interface, &[INVINCIBLE], text!(action.invincible));
        hints.extend((!self.has_rivals).then_some(invincible));
        hints
    }

    fn draw(&self, world: &World, painter: &mut Painter, area: Rect) {
        self.view.draw(world, painter, area);
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        self.pad.has_key(key, interface)
    }

    fn results(&mut self, world: &World) -> Box<dyn ResultsView> {
        Box::new(world.clone())
    }
}
