//! How a run stands with the other machines, whichever way they agree.

use std::collections::VecDeque;

use super::link::Secret;
use super::{RunMessage, SyncResult};
use crate::engine::{Rules, Run, Seat};
use crate::text::{Message, msg};

/// No honest machine is this many checksums ahead, nor this many steps past another's end.
const MOST_AHEAD: usize = 64;

/// Who plays, as the room has it.
#[derive(Clone)]
pub struct Party {
    /// The host's is 0.
    pub own: Seat,
    /// By seat.
    pub names: Vec<String>,
    pub round_trip_ms: u32,
    pub secret: Secret,
}

pub enum Incoming {
    Message(Seat, RunMessage),
    Gone(Seat),
    /// Whether something covers the run at this machine.
    Away(bool),
}

#[derive(Debug)]
pub enum Outgoing {
    /// From the host to every guest, or from a guest to the host.
    Message(RunMessage),
    /// That seat's machine has sent what no honest one would.
    Expel(Seat),
}

/// Why a run ended before its rules ended it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EarlyEnd {
    Ended(Seat),
    Left(Seat),
    Garbled(Seat),
    Disagreed,
}

/// Why the run stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    For(Seat),
    PausedBy(Seat),
    /// Seconds until play goes on after a pause.
    Resuming(u32),
    /// Seconds until a move is made for the seat.
    Turn(Seat, u32),
}

pub struct SyncState {
    pub party: Party,
    pub wait: Option<Wait>,
    early_end: Option<EarlyEnd>,
    away: Vec<bool>,
    outgoing: Vec<Outgoing>,
    /// Those that await their match: this machine's, and the other's.
    checksums: [VecDeque<u64>; 2],
    has_ended: bool,
    is_settled: bool,
}

impl SyncState {
    pub(super) fn new(party: Party) -> Self {
        Self {
            away: vec![false; party.names.len()],
            party,
            wait: None,
            early_end: None,
            outgoing: Vec::new(),
            checksums: Default::default(),
            has_ended: false,
            is_settled: false,
        }
    }

    pub fn early_end(&self) -> Option<Message> {
        let name = |seat: Seat| &self.party.names[seat];
        Some(match self.early_end? {
            EarlyEnd::Ended(seat) => msg!(remote.ended, name = name(seat)),
            EarlyEnd::Left(seat) => msg!(remote.left, name = name(seat)),
            EarlyEnd::Garbled(seat) => msg!(remote.garbled, name = name(seat)),
            EarlyEnd::Disagreed => msg!(remote.disagreed),
        })
    }

    pub fn waiting(&self) -> Option<Message> {
        let name = |seat: Seat| &self.party.names[seat];
        Some(match self.wait? {
            Wait::PausedBy(seat) if seat == self.party.own => return None,
            Wait::PausedBy(seat) => msg!(remote.paused_by, name = name(seat)),
            Wait::For(seat) => msg!(remote.waiting, name = name(seat)),
            Wait::Resuming(number) => msg!(pause.count, number = number),
            Wait::Turn(seat, seconds) if seat == self.party.own => {
                msg!(remote.own_turn, seconds = seconds)
            }
            Wait::Turn(seat, seconds) => msg!(remote.turn, name = name(seat), seconds = seconds),
        })
    }

    /// Nothing that another machine says can change the result.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    pub fn is_disputed(&self) -> bool {
        self.early_end == Some(EarlyEnd::Disagreed)
    }

    pub(super) fn settle(&mut self) {
        self.is_settled = true;
        self.wait = None;
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Returns whether it has yet to be said.
    pub(super) fn begin_last_word(&mut self) -> bool {
        !std::mem::replace(&mut self.has_ended, true)
    }

    /// Once the rules have ended the run, it is no news that someone has gone.
    pub(super) fn end_early(&mut self, early_end: EarlyEnd, is_early: bool) {
        if let EarlyEnd::Garbled(seat) = early_end {
            self.expel(seat);
        }
        self.early_end = Some(early_end).filter(|_| is_early || early_end == EarlyEnd::Disagreed);
        self.settle();
    }

    /// Of two.
    pub(super) fn other(&self) -> Seat {
        1 - self.party.own
    }

    pub(super) fn send(&mut self, message: RunMessage) {
        self.outgoing.push(Outgoing::Message(message));
    }

    pub(super) fn expel(&mut self, seat: Seat) {
        self.outgoing.push(Outgoing::Expel(seat));
    }

    pub(super) fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outgoing)
    }

    pub(super) fn be_away(&mut self, is_away: bool) {
        if std::mem::replace(&mut self.away[self.party.own], is_away) != is_away {
            self.send(RunMessage::Away(is_away));
        }
    }

    pub(super) fn set_away(&mut self, seat: Seat, is_away: bool) {
        self.away[seat] = is_away;
    }

    /// Another comes before oneself.
    pub(super) fn who_is_away(&self) -> Option<Seat> {
        let seats = (0..self.away.len()).filter(|&seat| self.away[seat]);
        seats.min_by_key(|&seat| seat == self.party.own)
    }

    /// Both machines do this at the same steps.
    pub(super) fn vouch_for<R: Rules>(&mut self, run: &Run<R>) -> SyncResult {
        let checksum = run.state().checksum();
        self.send(RunMessage::Checksum(checksum));
        self.checksums[0].push_back(checksum);
        self.compare_checksums()
    }

    pub(super) fn hear_checksum(&mut self, checksum: u64) -> SyncResult {
        self.checksums[1].push_back(checksum);
        self.compare_checksums()
    }

    fn compare_checksums(&mut self) -> SyncResult {
        let [own, other] = &mut self.checksums;
        if other.len() > MOST_AHEAD {
            return Err(EarlyEnd::Garbled(self.other()));
        }
        let pairs = own.len().min(other.len());
        let agrees = own.drain(..pairs).eq(other.drain(..pairs));
        agrees.then_some(()).ok_or(EarlyEnd::Disagreed)
    }

    /// Ends the run at the step where the other machine has, so that both keep the same recording.
    pub(super) fn end_with<R: Rules>(
        &self,
        run: &mut Run<R>,
        steps: u32,
        checksum: u64,
    ) -> SyncResult {
        let garbled = EarlyEnd::Garbled(self.other());
        match run.steps().checked_sub(steps) {
            Some(0) => {}
            Some(past) if past as usize <= MOST_AHEAD => {
                *run = run.again(run.header(), steps).map_err(|_| garbled)?
            }
            Some(_) => return Err(garbled),
            None => return Err(EarlyEnd::Disagreed),
        }
        Err(if run.state().checksum() == checksum {
            EarlyEnd::Ended(self.other())
        } else {
            EarlyEnd::Disagreed
        })
    }
}
