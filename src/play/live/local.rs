//! A run whose seats are all on this machine: at the keyboard, or played by bots.

use crate::engine::{CommandSource, Events, Lineup, Rules, Seat, Seated, State, StepResult};
use crate::play::{Command, Driver, Frontend, Play};
use crate::ui::interface::Interface;

pub struct Local<F: Frontend> {
    /// Every seat that it lacks is at the keyboard.
    others: Lineup<F::Rules>,
    withheld: Option<Withheld<F::Rules>>,
}

/// A move that has not been saved yet.
struct Withheld<R: Rules> {
    before: R,
    events: Events<R>,
}

impl<F: Frontend> Local<F> {
    pub fn new(others: Lineup<F::Rules>, play: &mut Play<F>) -> Self {
        let mut local = Self {
            others,
            withheld: None,
        };
        local.let_others_move(play);
        local
    }

    pub fn is_withholding(&self) -> bool {
        self.withheld.is_some()
    }

    pub fn reveal(&mut self, play: &mut Play<F>) {
        if let Some(withheld) = self.withheld.take() {
            play.show(&withheld.events);
            self.let_others_move(play);
        }
    }

    /// In a turn-based game the others choose as soon as they can, before any key is read.
    fn let_others_move(&mut self, play: &mut Play<F>) {
        if !F::Rules::REAL_TIME {
            self.advance(play, |play, others| play.run.ask(others));
        }
    }

    fn advance(
        &mut self,
        play: &mut Play<F>,
        give_commands: impl FnOnce(&mut Play<F>, &mut Lineup<F::Rules>) -> StepResult<F::Rules>,
    ) {
        if self.withheld.is_some() || !play.goes_on() {
            return;
        }
        let before = (!F::Rules::REAL_TIME).then(|| play.run.rules().clone());
        match (give_commands(play, &mut self.others), before) {
            (Ok(Some(events)), Some(before)) => self.withheld = Some(Withheld { before, events }),
            (Ok(Some(events)), None) => play.show(&events),
            (Ok(None), _) => {}
            (Err(reason), _) => play.frontend.refused(reason),
        }
    }
}

impl<F: Frontend> Driver<F> for Local<F> {
    fn shown(&self) -> Option<&F::Rules> {
        self.withheld.as_ref().map(|withheld| &withheld.before)
    }

    fn give(&mut self, play: &mut Play<F>, given: Seated<Command<F>>) {
        if !self.others.has(given.seat) {
            self.advance(play, |play, _| play.run.give(given));
        }
    }

    fn tick(&mut self, play: &mut Play<F>, interface: &Interface) {
        let status = play
            .frontend
            .status(self.shown().unwrap_or(play.run.rules()));
        let is_held = status.holds && !interface.reduced_motion;
        if F::Rules::REAL_TIME && !is_held || status.has_move {
            self.advance(play, |play, others| {
                play.run.ask(&mut |seat: Seat, state: &State<F::Rules>| {
                    if others.has(seat) {
                        others.command(seat, state)
                    } else {
                        play.frontend.steer(state.rules(), seat, interface)
                    }
                })
            });
        }
    }

    fn end(&mut self, play: &mut Play<F>) {
        play.run.end();
        self.reveal(play);
    }
}
