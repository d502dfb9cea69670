//! The referee of two in real time. It passes each one's commands on as they come, and takes a step
//! when it has both.

use super::{LATEST_INPUTS, Predictable, Tape};
use crate::engine::Seat;
use crate::engine::recording::Header;
use crate::netplay::message::{EarlyEnd, PlayerMessage, RefereeMessage};
use crate::netplay::referee::{self, Audience, Place, Procedure, Referee, RefereeState, SavedRun};
use crate::netplay::remote::SyncResult;

/// By seat.
struct Relay<R: Predictable>([Tape<R>; 2]);

pub fn open<R: Predictable>(header: &Header, saved: &SavedRun) -> Option<Box<dyn Referee>> {
    referee::open(header, saved, 1, |state: &mut RefereeState<R>| {
        let steps = || state.script(0).steps();
        let tape = |seat: Seat| Tape(steps().map(|(_, commands)| commands[seat]).collect());
        let is_for_two = state.run(0).rules().awaited() == (0..2) && state.names.len() == 2;
        is_for_two.then(|| Relay([0, 1].map(tape)))
    })
}

impl<R: Predictable> Procedure<R> for Relay<R> {
    fn hear(
        &mut self,
        seat: Seat,
        message: PlayerMessage,
        state: &mut RefereeState<R>,
    ) -> SyncResult {
        let garbled = EarlyEnd::Garbled(seat);
        let (PlayerMessage::Inputs(inputs) | PlayerMessage::LastInputs(inputs)) = message else {
            return Err(garbled);
        };
        let other = 1 - seat;
        self.0[seat].extend(&inputs).ok_or(garbled)?;
        if self.0[seat].0.len() > self.0[other].0.len() + LATEST_INPUTS {
            return Err(garbled);
        }
        // From the record, so that nobody can tell the other one thing and the referee another.
        let relayed = RefereeMessage::Inputs(seat, self.0[seat].latest(inputs.lead));
        state.tell(Audience::At(Place::Seat(other)), relayed);

        while state.goes_on(0)
            && let step = state.run(0).steps() as usize
            && let [Some(&first), Some(&second)] = self.0.each_ref().map(|tape| tape.0.get(step))
        {
            state.step(0, &[first, second]).ok_or(garbled)?;
        }
        Ok(())
    }

    fn history(&self, place: Place, _court: &RefereeState<R>, history: &mut Vec<RefereeMessage>) {
        if let Place::Seat(_) = place {
            let inputs = |seat: Seat| RefereeMessage::Inputs(seat, self.0[seat].latest(0));
            history.extend([0, 1].map(inputs));
        }
    }
}
