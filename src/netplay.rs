//! A run that people at several machines play. Each machine runs the rules itself, and they agree
//! on the commands in one of three ways, which a game chooses by what it must hide and how fast it is.

mod dealt;
pub mod link;
mod message;
mod rollback;
mod sealed;
mod sync_state;

pub use self::dealt::Dealt;
pub use self::message::RunMessage;
pub use self::rollback::Predictable;
pub use self::sync_state::{EarlyEnd, Incoming, Outgoing, Party, SyncState, Wait};
use crate::engine::{Seat, Seated};
use crate::play::{Command, Driver, Frontend, Play};
use crate::ui::interface::Interface;

/// How the machines agree on a game's commands.
pub struct Netplay<F: Frontend>(OpenStrategy<F>);

type OpenStrategy<F> = fn(&Play<F>, &Party) -> Option<Box<dyn SyncStrategy<F>>>;

impl<F: Frontend<Rules: Predictable>> Netplay<F> {
    /// Two people in real time. Each machine guesses the other's commands, and rolls back.
    pub const ROLLBACK: Self = Self(rollback::open);
}

impl<F: Frontend<Rules: Dealt>> Netplay<F> {
    /// People who take turns, while the host keeps what none of them may see.
    pub const DEALING: Self = Self(dealt::open);
}

impl<F: Frontend> Netplay<F> {
    /// Two people who move at once, and must not know each other's move.
    pub const SEALED_MOVES: Self = Self(sealed::open);

    /// None if the run cannot be played so.
    pub fn open(&self, play: &mut Play<F>, party: Party) -> Option<Remote<F>> {
        let strategy = self.0(play, &party)?;
        play.frontend.sit(play.run.rules(), party.own);
        Some(Remote {
            strategy,
            sync: SyncState::new(party),
        })
    }
}

/// An error ends the run where it stands.
type SyncResult = Result<(), EarlyEnd>;

/// One way for machines to agree on a run's commands.
trait SyncStrategy<F: Frontend>: Send {
    fn shown(&self) -> Option<&F::Rules> {
        None
    }

    /// A move of the seat at the keyboard.
    fn offer(
        &mut self,
        _command: Command<F>,
        _play: &mut Play<F>,
        _sync: &mut SyncState,
    ) -> SyncResult {
        Ok(())
    }

    fn tick(
        &mut self,
        play: &mut Play<F>,
        sync: &mut SyncState,
        interface: &Interface,
    ) -> SyncResult;

    fn hear(
        &mut self,
        from: Seat,
        message: RunMessage,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult;

    /// That seat's machine has gone.
    fn lose(&mut self, seat: Seat, _sync: &mut SyncState) -> SyncResult {
        Err(EarlyEnd::Left(seat))
    }

    /// The run is about to end early, because of that seat.
    fn cut_short(&mut self, _seat: Seat, _play: &mut Play<F>, _sync: &mut SyncState) {}

    /// The run has ended here, and the others are to be told.
    fn say_last_word(&mut self, play: &Play<F>, sync: &mut SyncState);
}

/// A run's driver in a room.
pub struct Remote<F: Frontend> {
    strategy: Box<dyn SyncStrategy<F>>,
    pub sync: SyncState,
}

impl<F: Frontend> Remote<F> {
    pub fn hear(&mut self, play: &mut Play<F>, incoming: Incoming) {
        let result = match incoming {
            _ if self.sync.is_settled() => return,
            Incoming::Away(is_away) => return self.sync.be_away(is_away),
            Incoming::Gone(seat) => self.strategy.lose(seat, &mut self.sync),
            Incoming::Message(from, RunMessage::Away(is_away)) => {
                return self.sync.set_away(from, is_away);
            }
            Incoming::Message(from, message) => {
                self.strategy.hear(from, message, play, &mut self.sync)
            }
        };
        self.follow(play, result);
    }

    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        self.sync.take_outgoing()
    }

    fn follow(&mut self, play: &mut Play<F>, result: SyncResult) {
        if let Err(early_end) = result {
            self.sync.end_early(early_end, play.goes_on());
            if let (EarlyEnd::Left(seat) | EarlyEnd::Garbled(seat), true) =
                (early_end, play.goes_on())
            {
                self.strategy.cut_short(seat, play, &mut self.sync);
            }
            play.run.end();
        }
        if !play.goes_on() && self.sync.begin_last_word() {
            self.strategy.say_last_word(play, &mut self.sync);
        }
    }
}

impl<F: Frontend> Driver<F> for Remote<F> {
    fn shown(&self) -> Option<&F::Rules> {
        self.strategy.shown().filter(|_| !self.sync.has_ended())
    }

    fn give(&mut self, play: &mut Play<F>, Seated { seat, command }: Seated<Command<F>>) {
        if seat == self.sync.party.own && play.run.awaits(seat) {
            let result = self.strategy.offer(command, play, &mut self.sync);
            self.follow(play, result);
        }
    }

    fn tick(&mut self, play: &mut Play<F>, interface: &Interface) {
        if play.goes_on() {
            let result = self.strategy.tick(play, &mut self.sync, interface);
            self.follow(play, result);
        }
    }

    fn end(&mut self, play: &mut Play<F>) {
        if play.goes_on() {
            self.strategy
                .cut_short(self.sync.party.own, play, &mut self.sync);
        }
        play.run.end();
        self.follow(play, Ok(()));
    }
}

#[cfg(test)]
mod tests;
