//! Throws that have been chosen but not made: they wait for the beat, or for the other person.

use super::beat::{Beat, Pulse};
use super::rules::{Match, Pace, Side, Throw};
use crate::engine::{Rules, Seat};

/// Two people who only keep their hands would never finish, so the beat waits for them.
const MOST_IDLE_THROWS: u32 = 8;

#[derive(Default)]
pub struct Choosing {
    /// By seat.
    pub chosen: [Option<Throw>; 2],
    pub beat: Option<Beat>,
    /// How many sit at the keyboard.
    people: usize,
    /// How many of them have yet to make the throw that is due.
    due: usize,
    /// It is too late to change.
    is_made: bool,
    idle_throws: u32,
}

impl Choosing {
    pub fn new(game: &Match, people: usize) -> Self {
        Self {
            beat: (game.pace == Some(Pace::Beat)).then(Beat::default),
            people,
            ..Self::default()
        }
    }

    /// It can be changed until it is due.
    pub fn choose(&mut self, seat: Seat, throw: Throw) {
        if self.is_due() || self.is_made {
            return;
        }
        self.chosen[seat] = Some(throw);
        self.idle_throws = 0;
        match &mut self.beat {
            Some(beat) => beat.start(),
            None if !self.chosen.contains(&None) => self.due = self.people,
            None => {}
        }
    }

    pub fn advance(&mut self, ticks: f32) -> Option<Pulse> {
        let pulse = self.beat.as_mut()?.advance(ticks)?;
        if pulse == Pulse::Throw {
            self.due = self.people;
        }
        Some(pulse)
    }

    pub fn is_due(&self) -> bool {
        self.due > 0
    }

    pub fn is_moving(&self) -> bool {
        self.is_due() || self.beat.is_some_and(|beat| beat.beats_left().is_some())
    }

    /// Whoever chose nothing keeps their hand.
    pub fn make(&mut self, game: &Match, side: Side) -> Option<Throw> {
        self.due = self.due.checked_sub(1)?;
        self.is_made = true;
        // It stays marked until it is thrown, which may wait for another machine.
        Some(*self.chosen[side.seat()].get_or_insert(game.hands().of(side)))
    }

    pub fn follow_throw(&mut self, game: &Match) {
        self.chosen = [None; 2];
        self.is_made = false;
        let Some(beat) = &mut self.beat else {
            return;
        };
        let since_round = game
            .history
            .iter()
            .rev()
            .take_while(|last| !last.ends_round());
        beat.next_bar(since_round.count());
        self.idle_throws += 1;
        if game.is_over() || game.opponent.is_none() && self.idle_throws > MOST_IDLE_THROWS {
            beat.stop();
        }
    }

    /// The next throw key starts it again.
    pub fn stop_beat(&mut self) {
        self.beat.iter_mut().for_each(Beat::stop);
    }
}
