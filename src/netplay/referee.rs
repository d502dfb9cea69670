//! The host's record of a run. It checks every command by the rules, and tells each screen what
//! that may see. It has no screen itself, so it goes on whatever the host's own player does.

mod court;

use serde::{Deserialize, Serialize};

pub use self::court::{Court, Presence};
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
    fn hear(&mut self, seat: Seat, message: PlayerMessage, court: &mut Court<R>) -> SyncResult;

    /// By default, everyone waits for whoever is not there.
    fn tick(&mut self, court: &mut Court<R>) {
        court.wait(0, court.holdup(0..court.names.len()));
    }

    /// Adds to a screen's history, which has the steps.
    fn history(&self, _place: Place, _court: &Court<R>, _history: &mut Vec<RefereeMessage>) {}

    /// The seat's player has gone, perhaps after so many steps.
    fn lose(&mut self, seat: Seat, why: EarlyEnd, steps: Option<u32>, court: &mut Court<R>) {
        court.end(court.run_of(seat), Some(why), steps);
    }

    /// The host is about to end it for everyone.
    fn stop(&mut self, _court: &mut Court<R>) {}

    fn admit(&mut self, _name: &str, _court: &mut Court<R>) -> Option<Seat> {
        None
    }

    fn standing(&self, court: &Court<R>) -> Option<Standing> {
        let rules = court.run(0).rules();
        rules.is_over().then(|| rules.standing())
    }
}

struct RefereeOf<R: Rules, P> {
    court: Court<R>,
    procedure: P,
}

/// With so many runs, and a procedure that takes them up where they stand.
pub fn open<R: Rules, P: Procedure<R>>(
    header: &Header,
    saved: &SavedRun,
    runs: usize,
    procedure: impl FnOnce(&mut Court<R>) -> Option<P>,
) -> Option<Box<dyn Referee>> {
    let mut court = Court::new(header, saved, runs)?;
    let mut procedure = procedure(&mut court)?;
    procedure.tick(&mut court);
    // Every screen begins with a history.
    court.take_outgoing();
    Some(Box::new(RefereeOf { court, procedure }))
}

impl<R: Rules, P: Procedure<R>> RefereeOf<R, P> {
    fn dismiss(&mut self, seat: Seat, why: EarlyEnd, steps: Option<u32>) {
        if self.is_playing(seat) {
            self.court.presence[seat] = Presence::Gone;
            self.procedure.lose(seat, why, steps, &mut self.court);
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
                self.court.presence[seat] = if is_away {
                    Presence::Away
                } else {
                    Presence::Here
                };
                Ok(())
            }
            PlayerMessage::Checksum { steps, checksum } => self.court.check(seat, steps, checksum),
            PlayerMessage::Leave(steps) => {
                self.dismiss(seat, EarlyEnd::Ended(seat), steps);
                Ok(())
            }
            other => self.procedure.hear(seat, other, &mut self.court),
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
            self.procedure.tick(&mut self.court);
            self.court.tick();
        }
    }

    fn miss(&mut self, seat: Seat, seconds: u32) {
        if self.is_playing(seat) {
            self.court.presence[seat] = Presence::Absent(seconds);
        }
    }

    fn lose(&mut self, seat: Seat) {
        self.dismiss(seat, EarlyEnd::Left(seat), None);
    }

    fn stop(&mut self) {
        if self.verdict().is_none() {
            self.procedure.stop(&mut self.court);
            for run in self.open_runs() {
                self.court.end(run, Some(EarlyEnd::Stopped), None);
            }
        }
    }

    fn admit(&mut self, name: &str) -> Option<Seat> {
        let is_open = self.verdict().is_none();
        is_open.then(|| self.procedure.admit(name, &mut self.court))?
    }

    fn history(&mut self, place: Place) -> Vec<RefereeMessage> {
        if let Place::Seat(seat) = place
            && self.is_playing(seat)
        {
            self.court.presence[seat] = Presence::Arriving;
        }
        let mut history = self.court.history(place);
        self.procedure.history(place, &self.court, &mut history);
        history
    }

    fn take_outgoing(&mut self) -> Vec<(Audience, RefereeMessage)> {
        self.court.take_outgoing()
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.court.presence[seat] != Presence::Gone && self.court.is_open(self.court.run_of(seat))
    }

    fn is_forsaken(&self, seat: Seat) -> bool {
        self.court.presence[seat] == Presence::Gone && self.court.is_open(self.court.run_of(seat))
    }

    fn open_runs(&self) -> Vec<usize> {
        let mut runs: Vec<usize> = self.court.runs().collect();
        runs.retain(|&run| self.court.is_open(run));
        runs.sort_by_cached_key(|&run| -self.court.run(run).rules().standing().score);
        runs
    }

    fn steps(&self) -> u32 {
        let runs = self.court.runs();
        runs.map(|run| self.court.run(run).steps()).sum()
    }

    fn verdict(&self) -> Option<Verdict> {
        let mut runs = self.court.runs();
        runs.all(|run| !self.court.is_open(run)).then(|| Verdict {
            standing: self.procedure.standing(&self.court),
            leaver: match self.court.early_end(0) {
                Some(EarlyEnd::Ended(seat) | EarlyEnd::Left(seat)) => Some(seat),
                _ => None,
            },
        })
    }

    fn save(&self) -> SavedRun {
        self.court.save()
    }
}
