//! The host's record of a run. It checks every command by the rules, and tells each screen what
//! that may see. It has no screen itself, so it goes on whatever the host's own player does.

mod state;

use serde::{Deserialize, Serialize};

pub use self::state::{Presence, RefereeState};
use super::message::{EarlyEnd, End, PlayerMessage, RefereeMessage};
use super::remote::SyncResult;
use crate::engine::recording::Header;
use crate::engine::{Rules, Seat, Standing};

/// What a screen follows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Seat(Seat),
    /// The run of that number. Where everyone has one of their own, it is their seat's.
    Watching(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    At(Place),
    Everyone,
}

/// All that a referee is made from, at the start or after a crash.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SavedRun {
    /// By seat.
    pub names: Vec<String>,
    gone: Vec<Seat>,
    runs: Vec<SavedLog>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedLog {
    log: String,
    end: Option<End>,
}

impl SavedRun {
    pub fn new(names: Vec<String>) -> Self {
        Self {
            names,
            ..Self::default()
        }
    }
}

pub struct Verdict {
    /// None unless it was played to its end.
    pub standing: Option<Standing>,
    /// The seat that cut it short.
    pub leaver: Option<Seat>,
}

pub trait Referee: Send {
    /// An error names a seat whose machine has sent what no honest one would.
    fn hear(&mut self, seat: Seat, message: PlayerMessage) -> Result<(), Seat>;
    fn tick(&mut self);
    /// The seat is kept for so many seconds more.
    fn miss(&mut self, seat: Seat, seconds: u32);
    /// For good.
    fn lose(&mut self, seat: Seat);
    fn stop(&mut self);
    /// None unless a latecomer can sit down now.
    fn admit(&mut self, name: &str) -> Option<Seat>;
    /// What a screen needs to follow from here on. A seat's player is waited for until it has.
    fn history(&mut self, place: Place) -> Vec<RefereeMessage>;
    fn take_outgoing(&mut self) -> Vec<(Audience, RefereeMessage)>;
    fn is_playing(&self, seat: Seat) -> bool;
    /// Its player has gone, and the others play on.
    fn is_forsaken(&self, seat: Seat) -> bool;
    /// Those that can be watched, the best first.
    fn open_runs(&self) -> Vec<usize>;
    fn steps(&self) -> u32;
    fn verdict(&self) -> Option<Verdict>;
    fn save(&self) -> SavedRun;
}

/// The referee's part in one way of agreeing on commands.
pub trait Procedure<R: Rules>: Send + 'static {
    fn hear(
        &mut self,
        seat: Seat,
        message: PlayerMessage,
        state: &mut RefereeState<R>,
    ) -> SyncResult;

    /// By default, everyone waits for whoever is not there.
    fn tick(&mut self, state: &mut RefereeState<R>) {
        state.wait(0, state.holdup(0..state.names.len()));
    }

    /// Adds to a screen's history, which has the steps.
    fn history(&self, _place: Place, _court: &RefereeState<R>, _history: &mut Vec<RefereeMessage>) {
    }

    /// The seat's player has gone, perhaps after so many steps.
    fn lose(&mut self, seat: Seat, why: EarlyEnd, steps: Option<u32>, state: &mut RefereeState<R>) {
        state.end(state.run_of(seat), Some(why), steps);
    }

    /// The host is about to end it for everyone.
    fn stop(&mut self, _court: &mut RefereeState<R>) {}

    fn admit(&mut self, _name: &str, _court: &mut RefereeState<R>) -> Option<Seat> {
        None
    }

    fn standing(&self, state: &RefereeState<R>) -> Option<Standing> {
        let rules = state.run(0).rules();
        rules.is_over().then(|| rules.standing())
    }
}

struct RefereeOf<R: Rules, P> {
    state: RefereeState<R>,
    procedure: P,
}

/// With so many runs, and a procedure that takes them up where they stand.
pub fn open<R: Rules, P: Procedure<R>>(
    header: &Header,
    saved: &SavedRun,
    runs: usize,
    procedure: impl FnOnce(&mut RefereeState<R>) -> Option<P>,
) -> Option<Box<dyn Referee>> {
    let mut state = RefereeState::new(header, saved, runs)?;
    let mut procedure = procedure(&mut state)?;
    procedure.tick(&mut state);
    // Every screen begins with a history.
    state.take_outgoing();
    Some(Box::new(RefereeOf { state, procedure }))
}

impl<R: Rules, P: Procedure<R>> RefereeOf<R, P> {
    fn dismiss(&mut self, seat: Seat, why: EarlyEnd, steps: Option<u32>) {
        if self.is_playing(seat) {
            self.state.presence[seat] = Presence::Gone;
            self.procedure.lose(seat, why, steps, &mut self.state);
        }
    }
}

impl<R: Rules, P: Procedure<R>> Referee for RefereeOf<R, P> {
    fn hear(&mut self, seat: Seat, message: PlayerMessage) -> Result<(), Seat> {
        if !self.is_playing(seat) {
            return Ok(());
        }
        let heard = match message {
            PlayerMessage::Away(is_away) => {
                self.state.presence[seat] = if is_away {
                    Presence::Away
                } else {
                    Presence::Here
                };
                Ok(())
            }
            PlayerMessage::Checksum { steps, checksum } => self.state.check(seat, steps, checksum),
            PlayerMessage::Leave(steps) => {
                self.dismiss(seat, EarlyEnd::Ended(seat), steps);
                Ok(())
            }
            other => self.procedure.hear(seat, other, &mut self.state),
        };
        let Err(why) = heard else { return Ok(()) };
        let culprit = match why {
            EarlyEnd::Garbled(culprit) => Some(culprit),
            _ => None,
        };
        self.dismiss(culprit.unwrap_or(seat), why, None);
        culprit.map_or(Ok(()), Err)
    }

    fn tick(&mut self) {
        if self.verdict().is_none() {
            self.procedure.tick(&mut self.state);
            self.state.tick();
        }
    }

    fn miss(&mut self, seat: Seat, seconds: u32) {
        if self.is_playing(seat) {
            self.state.presence[seat] = Presence::Absent(seconds);
        }
    }

    fn lose(&mut self, seat: Seat) {
        self.dismiss(seat, EarlyEnd::Left(seat), None);
    }

    fn stop(&mut self) {
        if self.verdict().is_none() {
            self.procedure.stop(&mut self.state);
            for run in self.open_runs() {
                self.state.end(run, Some(EarlyEnd::Stopped), None);
            }
        }
    }

    fn admit(&mut self, name: &str) -> Option<Seat> {
        let is_open = self.verdict().is_none();
        is_open.then(|| self.procedure.admit(name, &mut self.state))?
    }

    fn history(&mut self, place: Place) -> Vec<RefereeMessage> {
        if let Place::Seat(seat) = place
            && self.is_playing(seat)
        {
            self.state.presence[seat] = Presence::Arriving;
        }
        let mut history = self.state.history(place);
        self.procedure.history(place, &self.state, &mut history);
        history
    }

    fn take_outgoing(&mut self) -> Vec<(Audience, RefereeMessage)> {
        self.state.take_outgoing()
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.state.presence[seat] != Presence::Gone && self.state.is_open(self.state.run_of(seat))
    }

    fn is_forsaken(&self, seat: Seat) -> bool {
        self.state.presence[seat] == Presence::Gone && self.state.is_open(self.state.run_of(seat))
    }

    fn open_runs(&self) -> Vec<usize> {
        let mut runs: Vec<usize> = self.state.runs().collect();
        runs.retain(|&run| self.state.is_open(run));
        runs.sort_by_cached_key(|&run| -self.state.run(run).rules().standing().score);
        runs
    }

    fn steps(&self) -> u32 {
        let runs = self.state.runs();
        runs.map(|run| self.state.run(run).steps()).sum()
    }

    fn verdict(&self) -> Option<Verdict> {
        let mut runs = self.state.runs();
        runs.all(|run| !self.state.is_open(run)).then(|| Verdict {
            standing: self.procedure.standing(&self.state),
            leaver: match self.state.early_end(0) {
                Some(EarlyEnd::Ended(seat) | EarlyEnd::Left(seat)) => Some(seat),
                _ => None,
            },
        })
    }

    fn save(&self) -> SavedRun {
        self.state.save()
    }
}
