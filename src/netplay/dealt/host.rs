//! The host's side of a table: it plays every step, and tells the guests what that showed.

use super::{Dealt, HOST_SEAT, TurnClock, whose_turn};
use crate::engine::Seat;
use crate::engine::recording::MAX_HEADER_BYTES;
use crate::netplay::{EarlyEnd, Party, RunMessage, SyncResult, SyncState, SyncStrategy, Wait};
use crate::play::{Command, Frontend, Play};
use crate::text::Message;
use crate::ui::interface::Interface;

/// A guest's recording may have to hold it all in its header.
const MOST_SEEN_BYTES: usize = MAX_HEADER_BYTES / 2;

pub struct Dealer {
    seen: String,
    clock: TurnClock,
    /// By seat.
    has_gone: Vec<bool>,
}

impl Dealer {
    pub fn new(party: &Party) -> Self {
        Self {
            seen: String::new(),
            clock: TurnClock::new(party),
            has_gone: vec![false; party.names.len()],
        }
    }

    fn deal<F: Frontend<Rules: Dealt>>(
        &mut self,
        command: &Command<F>,
        is_stand_in: bool,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> Result<(), Message> {
        let seat = whose_turn(play);
        let events = play.run.step(std::slice::from_ref(command))?;
        play.show(&events);
        self.clock.follow_move(seat, is_stand_in);

        let before = self.seen.clone();
        F::Rules::see(&mut self.seen, play.run.rules(), &events);
        let pairs = before.bytes().zip(self.seen.bytes());
        let kept = pairs.take_while(|(old, new)| old == new).count();
        sync.send(RunMessage::Dealt {
            command: command.to_string(),
            is_stand_in,
            kept,
            seen: self.seen[kept..].to_owned(),
        });
        if self.seen.len() > MOST_SEEN_BYTES {
            play.run.end();
        }
        Ok(())
    }

    /// The rules refuse it before anyone is seated, and once it has been done.
    fn mark_as_gone<F: Frontend<Rules: Dealt>>(
        &mut self,
        seat: Seat,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) {
        let _ = self.deal(&F::Rules::quit(seat), false, play, sync);
    }
}

impl<F: Frontend<Rules: Dealt>> SyncStrategy<F> for Dealer {
    fn offer(
        &mut self,
        command: Command<F>,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult {
        if let Err(reason) = self.deal(&command, false, play, sync) {
            play.frontend.refused(reason);
        }
        Ok(())
    }

    fn tick(
        &mut self,
        play: &mut Play<F>,
        sync: &mut SyncState,
        _interface: &Interface,
    ) -> SyncResult {
        for seat in 0..self.has_gone.len() {
            if self.has_gone[seat] {
                self.mark_as_gone(seat, play, sync);
            }
        }
        let seat = whose_turn(play);
        let (wait, has_gone) = (self.clock.tick(seat), self.has_gone[seat]);
        sync.wait = Some(wait).filter(|_| seat != HOST_SEAT);
        let (command, is_stand_in) = if play.run.steps() == 0 {
            (
                F::Rules::seat(&sync.party.names).ok_or(EarlyEnd::Disagreed)?,
                false,
            )
        } else if has_gone || wait == Wait::Turn(seat, 0) {
            (F::Rules::stand_in(play.run.rules(), has_gone), true)
        } else {
            return Ok(());
        };
        self.deal(&command, is_stand_in, play, sync)
            .map_err(|_| EarlyEnd::Disagreed)
    }

    /// Whatever one guest does, the table goes on.
    fn hear(
        &mut self,
        from: Seat,
        message: RunMessage,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult {
        let is_sound = match message {
            _ if self.has_gone[from] => true,
            // It crossed with a move that was made for them.
            RunMessage::Move { step, .. } if step < play.run.steps() => true,
            RunMessage::Move { command, .. } => {
                let is_move = |command: &Command<F>| {
                    (0..self.has_gone.len()).all(|seat| *command != F::Rules::quit(seat))
                };
                let command = command
                    .parse()
                    .ok()
                    .filter(is_move)
                    .filter(|_| play.run.awaits(from));
                command.is_some_and(|command| self.deal(&command, false, play, sync).is_ok())
            }
            RunMessage::Leaving => return SyncStrategy::<F>::lose(self, from, sync),
            _ => false,
        };
        if !is_sound {
            sync.expel(from);
            self.has_gone[from] = true;
        }
        Ok(())
    }

    fn lose(&mut self, seat: Seat, _sync: &mut SyncState) -> SyncResult {
        self.has_gone[seat] = true;
        Ok(())
    }

    fn cut_short(&mut self, seat: Seat, play: &mut Play<F>, sync: &mut SyncState) {
        self.mark_as_gone(seat, play, sync);
    }

    fn say_last_word(&mut self, play: &Play<F>, sync: &mut SyncState) {
        sync.send(RunMessage::Seed(play.run.header().seed.0));
        sync.settle();
    }
}
