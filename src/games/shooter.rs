//! The tile shooter: bullets turn black tiles white, and enemies turn them back.

mod actions;
pub mod bot;
pub mod daily;
mod demo;
pub mod rules;
mod settings;
mod view;

use ratatui::layout::Rect;

use self::actions::INVINCIBLE;
use self::rules::{Command, Event, Setup, World};
pub use self::settings::{BulletSpeed, Bullets, Seconds, Settings, ShipSpeed};
use self::view::View;
use super::arena::actions::Keyset;
use super::arena::controls::Pad;
use super::arena::stage::Stage;
use crate::engine::Level;
use crate::input::Scope;
use crate::session::{Game, Input, Launch, MakePicture, Status};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub struct Shooter {
    pad: Pad,
    toggle_invincible: bool,
    view: View,
}

impl Game for Shooter {
    type Rules = World;
    type Settings = Settings;

    const ID: &'static str = "shooter";
    const DEFAULT_LEVEL: Level = Level::One;
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const PICTURE: Option<MakePicture> = Some(demo::Demo::boxed);

    fn setup(launch: &Launch, settings: &Settings) -> Setup {
        let stage = launch.stage.clone().unwrap_or_else(|| Stage::of_level(launch.level));
        Setup { settings: settings.clone(), stage: stage.terrain }
    }

    fn open(world: &World) -> Self {
        Self { pad: Pad::new(Keyset::SOLO), toggle_invincible: false, view: View::new(world) }
    }

    fn input(&mut self, _world: &World, input: &Input, interface: &Interface) -> Option<Command> {
        self.pad.input(input, interface);
        match input {
            Input::Stroke(stroke) => {
                self.toggle_invincible ^= stroke.is_press() && interface.keys.is(INVINCIBLE, stroke.key)
            }
            Input::Briefing { best, .. } => self.view.best = *best,
            _ => {}
        }
        None
    }

    fn steer(&mut self, world: &World, interface: &Interface) -> Option<Command> {
        Some(Command {
            order: self.pad.order(&world.ship, interface),
            toggle_invincible: std::mem::take(&mut self.toggle_invincible),
        })
    }

    fn observe(&mut self, world: &World, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Died(_))) {
            self.pad.halt();
        }
        self.view.observe(world, events);
    }

    fn animate(&mut self, _prefs: &Interface) {
        self.view.effects.advance();
    }

    fn settle(&mut self) {
        self.view.effects.clear();
    }

    fn status(&self, _world: &World) -> Status {
        Status { animating: self.view.effects.is_playing(), guards_quit: true, ..Status::default() }
    }

    fn hints(&self, _world: &World, interface: &Interface) -> Vec<Hint> {
        let mut hints = Keyset::SOLO.hints(interface);
        hints.push(Hint::bound(interface, &[INVINCIBLE], "action.invincible"));
        hints
    }

    fn draw(&self, world: &World, painter: &mut Painter, area: Rect) {
        self.view.draw(world, painter, area);
    }

    fn draw_results(&self, world: &World, painter: &mut Painter, area: Rect) -> u16 {
        view::draw_results(world, painter, area)
    }
}

#[cfg(test)]
mod tests;
