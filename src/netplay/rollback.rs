//! Real time. One's own command counts at once and the other's is guessed; where a guess was wrong,
//! the steps since are played again. The run itself takes only the steps that are certain.

pub(super) mod referee;
mod timeline;

use self::timeline::Timeline;
use super::message::{EarlyEnd, Inputs, PlayerMessage, RefereeMessage, Wait};
use super::remote::{Following, SyncResult, SyncStrategy};
use crate::engine::recording::Header;
use crate::engine::{Rules, Seat, TICKS_PER_SECOND};
use crate::play::{Command, Frontend};
use crate::ui::interface::Interface;

/// The most commands that a player gives beyond the other's last.
const WINDOW_TICKS: usize = 24;
/// Each keeps within a window of the other, so neither ever lacks more than two.
const LATEST_INPUTS: usize = 2 * WINDOW_TICKS;
/// From this round trip on, one's own commands wait a tick, which spares a tick of guessing.
const DISTANT_MS: u32 = 150;
/// A machine that is ahead drops one tick in this many, which nobody sees.
const EASING_TICKS: u32 = 12;
/// Being ahead is averaged over about so many ticks, since packets come unevenly.
const AVERAGED_TICKS: f32 = 30.0;
/// A shorter standstill passes for a slow frame.
const NOTICED_STALL_TICKS: u32 = TICKS_PER_SECOND / 2;

/// Rules for two, whose default command is that of a player with no key down.
pub trait Predictable: Rules<Command: Copy + Default> {
    /// The command as it travels. The default is 0.
    fn pack(command: Self::Command) -> u16;

    fn unpack(bits: u16) -> Option<Self::Command>;

    /// What a player is likeliest to do next.
    fn guess(last: Self::Command) -> Self::Command;

    /// Whether it must never be shown and then taken back.
    fn is_decisive(event: &Self::Event) -> bool;
}

/// One seat's commands, from the run's first.
struct Tape<R: Predictable>(Vec<R::Command>);

impl<R: Predictable> Tape<R> {
    fn latest(&self, lead: i8) -> Inputs {
        let first = self.0.len().saturating_sub(LATEST_INPUTS);
        Inputs {
            first: first as u32,
            latest: self.0[first..].iter().copied().map(R::pack).collect(),
            lead,
        }
    }

    /// None if they are no commands, or leave a gap.
    fn extend(&mut self, inputs: &Inputs) -> Option<()> {
        let known = self.0.len().checked_sub(inputs.first as usize)?;
        for &bits in inputs.latest.iter().skip(known) {
            self.0.push(R::unpack(bits)?);
        }
        Some(())
    }

    fn known_or_guessed(&self, step: u32) -> R::Command {
        let guessed = || self.0.last().copied().map(R::guess).unwrap_or_default();
        self.0.get(step as usize).copied().unwrap_or_else(guessed)
    }
}

struct Rollback<R: Predictable> {
    own: Seat,
    /// By seat.
    tapes: [Tape<R>; 2],
    /// None until the run has caught up.
    timeline: Option<Timeline<R>>,
    others_lead: i8,
    ticks_ahead: f32,
    ticks: u32,
    ticks_stalled: u32,
}

pub(super) fn open<F: Frontend<Rules: Predictable>>(
    _header: &Header,
    own: Seat,
) -> Box<dyn SyncStrategy<F>> {
    Box::new(Rollback::<F::Rules> {
        own,
        tapes: [Tape(Vec::new()), Tape(Vec::new())],
        timeline: None,
        others_lead: 0,
        ticks_ahead: 0.0,
        ticks: 0,
        ticks_stalled: 0,
    })
}

impl<R: Predictable> Rollback<R> {
    fn lead(&self) -> i8 {
        let [own, other] = [self.own, 1 - self.own].map(|seat| self.tapes[seat].0.len() as i64);
        (own - other).clamp(i8::MIN.into(), i8::MAX.into()) as i8
    }

    fn own_inputs(&self) -> Inputs {
        self.tapes[self.own].latest(self.lead())
    }

    /// Asked once a tick, while nothing else holds the run up.
    fn has_room_for_command(&mut self) -> bool {
        let is_stalled = self.lead() >= WINDOW_TICKS as i8;
        self.ticks_stalled = if is_stalled {
            self.ticks_stalled + 1
        } else {
            0
        };
        if !is_stalled {
            let ahead = (f32::from(self.lead()) - f32::from(self.others_lead)) / 2.0;
            self.ticks_ahead += (ahead - self.ticks_ahead) / AVERAGED_TICKS;
        }
        let is_easing = self.ticks_ahead > 1.0 && self.ticks.is_multiple_of(EASING_TICKS);
        self.ticks_ahead -= f32::from(is_easing) / 2.0;
        !is_stalled && !is_easing
    }

    /// Makes the timeline so long, by all that is known now.
    fn replay(&self, timeline: &mut Timeline<R>, length: u32) {
        let commands_at = |step: u32| {
            self.tapes
                .each_ref()
                .map(|tape| tape.known_or_guessed(step))
        };
        let is_wrong = |&step: &u32| timeline.commands_at(step) != Some(&commands_at(step));
        if let Some(step) = timeline.steps().find(is_wrong) {
            timeline.rewind(step);
        }
        for step in timeline.length()..length {
            timeline.push(commands_at(step));
        }
    }

    fn advance<F: Frontend<Rules = R>>(
        &mut self,
        timeline: &mut Timeline<R>,
        Following { play, sync, script }: &mut Following<F>,
        interface: &Interface,
    ) -> SyncResult {
        if sync.may_step() && self.has_room_for_command() {
            let steered = play.frontend.steer(timeline.latest(), self.own, interface);
            self.tapes[self.own].0.push(steered.unwrap_or_default());
        }
        let is_stalled =
            self.ticks_stalled > NOTICED_STALL_TICKS && self.lead() >= WINDOW_TICKS as i8;
        sync.stall = is_stalled.then_some(Wait::For(1 - self.own));

        let delay = u32::from(sync.party.round_trip_ms >= DISTANT_MS);
        let [own, other] = [self.own, 1 - self.own].map(|seat| self.tapes[seat].0.len() as u32);
        self.replay(timeline, own.saturating_sub(delay).max(timeline.length()));
        let certain = timeline.length().min(other);
        if let Some(events) = timeline.show(certain) {
            play.frontend.observe(timeline.shown(), &events);
        }
        while play.goes_on()
            && let Some(commands) = timeline.take_certain(certain)
        {
            let events = play.run.step(&commands).map_err(|_| EarlyEnd::Disagreed)?;
            play.count(&events);
            script.push(&commands);
            sync.vouch_for(&play.run);
        }
        Ok(())
    }
}

impl<F: Frontend<Rules: Predictable>> SyncStrategy<F> for Rollback<F::Rules> {
    fn shown(&self) -> Option<&F::Rules> {
        self.timeline.as_ref().map(Timeline::shown)
    }

    fn steps_shown(&self) -> u32 {
        self.timeline.as_ref().map_or(0, Timeline::steps_shown)
    }

    fn tick(&mut self, mut run: Following<F>, interface: &Interface) -> SyncResult {
        self.ticks += 1;
        if run.play.goes_on() {
            let start = || Timeline::new(run.play.run.state().clone(), F::Rules::is_decisive);
            let mut timeline = self.timeline.take().unwrap_or_else(start);
            self.advance(&mut timeline, &mut run, interface)?;
            self.timeline = Some(timeline);
        }
        // The referee and the other may still lack some, even after the end.
        run.sync.send(PlayerMessage::Inputs(self.own_inputs()));
        Ok(())
    }

    fn hear(&mut self, message: RefereeMessage, run: Following<F>) -> SyncResult {
        let RefereeMessage::Inputs(seat @ 0..2, inputs) = message else {
            return Err(EarlyEnd::Disagreed);
        };
        let tape = &mut self.tapes[seat];
        if self.timeline.is_none() {
            let played = (tape.0.len() as u32..).map_while(|step| run.script.at(step)?.get(seat));
            tape.0.extend(played);
        } else if seat == self.own {
            return Err(EarlyEnd::Disagreed);
        }
        if seat != self.own {
            self.others_lead = inputs.lead;
        }
        tape.extend(&inputs).ok_or(EarlyEnd::Disagreed)
    }

    fn accepts(&self, step: u32, commands: &[Command<F>]) -> bool {
        let given = self.tapes[self.own].0.get(step as usize);
        given.is_some() && given == commands.get(self.own)
    }

    fn leave(&mut self, run: Following<F>) {
        run.sync.send(PlayerMessage::LastInputs(self.own_inputs()));
    }
}

#[cfg(test)]
mod tests;
