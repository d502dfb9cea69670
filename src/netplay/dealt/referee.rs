//! The referee of a table. It plays every step, tells what that has shown, and moves for whoever
//! does not. Whatever one player does, the table goes on.

use std::collections::{BTreeMap, BTreeSet};

use super::{Dealt, see_again};
use crate::engine::recording::{Header, MAX_HEADER_BYTES};
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::netplay::message::{EarlyEnd, PlayerMessage, RefereeMessage, Wait};
use crate::netplay::referee::{self, Court, Place, Presence, Procedure, Referee, SavedRun};
use crate::netplay::remote::SyncResult;

const TURN_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// For someone whose last move had to be made for them. It is longer than most dealing takes.
const SHORT_TURN_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A player's recording may have to hold it all in its header.
const MOST_SEEN_BYTES: usize = MAX_HEADER_BYTES / 2;

struct Dealer<C> {
    seen: String,
    /// Counts what has been asked, so that a late answer is not taken for the next.
    question: u32,
    answers: BTreeMap<Seat, C>,
    ticks_waited: u32,
    idle: BTreeSet<Seat>,
}

pub fn open<R: Dealt>(header: &Header, saved: &SavedRun) -> Option<Box<dyn Referee>> {
    referee::open(header, saved, 1, |court: &mut Court<R>| {
        if court.run(0).steps() == 0 {
            court.step(0, &[R::seat(&court.names)?])?;
        }
        Some(Dealer {
            seen: see_again(header, court.run(0))?.1,
            question: 0,
            answers: BTreeMap::new(),
            ticks_waited: 0,
            idle: BTreeSet::new(),
        })
    })
}

impl<C> Dealer<C> {
    /// None if the rules refuse it.
    fn deal<R: Dealt<Command = C>>(&mut self, command: C, court: &mut Court<R>) -> Option<()> {
        let steps = court.run(0).steps();
        let events = court.step(0, &[command])?;
        let before = self.seen.clone();
        court.run(0).rules().see(&mut self.seen, &events);
        if self.seen != before {
            let pairs = before.bytes().zip(self.seen.bytes());
            let kept = pairs.take_while(|(old, new)| old == new).count();
            let more = self.seen[kept..].to_owned();
            court.tell_all(0, &RefereeMessage::Seen { kept, more });
        }
        court.tell_all(0, &court.steps_from(0, steps));
        Some(())
    }

    fn ticks_left(&self, seat: Seat) -> u32 {
        let allowed = match self.idle.contains(&seat) {
            true => SHORT_TURN_TICKS,
            false => TURN_TICKS,
        };
        allowed.saturating_sub(self.ticks_waited)
    }

    fn play_answers<R: Dealt<Command = C>>(&mut self, asked: Vec<Seat>, court: &mut Court<R>) {
        for seat in asked {
            let answer = self.answers.remove(&seat).filter(|_| !court.has_gone(seat));
            if answer.is_none() && !matches!(court.presence[seat], Presence::Absent(_)) {
                self.idle.insert(seat);
            }
            if answer.and_then(|answer| self.deal(answer, court)).is_none() {
                self.deal(court.run(0).rules().stand_in(court.has_gone(seat)), court);
            }
        }
        self.question += 1;
        self.ticks_waited = 0;
    }
}

impl<R: Dealt> Procedure<R> for Dealer<R::Command> {
    fn hear(&mut self, seat: Seat, message: PlayerMessage, court: &mut Court<R>) -> SyncResult {
        let garbled = EarlyEnd::Garbled(seat);
        let PlayerMessage::Move { question, command } = message else {
            return Err(garbled);
        };
        let command = command.parse().map_err(|_| garbled)?;
        self.idle.remove(&seat);
        // It may have crossed with a move that was made for them.
        if question != self.question || court.run(0).rules().check(seat, &command).is_err() {
            return Ok(());
        }
        if R::is_aside(&command) {
            self.deal(command, court);
        } else {
            self.answers.entry(seat).or_insert(command);
        }
        Ok(())
    }

    fn tick(&mut self, court: &mut Court<R>) {
        self.ticks_waited += 1;
        let awaited = |dealer: &Self, court: &Court<R>| {
            let mut seats = court.run(0).rules().asked();
            seats.retain(|seat| !dealer.answers.contains_key(seat) && !court.has_gone(*seat));
            let ticks = seats.iter().map(|&seat| dealer.ticks_left(seat)).max();
            (seats, ticks.unwrap_or(0))
        };
        if court.goes_on(0) && awaited(self, court).1 == 0 {
            self.play_answers(court.run(0).rules().asked(), court);
        }
        let (seats, ticks) = awaited(self, court);
        let turn = Wait::Turn {
            question: self.question,
            seats,
            seconds: ticks.div_ceil(TICKS_PER_SECOND),
        };
        court.wait(0, (ticks > 0).then_some(turn));
        if self.seen.len() > MOST_SEEN_BYTES {
            self.stop(court);
            court.end(0, Some(EarlyEnd::Stopped), None);
        }
    }

    fn history(&self, _place: Place, _court: &Court<R>, history: &mut Vec<RefereeMessage>) {
        let more = self.seen.clone();
        history.insert(0, RefereeMessage::Seen { kept: 0, more });
    }

    fn lose(&mut self, seat: Seat, _why: EarlyEnd, _steps: Option<u32>, court: &mut Court<R>) {
        self.deal(R::quit(Some(seat)), court);
    }

    fn stop(&mut self, court: &mut Court<R>) {
        self.deal(R::quit(None), court);
    }

    fn admit(&mut self, name: &str, court: &mut Court<R>) -> Option<Seat> {
        let (command, seat) = court.run(0).rules().join(name)?;
        self.deal(command, court)?;
        let seats = court.names.len().max(seat + 1);
        court.names.resize(seats, String::new());
        court.presence.resize(seats, Presence::Arriving);
        (court.names[seat], court.presence[seat]) = (name.to_owned(), Presence::Arriving);
        self.answers.remove(&seat);
        self.idle.remove(&seat);
        self.ticks_waited = 0;
        Some(seat)
    }
}
