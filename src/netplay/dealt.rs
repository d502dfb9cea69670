//! Turns at a table where the host deals. A guest has no seed: its rules are told, through their
//! setup, what the seed has decided and everyone has seen. It gets the seed when the run is over.

mod guest;
mod host;

use super::{Party, SyncStrategy, Wait};
use crate::engine::{Rules, Seat, TICKS_PER_SECOND, Timed};
use crate::play::{Frontend, Play};

const HOST_SEAT: Seat = 0;
const TURN_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// For someone whose last move had to be made for them.
const SHORT_TURN_TICKS: u32 = 6 * TICKS_PER_SECOND;

pub trait Dealt: Rules {
    /// The key of a setup that plays what was seen, in place of what the seed would give.
    const SEEN_KEY: &'static str;

    /// The first step, which seats these people. None if the table would refuse their names.
    fn seat(names: &[String]) -> Option<Self::Command>;

    /// The step, allowed at any time, that marks a seat as having gone before the end.
    fn quit(seat: Seat) -> Self::Command;

    /// Brings what has been seen up to date, after a step with these events. It is ASCII.
    fn see(seen: &mut String, rules: &Self, events: &[Timed<Self::Event>]);

    /// What is done for the awaited seat, if its player is idle or has gone.
    fn stand_in(rules: &Self, has_gone: bool) -> Self::Command;
}

pub(super) fn open<F: Frontend<Rules: Dealt>>(
    play: &Play<F>,
    party: &Party,
) -> Option<Box<dyn SyncStrategy<F>>> {
    Some(match party.own {
        HOST_SEAT => Box::new(host::Dealer::new(party)),
        _ => Box::new(guest::Guest::new(play.run.header(), party)),
    })
}

/// How long a guest has to move. The host's decides, and each guest keeps one to show.
struct TurnClock {
    ticks_waited: u32,
    /// By seat.
    is_idle: Vec<bool>,
}

impl TurnClock {
    fn new(party: &Party) -> Self {
        Self {
            ticks_waited: 0,
            is_idle: vec![false; party.names.len()],
        }
    }

    fn follow_move(&mut self, seat: Seat, is_stand_in: bool) {
        self.ticks_waited = 0;
        if let Some(is_idle) = self.is_idle.get_mut(seat) {
            *is_idle = is_stand_in;
        }
    }

    /// Nobody hurries the host.
    fn tick(&mut self, seat: Seat) -> Wait {
        self.ticks_waited = self.ticks_waited.saturating_add(1);
        let ticks = match self.is_idle.get(seat) {
            Some(false) if seat != HOST_SEAT => TURN_TICKS,
            Some(true) => SHORT_TURN_TICKS,
            _ => return Wait::For(HOST_SEAT),
        };
        let ticks_left = ticks.saturating_sub(self.ticks_waited);
        Wait::Turn(seat, ticks_left.div_ceil(TICKS_PER_SECOND))
    }
}

fn whose_turn<F: Frontend>(play: &Play<F>) -> Seat {
    play.run.rules().awaited().start
}
