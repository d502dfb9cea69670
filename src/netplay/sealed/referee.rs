//! The referee of sealed moves. It passes neither move on until it has both.

use super::{Sealable, is_shared_step};
use crate::engine::Seat;
use crate::engine::recording::Header;
use crate::netplay::message::{EarlyEnd, Opening, PlayerMessage, RefereeMessage, Seal, Wait};
use crate::netplay::referee::{self, Place, Procedure, Referee, RefereeState, SavedRun};
use crate::netplay::remote::SyncResult;

/// Both by seat.
struct Escrow<C> {
    seals: [Option<Seal>; 2],
    openings: [Option<(Opening, C)>; 2],
}

pub fn open<R: Sealable>(header: &Header, saved: &SavedRun) -> Option<Box<dyn Referee>> {
    referee::open(header, saved, 1, |state: &mut RefereeState<R>| {
        (state.names.len() == 2).then_some(Escrow {
            seals: [None; 2],
            openings: [None, None],
        })
    })
}

impl<R: Sealable> Procedure<R> for Escrow<R::Command> {
    fn hear(
        &mut self,
        seat: Seat,
        message: PlayerMessage,
        state: &mut RefereeState<R>,
    ) -> SyncResult {
        let garbled = EarlyEnd::Garbled(seat);
        let (steps, is_shared) = (state.run(0).steps(), is_shared_step(state.run(0).rules()));
        match message {
            // It was sent again before its own echo came.
            PlayerMessage::Move { question, .. } if question < steps => {}
            _ if !state.run(0).awaits(seat) => return Err(garbled),
            PlayerMessage::Move { command, .. } if !is_shared => {
                let command = command.parse().map_err(|_| garbled)?;
                state.step(0, &[command]).ok_or(garbled)?;
                state.tell_players(0, &state.steps_from(0, steps));
            }
            PlayerMessage::Sealed(seal) if is_shared && self.seals[seat].is_none() => {
                self.seals[seat] = Some(seal);
                state.tell_players(0, &RefereeMessage::Seals(self.seals));
            }
            PlayerMessage::Opened(opening) if self.seals[1 - seat].is_some() => {
                let command = opening.read::<R>(seat, self.seals[seat]).ok_or(garbled)?;
                self.openings[seat] = Some((opening, command));
            }
            _ => return Err(garbled),
        }
        if let [Some(first), Some(second)] = self.openings.clone() {
            (self.seals, self.openings) = ([None; 2], [None, None]);
            state.step(0, &[first.1, second.1]).ok_or(garbled)?;
            state.tell_players(0, &RefereeMessage::Opened([first.0, second.0]));
        }
        Ok(())
    }

    /// A menu holds nobody up.
    fn tick(&mut self, state: &mut RefereeState<R>) {
        let absent = state.holdup(0..2);
        state.wait(0, absent.filter(|wait| matches!(wait, Wait::Absent(..))));
    }

    fn history(&self, place: Place, _court: &RefereeState<R>, history: &mut Vec<RefereeMessage>) {
        if let Place::Seat(_) = place {
            history.push(RefereeMessage::Seals(self.seals));
        }
    }
}
