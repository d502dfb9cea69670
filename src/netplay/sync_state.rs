//! How a run at this machine stands with its referee.

use super::link::Secret;
use super::message::{EarlyEnd, PlayerMessage, Wait};
use crate::engine::{Rules, Run, Seat, TICKS_PER_SECOND};
use crate::text::{Message, msg};

/// Steps from one checksum to the next.
pub const CHECKSUM_STEPS: u32 = TICKS_PER_SECOND / 2;
/// Each number of the count after a pause.
const BEAT_TICKS: u32 = TICKS_PER_SECOND / 3;
const BEATS: u32 = 3;
/// More would not fit beside the keys.
const MOST_NAMED: usize = 2;

/// Who plays, as the room has it.
#[derive(Clone)]
pub struct Party {
    /// None for a watcher.
    pub own: Option<Seat>,
    /// By seat.
    pub names: Vec<String>,
    pub round_trip_ms: u32,
    /// New with each connection.
    pub secret: Secret,
    /// The ticket's, which outlasts a crash.
    pub lasting_secret: Secret,
}

pub struct SyncState {
    pub party: Party,
    /// As the referee has it.
    pub(super) wait: Option<Wait>,
    /// As this machine finds it.
    pub(super) stall: Option<Wait>,
    /// Nothing is coming from the host.
    pub(super) is_cut_off: bool,
    pub(super) is_away: bool,
    told_away: Option<bool>,
    /// Ticks until play goes on after a pause.
    count: u32,
    /// It is sent only with the next, by when the referee is sure to have come as far.
    checksum: Option<PlayerMessage>,
    early_end: Option<EarlyEnd>,
    outgoing: Vec<PlayerMessage>,
    is_settled: bool,
}

impl SyncState {
    pub(super) fn new(party: Party) -> Self {
        Self {
            party,
            wait: None,
            stall: None,
            is_cut_off: false,
            is_away: false,
            told_away: None,
            count: 0,
            checksum: None,
            early_end: None,
            outgoing: Vec::new(),
            is_settled: false,
        }
    }

    fn name(&self, seat: Seat) -> &str {
        self.party.names.get(seat).map_or("", String::as_str)
    }

    pub fn early_end(&self) -> Option<Message> {
        Some(match self.early_end? {
            EarlyEnd::Left(seat) if Some(seat) == self.party.own => msg!(remote.cut_off),
            EarlyEnd::Ended(seat) => msg!(remote.ended, name = self.name(seat)),
            EarlyEnd::Left(seat) => msg!(remote.left, name = self.name(seat)),
            EarlyEnd::Garbled(seat) => msg!(remote.garbled, name = self.name(seat)),
            EarlyEnd::Disagreed => msg!(remote.disagreed),
            EarlyEnd::Stopped => msg!(remote.stopped),
            EarlyEnd::CutOff => msg!(remote.cut_off),
        })
    }

    pub fn waiting(&self) -> Option<Message> {
        let is_own = |seat: &Seat| Some(*seat) == self.party.own;
        Some(match self.wait.as_ref().or(self.stall.as_ref()) {
            _ if self.is_settled => return None,
            _ if self.is_cut_off => msg!(remote.reconnecting),
            None if self.count == 0 || self.is_away => return None,
            None => msg!(pause.count, number = self.count.div_ceil(BEAT_TICKS)),
            Some(Wait::PausedBy(seat) | Wait::For(seat)) if is_own(seat) => return None,
            Some(&Wait::PausedBy(seat)) => msg!(remote.paused_by, name = self.name(seat)),
            Some(&Wait::For(seat)) => msg!(remote.waiting, name = self.name(seat)),
            Some(&Wait::Absent(seat, seconds)) => {
                msg!(remote.absent, name = self.name(seat), seconds = seconds)
            }
            Some(Wait::Turn { seats, seconds, .. }) if seats.iter().any(is_own) => {
                msg!(remote.own_turn, seconds = seconds)
            }
            Some(Wait::Turn { seats, seconds, .. }) if seats.len() > MOST_NAMED => {
                msg!(remote.turn_of_many, count = seats.len(), seconds = seconds)
            }
            Some(Wait::Turn { seats, seconds, .. }) => {
                let names: Vec<&str> = seats.iter().map(|&seat| self.name(seat)).collect();
                msg!(remote.turn, name = names.join(", "), seconds = seconds)
            }
        })
    }

    /// Nothing that another machine says can change the result.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    pub fn is_disputed(&self) -> bool {
        self.early_end == Some(EarlyEnd::Disagreed)
    }

    pub(super) fn settle(&mut self, early_end: Option<EarlyEnd>) {
        self.is_settled = true;
        self.early_end = early_end;
    }

    /// Asked once a tick, in real time. After any standstill there is a count.
    pub(super) fn may_step(&mut self) -> bool {
        if self.is_away || self.is_cut_off || self.wait.is_some() || self.told_away.is_none() {
            self.count = BEATS * BEAT_TICKS;
        } else {
            self.count = self.count.saturating_sub(1);
        }
        self.count == 0
    }

    pub(super) fn tell_if_away(&mut self) {
        if self.told_away.replace(self.is_away) != Some(self.is_away) {
            self.send(PlayerMessage::Away(self.is_away));
        }
    }

    /// After each step that is certain.
    pub(super) fn vouch_for<R: Rules>(&mut self, run: &Run<R>) {
        if run.steps().is_multiple_of(CHECKSUM_STEPS) {
            let earlier = self.checksum.replace(PlayerMessage::Checksum {
                steps: run.steps(),
                checksum: run.state().checksum(),
            });
            self.outgoing.extend(earlier);
        }
    }

    pub(super) fn send(&mut self, message: PlayerMessage) {
        self.outgoing.push(message);
    }

    pub fn take_outgoing(&mut self) -> Vec<PlayerMessage> {
        std::mem::take(&mut self.outgoing)
    }
}
