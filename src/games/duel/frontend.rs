//! The duel in play: keys become commands, and events become what is shown.

use ratatui::layout::Rect;

use super::rules::{Event, Match, Phase, WHITE};
use super::view::View;
use super::{Keyset, Pad};
use crate::engine::{Seat, Seated, Timed};
use crate::games::arena::first_hints::FirstHints;
use crate::games::arena::rules::Order;
use crate::input::Key;
use crate::play::{Frontend, Input, Outbox, ResultsView, Status};
use crate::text::text;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub struct DuelFrontend {
    /// One for each person at the keyboard, from this seat on.
    pads: Vec<Pad>,
    first_seat: Seat,
    first_hints: FirstHints,
    view: View,
}

impl Frontend for DuelFrontend {
    type Rules = Match;

    fn open(duel: &Match) -> Self {
        let keysets: &[Keyset] = if duel.setup.opponent.is_some() {
            &[Keyset::SOLO]
        } else {
            &[Keyset::FIRST, Keyset::SECOND]
        };
        Self {
            pads: keysets.iter().copied().map(Pad::new).collect(),
            first_seat: WHITE,
            first_hints: FirstHints::default(),
            view: View::new(duel),
        }
    }

    fn sit(&mut self, _duel: &Match, seat: Seat) {
        self.pads = vec![Pad::new(Keyset::SOLO)];
        self.first_seat = seat;
    }

    fn input(
        &mut self,
        duel: &Match,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<Order>> {
        if let Input::Briefing { tally, .. } = input {
            self.view.tally = *tally;
        }
        for pad in &mut self.pads {
            pad.input(input, interface);
        }
        if duel.setup.opponent.is_some() {
            self.first_hints
                .input(input, &duel.field.ships[WHITE], interface);
        }
        None
    }

    fn steer(&mut self, duel: &Match, seat: Seat, interface: &Interface) -> Option<Order> {
        let ship = &duel.field.ships[seat];
        let order = self
            .pads
            .get_mut(seat - self.first_seat)?
            .order(ship, interface);
        if ship.gun.special > 0 {
            self.first_hints.pick_up();
        }
        match duel.phase {
            Phase::Fight => {
                let has_drops = !duel.setup.tactics && !duel.field.pickups.is_empty();
                self.first_hints.follow(ship, order, has_drops, interface)
            }
            _ => self.first_hints.rest(),
        }
        Some(order)
    }

    fn observe(&mut self, duel: &Match, events: &[Timed<Event>]) {
        if matches!(duel.phase, Phase::Verdict { .. }) {
            self.pads.iter_mut().for_each(Pad::halt);
        }
        self.view.observe(duel, events);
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
            learnt: self.first_hints.take_learnt(),
            ..Outbox::default()
        }
    }

    fn status(&self, _duel: &Match) -> Status {
        self.view.effects.status()
    }

    fn hints(&self, _duel: &Match, interface: &Interface) -> Vec<Hint> {
        if self.pads.len() == 1 {
            return Keyset::SOLO.hints(interface);
        }
        vec![
            Keyset::FIRST.summary(interface, text!(results.first_player)),
            Keyset::SECOND.summary(interface, text!(results.second_player)),
        ]
    }

    fn results(&mut self, duel: &Match) -> Box<dyn ResultsView> {
        Box::new(duel.clone())
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        self.pads.iter().any(|pad| pad.has_key(key, interface))
    }

    fn draw(&self, duel: &Match, painter: &mut Painter, area: Rect) {
        self.view.draw(duel, &self.first_hints, painter, area);
    }
}
