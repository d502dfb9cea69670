//! What every referee keeps: the runs, who is at them, and what each screen has been told.

use std::ops::Range;

use super::{Audience, Place, SavedLog, SavedRun};
use crate::engine::recording::{Header, Outcome, Seed};
use crate::engine::{Events, Rules, Run, Script, Seat};
use crate::netplay::message::{EarlyEnd, End, RefereeMessage, Steps, Wait};
use crate::netplay::remote::SyncResult;
use crate::netplay::sync_state::CHECKSUM_STEPS;

/// Watchers of a real-time run get its steps in batches.
const BATCH_TICKS: u32 = 6;
/// No honest player is this many steps behind the referee.
const MOST_BEHIND: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    /// Its screen is catching up.
    Arriving,
    Here,
    /// In a menu or the help.
    Away,
    /// With the seconds for which the seat is still kept.
    Absent(u32),
    Gone,
}

pub struct RefereeState<R: Rules> {
    /// Both by seat.
    pub names: Vec<String>,
    pub presence: Vec<Presence>,
    /// One for everyone, or one for each seat.
    records: Vec<Record<R>>,
    outgoing: Vec<(Audience, RefereeMessage)>,
    pub ticks: u32,
}

struct Record<R: Rules> {
    run: Run<R>,
    script: Script<R::Command>,
    checksums: Vec<u64>,
    /// How many steps its watchers have been sent.
    steps_told: u32,
    wait: Option<Wait>,
    end: Option<End>,
}

impl<R: Rules> RefereeState<R> {
    pub fn new(header: &Header, saved: &SavedRun, runs: usize) -> Option<Self> {
        let record = |_| {
            Some(Record {
                run: Run::begin(header).ok()?,
                script: Script::empty(),
                checksums: Vec::new(),
                steps_told: 0,
                wait: None,
                end: None,
            })
        };
        let presence = |seat: Seat| match saved.gone.contains(&seat) {
            true => Presence::Gone,
            false => Presence::Arriving,
        };
        let mut state = Self {
            names: saved.names.clone(),
            presence: (0..saved.names.len()).map(presence).collect(),
            records: (0..runs).map(record).collect::<Option<_>>()?,
            outgoing: Vec::new(),
            ticks: 0,
        };
        for (run, saved) in state.runs().zip(&saved.runs) {
            let script = Script::parse(&saved.log, Run::<R>::MOST_STEPS).ok()?;
            for (_, commands) in script.steps() {
                state.step(run, commands)?;
            }
            state.records[run].end = saved.end;
        }
        Some(state)
    }

    pub fn save(&self) -> SavedRun {
        let log = |record: &Record<R>| SavedLog {
            log: record.script.text_from(0),
            end: record.end,
        };
        let seats = 0..self.names.len();
        SavedRun {
            names: self.names.clone(),
            gone: seats.filter(|&seat| self.has_gone(seat)).collect(),
            runs: self.records.iter().map(log).collect(),
        }
    }

    pub fn runs(&self) -> Range<usize> {
        0..self.records.len()
    }

    pub fn run(&self, run: usize) -> &Run<R> {
        &self.records[run].run
    }

    pub fn script(&self, run: usize) -> &Script<R::Command> {
        &self.records[run].script
    }

    pub fn run_of(&self, seat: Seat) -> usize {
        seat.min(self.records.len() - 1)
    }

    fn seats_in(&self, run: usize) -> Range<Seat> {
        match self.records.len() {
            1 => 0..self.names.len(),
            _ => run..run + 1,
        }
    }

    pub fn is_open(&self, run: usize) -> bool {
        self.records[run].end.is_none()
    }

    pub fn early_end(&self, run: usize) -> Option<EarlyEnd> {
        self.records[run].end?.early
    }

    pub fn has_gone(&self, seat: Seat) -> bool {
        self.presence[seat] == Presence::Gone
    }

    /// None if the rules refuse it.
    pub fn step(&mut self, run: usize, commands: &[R::Command]) -> Option<Events<R>> {
        let record = &mut self.records[run];
        let events = record.run.step(commands).ok()?;
        record.script.push(commands);
        if R::REAL_TIME && record.run.steps().is_multiple_of(CHECKSUM_STEPS) {
            record.checksums.push(record.run.state().checksum());
        }
        Some(events)
    }

    pub fn goes_on(&self, run: usize) -> bool {
        self.is_open(run) && self.run(run).outcome() == Outcome::Unfinished
    }

    pub fn check(&self, seat: Seat, steps: u32, checksum: u64) -> SyncResult {
        let checksums = &self.records[self.run_of(seat)].checksums;
        let index = (steps / CHECKSUM_STEPS).checked_sub(1);
        match index.and_then(|index| checksums.get(index as usize)) {
            Some(&own) if own == checksum => Ok(()),
            _ => Err(EarlyEnd::Disagreed),
        }
    }

    /// The first reason among these seats for standing still.
    pub fn holdup(&self, seats: Range<Seat>) -> Option<Wait> {
        let waits = seats.filter_map(|seat| match self.presence[seat] {
            Presence::Absent(seconds) => Some(Wait::Absent(seat, seconds)),
            Presence::Away => Some(Wait::PausedBy(seat)),
            Presence::Arriving => Some(Wait::For(seat)),
            Presence::Here | Presence::Gone => None,
        });
        waits.min_by_key(|wait| !matches!(wait, Wait::Absent(..)))
    }

    pub fn wait(&mut self, run: usize, wait: Option<Wait>) {
        if self.is_open(run) && self.records[run].wait != wait {
            self.records[run].wait.clone_from(&wait);
            self.tell_all(run, &RefereeMessage::Waiting(wait));
        }
    }

    pub fn tell(&mut self, audience: Audience, message: RefereeMessage) {
        self.outgoing.push((audience, message));
    }

    pub fn tell_players(&mut self, run: usize, message: &RefereeMessage) {
        for seat in self.seats_in(run) {
            if !self.has_gone(seat) {
                self.tell(Audience::At(Place::Seat(seat)), message.clone());
            }
        }
    }

    pub fn tell_all(&mut self, run: usize, message: &RefereeMessage) {
        self.tell_players(run, message);
        self.tell(Audience::At(Place::Watching(run)), message.clone());
    }

    /// The run's steps from that one on.
    pub fn steps_from(&self, run: usize, first: u32) -> RefereeMessage {
        RefereeMessage::Steps(Steps::of::<R>(self.script(run), first))
    }

    fn tell_watchers(&mut self, run: usize) {
        let steps = self.run(run).steps();
        let told = std::mem::replace(&mut self.records[run].steps_told, steps);
        if told < steps {
            let message = self.steps_from(run, told);
            self.tell(Audience::At(Place::Watching(run)), message);
        }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        for run in self.runs() {
            if !R::REAL_TIME || self.ticks.is_multiple_of(BATCH_TICKS) {
                self.tell_watchers(run);
            }
            if !self.goes_on(run) {
                self.end(run, None, None);
            }
        }
    }

    /// Whoever ends a run has saved it at once, so it is taken back to their `steps` if it has only
    /// just passed them.
    pub fn end(&mut self, run: usize, early: Option<EarlyEnd>, steps: Option<u32>) {
        if !self.is_open(run) {
            return;
        }
        self.tell_watchers(run);
        let record = &mut self.records[run];
        let first_unsure = record.run.steps().saturating_sub(MOST_BEHIND);
        let unsure = first_unsure..record.run.steps();
        if let Some(steps) = steps.filter(|steps| unsure.contains(steps))
            && R::REAL_TIME
            && !record.run.rules().is_over()
            && let Ok(shorter) = record.run.again(record.run.header(), steps)
        {
            record.run = shorter;
        }
        let end = End {
            steps: record.run.steps(),
            checksum: Seed(record.run.state().checksum()),
            seed: record.run.header().seed,
            early: early.filter(|_| !record.run.rules().is_over()),
        };
        record.end = Some(end);
        self.tell(Audience::At(Place::Watching(run)), RefereeMessage::End(end));
        // Also to whoever has just lost their seat by it.
        for seat in self.seats_in(run) {
            self.tell(
                Audience::At(Place::Seat(seat)),
                self.steps_from(run, first_unsure),
            );
            self.tell(Audience::At(Place::Seat(seat)), RefereeMessage::End(end));
        }
    }

    pub fn history(&self, place: Place) -> Vec<RefereeMessage> {
        let (Place::Seat(seat) | Place::Watching(seat)) = place;
        let run = self.run_of(seat);
        let Record { wait, end, .. } = &self.records[run];
        let mut history = vec![
            self.steps_from(run, 0),
            RefereeMessage::Waiting(wait.clone()),
        ];
        history.extend(end.map(RefereeMessage::End));
        history
    }

    pub fn take_outgoing(&mut self) -> Vec<(Audience, RefereeMessage)> {
        std::mem::take(&mut self.outgoing)
    }
}
