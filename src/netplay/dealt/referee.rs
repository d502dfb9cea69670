//! The referee of a table. It plays every step, tells what that has shown, and moves for whoever
//! does not. Whatever one player does, the table goes on.

use std::collections::{BTreeMap, BTreeSet};

use super::{Dealt, see_again};
use crate::engine::recording::{Header, MOST_HEADER_BYTES};
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::netplay::message::{EarlyEnd, PlayerMessage, RefereeMessage, Wait};
use crate::netplay::referee::{self, Place, Presence, Procedure, Referee, RefereeState, SavedRun};
use crate::netplay::remote::SyncResult;

const TURN_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// For someone whose last move had to be made for them. It is longer than most dealing takes.
const SHORT_TURN_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A player's recording may have to hold it all in its header.
const MOST_SEEN_BYTES: usize = MOST_HEADER_BYTES / 2;

struct Dealer<C> {
    seen: String,
    /// Counts what has been asked, so that a late answer is not taken for the next.
    question: u32,
    answers: BTreeMap<Seat, C>,
    ticks_waited: u32,
    idle: BTreeSet<Seat>,
}

pub fn open<R: Dealt>(header: &Header, saved: &SavedRun) -> Option<Box<dyn Referee>> {
    referee::open(header, saved, 1, |state: &mut RefereeState<R>| {
        if state.run(0).steps() == 0 {
            state.step(0, &[R::seat(&state.names)?])?;
        }
        Some(Dealer {
            seen: see_again(header, state.run(0))?.1,
            question: 0,
            answers: BTreeMap::new(),
            ticks_waited: 0,
            idle: BTreeSet::new(),
        })
    })
}

impl<C> Dealer<C> {
    /// None if the rules refuse it.
    fn deal<R: Dealt<Command = C>>(
        &mut self,
        command: C,
        state: &mut RefereeState<R>,
    ) -> Option<()> {
        let steps = state.run(0).steps();
        let events = state.step(0, &[command])?;
        let before = self.seen.clone();
        state.run(0).rules().see(&mut self.seen, &events);
        if self.seen != before {
            let pairs = before.bytes().zip(self.seen.bytes());
            let kept = pairs.take_while(|(old, new)| old == new).count();
            let more = self.seen[kept..].to_owned();
            state.tell_all(0, &RefereeMessage::Seen { kept, more });
        }
        state.tell_all(0, &state.steps_from(0, steps));
        Some(())
    }

    fn ticks_left(&self, seat: Seat) -> u32 {
        let allowed = match self.idle.contains(&seat) {
            true => SHORT_TURN_TICKS,
            false => TURN_TICKS,
        };
        allowed.saturating_sub(self.ticks_waited)
    }

    fn play_answers<R: Dealt<Command = C>>(
        &mut self,
        asked: Vec<Seat>,
        state: &mut RefereeState<R>,
    ) {
        for seat in asked {
            let answer = self.answers.remove(&seat).filter(|_| !state.has_gone(seat));
            if answer.is_none() && !matches!(state.presence[seat], Presence::Absent(_)) {
                self.idle.insert(seat);
            }
            if answer.and_then(|answer| self.deal(answer, state)).is_none() {
                self.deal(state.run(0).rules().stand_in(state.has_gone(seat)), state);
            }
        }
        self.question += 1;
        self.ticks_waited = 0;
    }
}

impl<R: Dealt> Procedure<R> for Dealer<R::Command> {
    fn hear(
        &mut self,
        seat: Seat,
        message: PlayerMessage,
        state: &mut RefereeState<R>,
    ) -> SyncResult {
        let garbled = EarlyEnd::Garbled(seat);
        let PlayerMessage::Move { question, command } = message else {
            return Err(garbled);
        };
        let command = command.parse().map_err(|_| garbled)?;
        self.idle.remove(&seat);
        // It may have crossed with a move that was made for them.
        if question != self.question || state.run(0).rules().check(seat, &command).is_err() {
            return Ok(());
        }
        if R::is_aside(&command) {
            self.deal(command, state);
        } else {
            self.answers.entry(seat).or_insert(command);
        }
        Ok(())
    }

    fn tick(&mut self, state: &mut RefereeState<R>) {
        self.ticks_waited += 1;
        let awaited = |dealer: &Self, state: &RefereeState<R>| {
            let mut seats = state.run(0).rules().asked();
            seats.retain(|seat| !dealer.answers.contains_key(seat) && !state.has_gone(*seat));
            let ticks = seats.iter().map(|&seat| dealer.ticks_left(seat)).max();
            (seats, ticks.unwrap_or(0))
        };
        if state.goes_on(0) && awaited(self, state).1 == 0 {
            self.play_answers(state.run(0).rules().asked(), state);
        }
        let (seats, ticks) = awaited(self, state);
        let turn = Wait::Turn {
            question: self.question,
            seats,
            seconds: ticks.div_ceil(TICKS_PER_SECOND),
        };
        state.wait(0, (ticks > 0).then_some(turn));
        if self.seen.len() > MOST_SEEN_BYTES {
            self.stop(state);
            state.end(0, Some(EarlyEnd::Stopped), None);
        }
    }

    fn history(&self, _place: Place, _court: &RefereeState<R>, history: &mut Vec<RefereeMessage>) {
        let more = self.seen.clone();
        history.insert(0, RefereeMessage::Seen { kept: 0, more });
    }

    fn lose(
        &mut self,
        seat: Seat,
        _why: EarlyEnd,
        _steps: Option<u32>,
        state: &mut RefereeState<R>,
    ) {
        self.deal(R::quit(Some(seat)), state);
    }

    fn stop(&mut self, state: &mut RefereeState<R>) {
        self.deal(R::quit(None), state);
    }

    fn admit(&mut self, name: &str, state: &mut RefereeState<R>) -> Option<Seat> {
        let (command, seat) = state.run(0).rules().join(name)?;
        self.deal(command, state)?;
        let seats = state.names.len().max(seat + 1);
        state.names.resize(seats, String::new());
        state.presence.resize(seats, Presence::Arriving);
        (state.names[seat], state.presence[seat]) = (name.to_owned(), Presence::Arriving);
        self.answers.remove(&seat);
        self.idle.remove(&seat);
        self.ticks_waited = 0;
        Some(seat)
    }
}
