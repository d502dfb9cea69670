//! Invasion in play: keys become commands, and events become what is shown.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::campaign::{ShipKind, Upgrade};
use super::controls::Controls;
use super::rules::{Command, Event, Phase, World};
use super::view::View;
use super::view::results::{self, Report};
use super::words::{self, PLAYERS};
use crate::engine::{Seat, Seated, Timed};
use crate::input::Key;
use crate::play::{Frontend, Input, Outbox, ResultsView, Status};
use crate::text::{Message, Text, text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub struct InvasionFrontend {
    /// One for each seat at the keyboard.
    controls: Vec<Controls>,
    view: View,
}

impl InvasionFrontend {
    fn controls_of(&mut self, seat: Seat) -> Option<&mut Controls> {
        self.controls
            .iter_mut()
            .find(|controls| controls.seat == seat)
    }
}

impl Frontend for InvasionFrontend {
    type Rules = World;

    fn open(world: &World) -> Self {
        let seats = world.players.len();
        Self {
            controls: (0..seats)
                .map(|seat| Controls::new(seat, seats == 1))
                .collect(),
            view: View::new(world),
        }
    }

    fn sit(&mut self, _world: &World, seat: Seat) {
        self.controls = vec![Controls::new(seat, true)];
    }

    fn input(
        &mut self,
        world: &World,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<Command>> {
        for controls in &mut self.controls {
            controls.input(world, input, interface);
        }
        if let [alone] = &world.players[..] {
            self.view.first_hints.input(input, &alone.ship, interface);
        }
        if let Input::Briefing {
            targets, career, ..
        } = input
        {
            self.view.targets = *targets;
            self.view.career.clone_from(career);
        }
        None
    }

    fn steer(&mut self, world: &World, seat: Seat, interface: &Interface) -> Option<Command> {
        let command = self.controls_of(seat)?.command(world, interface);
        let player = &world.players[seat];
        if world.phase == Phase::Fighting && player.is_flying() {
            let has_drops = !world.pickups.is_empty();
            self.view
                .first_hints
                .follow(&player.ship, command.order(), has_drops, interface);
        } else {
            self.view.first_hints.rest();
        }
        Some(command)
    }

    fn observe(&mut self, world: &World, events: &[Timed<Event>]) {
        for timed in events {
            match timed.event {
                Event::WaveBegan => self
                    .controls
                    .iter_mut()
                    .for_each(|controls| controls.pad.halt()),
                Event::Wrecked { seat, .. } => {
                    if let Some(controls) = self.controls_of(seat) {
                        controls.pad.halt();
                    }
                }
                _ => {}
            }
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

    fn status(&self, world: &World) -> Status {
        let question = match &world.phase {
            Phase::Fighting | Phase::Cleared(_) | Phase::Over => 0,
            Phase::Briefing | Phase::Fused(_) | Phase::Ending { .. } => 1,
            Phase::Fork { .. } => 2,
            Phase::Choosing(offers) => {
                3 + offers.iter().filter(|offer| offer.is_taken).count() as u32
            }
        };
        Status {
            question,
            ..self.view.effects.status()
        }
    }

    fn hints(&self, world: &World, interface: &Interface) -> Vec<Hint> {
        let cards = world
            .phase
            .cursor(self.controls[0].seat)
            .map(|(_, cards)| cards);
        match (cards, &self.controls[..]) {
            (_, [_]) if world.phase == Phase::Briefing => {
                vec![Hint::fixed("Enter", text!(hint.start))]
            }
            (_, [_]) if matches!(world.phase, Phase::Fused(_)) => {
                vec![Hint::fixed("Enter", text!(hint.next))]
            }
            (Some(cards), [_]) => {
                let keys =
                    (1..=cards).fold("Enter".to_owned(), |keys, card| format!("{keys} {card}"));
                vec![
                    Hint::fixed("←→", text!(hint.choose)),
                    Hint::fixed(&keys, text!(hint.select)),
                ]
            }
            (Some(_), both) => {
                let hint = |(controls, player): (&Controls, Text)| {
                    let [_, left, _, right] = controls.keys.moves;
                    let keys = &interface.keys;
                    let keys = format!(
                        "{} {}",
                        keys.first(&[left, right]),
                        keys.first(&[controls.keys.stop])
                    );
                    Hint {
                        keys,
                        label: player,
                    }
                };
                both.iter().zip(PLAYERS).map(hint).collect()
            }
            (_, [only]) => {
                let mut hints = only.keys.hints(interface);
                if world.players[only.seat].kit.rank(Upgrade::Dash) > 0 {
                    hints.push(Hint::bound(interface, &[only.dash], only.dash.label));
                }
                hints
            }
            (_, both) => {
                let hint = |(controls, player): (&Controls, Text)| {
                    controls.keys.summary(interface, player)
                };
                both.iter().zip(PLAYERS).map(hint).collect()
            }
        }
    }

    fn draw(&self, world: &World, painter: &mut Painter, area: Rect) {
        self.view.draw(world, painter, area);
    }

    fn summary(&self, world: &World) -> Vec<Message> {
        let ships: BTreeSet<ShipKind> = self
            .controls
            .iter()
            .map(|controls| world.players[controls.seat].kit.ship)
            .collect();
        let knacks = ships.into_iter().filter_map(words::knack);
        results::story(world).into_iter().chain(knacks).collect()
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        self.controls
            .iter()
            .any(|controls| controls.pad.has_key(key, interface))
    }

    fn results(&mut self, world: &World) -> Box<dyn ResultsView> {
        Box::new(Report {
            world: world.clone(),
            career: self.view.career.clone(),
        })
    }
}
