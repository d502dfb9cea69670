//! A run whose seats are all on this machine: at the keyboard, or played by bots.

use super::{Driver, Play};
use crate::engine::{CommandSource, Events, Lineup, Progress, Rules, Seat, Seated, State};
use crate::session::game::Command;
use crate::session::{Frontend, Game};
use crate::ui::interface::Interface;

pub struct Local<G: Game> {
    /// Every seat that it lacks is at the keyboard.
    others: Lineup<G::Rules>,
    withheld: Option<Withheld<G::Rules>>,
}

/// A move that has not been saved yet.
struct Withheld<R: Rules> {
    before: R,
    events: Events<R>,
}

impl<G: Game> Local<G> {
    pub fn new(play: &mut Play<G>) -> Self {
        let mut local = Self {
            others: G::lineup(play.run.rules()),
            withheld: None,
        };
        local.let_others_move(play);
        local
    }

    /// In a turn-based game the others choose as soon as they can, before any key is read.
    fn let_others_move(&mut self, play: &mut Play<G>) {
        if !G::Rules::REAL_TIME {
            self.advance(play, |play, others| play.run.ask(others));
        }
    }

    fn advance(
        &mut self,
        play: &mut Play<G>,
        give_commands: impl FnOnce(&mut Play<G>, &mut Lineup<G::Rules>) -> Progress<G::Rules>,
    ) {
        if self.withheld.is_some() || !play.goes_on() {
            return;
        }
        let before = (!G::Rules::REAL_TIME).then(|| play.run.rules().clone());
        match (give_commands(play, &mut self.others), before) {
            (Ok(Some(events)), Some(before)) => self.withheld = Some(Withheld { before, events }),
            (Ok(Some(events)), None) => play.show(&events),
            (Ok(None), _) => {}
            (Err(reason), _) => play.frontend.refused(reason),
        }
    }
}

impl<G: Game> Driver<G> for Local<G> {
    fn shown(&self) -> Option<&G::Rules> {
        self.withheld.as_ref().map(|withheld| &withheld.before)
    }

    fn give(&mut self, play: &mut Play<G>, given: Seated<Command<G>>) {
        if !self.others.has(given.seat) {
            self.advance(play, |play, _| play.run.give(given));
        }
    }

    fn tick(&mut self, play: &mut Play<G>, interface: &Interface) {
        let status = play
            .frontend
            .status(self.shown().unwrap_or(play.run.rules()));
        let is_held = status.holds && !interface.reduced_motion;
        if G::Rules::REAL_TIME && !is_held || status.has_move {
            self.advance(play, |play, others| {
                play.run.ask(&mut |seat: Seat, state: &State<G::Rules>| {
                    if others.has(seat) {
                        others.command(seat, state)
                    } else {
                        play.frontend.steer(state.rules(), seat, interface)
                    }
                })
            });
        }
    }

    fn end(&mut self, play: &mut Play<G>) {
        play.run.end();
        self.reveal(play);
    }

    fn is_withholding(&self) -> bool {
        self.withheld.is_some()
    }

    fn reveal(&mut self, play: &mut Play<G>) {
        if let Some(withheld) = self.withheld.take() {
            play.show(&withheld.events);
            self.let_others_move(play);
        }
    }
}
