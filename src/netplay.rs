//! A run that people at several machines play or watch. The host's machine has its *referee*, whose
//! record of the commands is the one that counts. Every screen, the host's too, runs the rules
//! itself, and so can be built again from that record at any time.

mod apart;
mod dealt;
pub mod link;
mod message;
mod referee;
mod remote;
mod rollback;
mod sealed;
mod sync_state;
mod ticket;

pub use self::dealt::Dealt;
pub use self::message::{PlayerMessage, RefereeMessage, Steps, Wait};
pub use self::referee::{Audience, Place, Referee, SavedRun, Verdict};
use self::remote::SyncStrategy;
pub use self::remote::{Incoming, Remote};
pub use self::rollback::Predictable;
pub use self::sealed::Sealable;
pub use self::sync_state::{Party, SyncState};
pub use self::ticket::{Ticket, TicketId, TicketRun};
use crate::engine::Seat;
use crate::engine::recording::Header;
use crate::play::{Frontend, Play};

/// How the machines agree on a game's commands, which follows from what it must hide and how fast
/// it is.
pub struct Netplay<F: Frontend> {
    player: fn(&Header, Seat) -> Box<dyn SyncStrategy<F>>,
    watcher: fn(&Header) -> Box<dyn SyncStrategy<F>>,
    pub referee: fn(&Header, &SavedRun) -> Option<Box<dyn Referee>>,
}

impl<F: Frontend<Rules: Predictable>> Netplay<F> {
    /// Two people in real time. Each machine guesses the other's commands, and rolls back.
    pub const ROLLBACK: Self = Self {
        player: rollback::open,
        watcher: remote::watch,
        referee: rollback::referee::open::<F::Rules>,
    };
}

impl<F: Frontend<Rules: Dealt>> Netplay<F> {
    /// People at a table, where the referee keeps what none of them may see.
    pub const DEALING: Self = Self {
        player: |header, _| dealt::open(header),
        watcher: dealt::open,
        referee: dealt::referee::open::<F::Rules>,
    };
}

impl<F: Frontend<Rules: Sealable>> Netplay<F> {
    /// Two people who move at once, and must not know each other's move.
    pub const SEALED_MOVES: Self = Self {
        player: sealed::open,
        watcher: remote::watch,
        referee: sealed::referee::open::<F::Rules>,
    };
}

impl<F: Frontend> Netplay<F> {
    /// Everyone at once, each in a run of their own from the same beginning.
    pub const APART: Self = Self {
        player: apart::open,
        watcher: remote::watch,
        referee: apart::referee::open::<F::Rules>,
    };

    pub fn open(
        &self,
        play: &mut Play<F>,
        party: Party,
        history: Vec<RefereeMessage>,
    ) -> Remote<F> {
        let strategy = match party.own {
            Some(seat) => {
                play.frontend.sit(play.run.rules(), seat);
                (self.player)(play.run.header(), seat)
            }
            None => (self.watcher)(play.run.header()),
        };
        Remote::new(strategy, party, history, play)
    }
}

#[cfg(test)]
mod tests;
