//! A game with a bot at the keyboard, which sees what a player would and keeps what it was shown.

use std::any::Any;
use std::cell::RefCell;

use ratatui::layout::Rect;

use crate::engine::{Rules, Seat, Seated, Timed};
use crate::game::Game;
use crate::games::duel::{self, Duel};
use crate::games::invasion::{self, Invasion};
use crate::netplay::Predictable;
use crate::play::{Frontend, Input, Outbox, ResultsView, Status};
use crate::testing::toy::NoResults;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

type Command<G> = <<G as Game>::Rules as Rules>::Command;
type Pilot<G> = Box<dyn FnMut(&<G as Game>::Rules) -> Command<G> + Send>;
type Event<G> = <<G as Game>::Rules as Rules>::Event;

thread_local! {
    static SHOWN: RefCell<[Vec<Box<dyn Any>>; 2]> = RefCell::default();
}

/// The events that each seat has been shown on this thread.
pub fn take_shown() -> [Vec<Box<dyn Any>>; 2] {
    SHOWN.take()
}

pub trait Flown: Game<Rules: Predictable> {
    fn pilot(rules: &Self::Rules, seat: Seat) -> Pilot<Self>;
}

impl Flown for Duel {
    fn pilot(duel: &Self::Rules, seat: Seat) -> Pilot<Self> {
        let rival = [duel::rules::Rival::Bull, duel::rules::Rival::Pilot][seat];
        let mut bot = duel::bot::Bot::new(rival, duel.seed, seat);
        Box::new(move |duel| bot.order(duel))
    }
}

impl Flown for Invasion {
    fn pilot(_world: &Self::Rules, seat: Seat) -> Pilot<Self> {
        let mut bot = invasion::bot::Bot::new(invasion::bot::Pilot::Regular, seat as u64);
        Box::new(move |world| bot.decide(world, seat))
    }
}

pub struct Autopilot<G: Game> {
    /// None for a watcher.
    seat: Option<Seat>,
    pilot: Pilot<G>,
}

impl<G: Flown> Frontend for Autopilot<G> {
    type Rules = G::Rules;

    fn open(rules: &G::Rules) -> Self {
        Self {
            seat: None,
            pilot: G::pilot(rules, 0),
        }
    }

    fn sit(&mut self, rules: &G::Rules, seat: Seat) {
        *self = Self {
            seat: Some(seat),
            pilot: G::pilot(rules, seat),
        };
    }

    fn input(&mut self, _: &G::Rules, _: &Input, _: &Interface) -> Option<Seated<Command<G>>> {
        None
    }

    fn steer(&mut self, rules: &G::Rules, _: Seat, _: &Interface) -> Option<Command<G>> {
        Some((self.pilot)(rules))
    }

    fn observe(&mut self, _: &G::Rules, events: &[Timed<Event<G>>]) {
        let kept = events.iter().map(|timed| Box::new(timed.clone()) as _);
        if let Some(seat) = self.seat {
            SHOWN.with_borrow_mut(|shown| shown[seat].extend(kept));
        }
    }

    fn animate(&mut self, _: &Interface) {}

    fn settle(&mut self) {}

    fn take_outbox(&mut self) -> Outbox {
        Outbox::default()
    }

    fn results(&mut self, _: &G::Rules) -> Box<dyn ResultsView> {
        Box::new(NoResults)
    }

    fn status(&self, _: &G::Rules) -> Status {
        Status::default()
    }

    fn hints(&self, _: &G::Rules, _: &Interface) -> Vec<Hint> {
        Vec::new()
    }

    fn draw(&self, _: &G::Rules, _: &mut Painter, _: Rect) {}
}
