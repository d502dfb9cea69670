//! Everyone at once, each in a run of their own. A player plays as if alone, and sends the commands
//! on. The referee plays them again, and goes by the score that it comes to itself.

pub(super) mod referee;

use super::message::{EarlyEnd, PlayerMessage, RefereeMessage, Steps};
use super::remote::{Following, SyncResult, SyncStrategy};
use crate::engine::recording::Header;
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::play::{Command, Frontend};
use crate::ui::interface::Interface;

const BATCH_TICKS: u32 = 6;
/// Play stops after such a silence, since what the referee has not had may have to be played again.
const MOST_UNHEARD_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Default)]
struct Apart {
    /// None until the run has caught up.
    steps_sent: Option<u32>,
    ticks: u32,
    ticks_unheard: u32,
}

pub(super) fn open<F: Frontend>(_header: &Header, _own: Seat) -> Box<dyn SyncStrategy<F>> {
    Box::new(Apart::default())
}

impl Apart {
    fn send_steps<F: Frontend>(&mut self, run: &mut Following<F>) {
        let length = run.script.length();
        if let Some(first) = self
            .steps_sent
            .replace(length)
            .filter(|&sent| sent < length)
        {
            let steps = Steps::of::<F::Rules>(run.script, first);
            run.sync.send(PlayerMessage::Steps(steps));
        }
    }
}

impl<F: Frontend> SyncStrategy<F> for Apart {
    fn tick(&mut self, mut run: Following<F>, interface: &Interface) -> SyncResult {
        if self.ticks.is_multiple_of(BATCH_TICKS) {
            self.send_steps(&mut run);
        }
        self.ticks += 1;
        self.ticks_unheard += 1;
        let Following { play, sync, script } = run;
        sync.is_cut_off |= self.ticks_unheard > MOST_UNHEARD_TICKS;
        let is_held = play.frontend.status(play.run.rules()).holds && !interface.reduced_motion;
        if sync.may_step()
            && play.goes_on()
            && !is_held
            && let Some(command) = play.frontend.steer(play.run.rules(), 0, interface)
        {
            let commands = [command];
            let events = play.run.step(&commands).map_err(|_| EarlyEnd::Disagreed)?;
            play.show(&events);
            script.push(&commands);
            sync.vouch_for(&play.run);
        }
        Ok(())
    }

    fn hear(&mut self, message: RefereeMessage, run: Following<F>) -> SyncResult {
        self.ticks_unheard = 0;
        run.sync.is_cut_off = false;
        let is_expected = matches!(message, RefereeMessage::Scores(_));
        is_expected.then_some(()).ok_or(EarlyEnd::Disagreed)
    }

    fn accepts(&self, _step: u32, _commands: &[Command<F>]) -> bool {
        false
    }

    fn leave(&mut self, mut run: Following<F>) {
        self.send_steps(&mut run);
    }
}
