//! Real time. One's own command counts at once and the other's is guessed; where a guess was wrong,
//! the steps since are played again. The run itself takes only the steps that are certain.

mod peer;
mod timeline;

use std::collections::VecDeque;

use self::peer::{Known, Order, Peer, WINDOW_TICKS};
use self::timeline::Timeline;
use super::{EarlyEnd, Party, RunMessage, SyncResult, SyncState, SyncStrategy, Wait};
use crate::engine::{Rules, Seat, TICKS_PER_SECOND};
use crate::play::{Command, Frontend, Play};
use crate::ui::interface::Interface;

const CHECKSUM_TICKS: u32 = TICKS_PER_SECOND;
/// A shorter standstill passes for a slow frame.
const NOTICED_STALL_TICKS: u32 = TICKS_PER_SECOND / 2;
/// Each number of the count after a pause.
const BEAT_TICKS: u32 = TICKS_PER_SECOND / 3;
const BEATS: u32 = 3;
/// More than one machine can be ahead of the other in certain steps.
const LATEST_STEPS: usize = 2 * WINDOW_TICKS;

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

struct Rollback<F: Frontend<Rules: Predictable>> {
    peer: Peer,
    timeline: Timeline<F::Rules>,
    /// The latest certain steps' commands.
    latest: VecDeque<[Command<F>; 2]>,
    ticks_stalled: u32,
    /// Ticks until play goes on after a pause.
    count: u32,
}

pub(super) fn open<F: Frontend<Rules: Predictable>>(
    play: &Play<F>,
    party: &Party,
) -> Option<Box<dyn SyncStrategy<F>>> {
    let is_for_two = play.run.rules().awaited() == (0..2);
    Some(Box::new(Rollback::<F> {
        peer: Peer::new(party).filter(|_| is_for_two)?,
        timeline: Timeline::new(play.run.state().clone(), F::Rules::is_decisive),
        latest: VecDeque::new(),
        ticks_stalled: 0,
        count: 0,
    }))
}

impl<F: Frontend<Rules: Predictable>> Rollback<F> {
    fn pause(&mut self, sync: &SyncState) -> Option<Wait> {
        if let Some(seat) = sync.who_is_away() {
            self.count = BEATS * BEAT_TICKS;
            return Some(Wait::PausedBy(seat));
        }
        self.count = self.count.saturating_sub(1);
        (self.count > 0).then(|| Wait::Resuming(self.count.div_ceil(BEAT_TICKS)))
    }

    /// None if the other machine has sent what is no command.
    fn advance(&mut self, play: &mut Play<F>, own: Seat, interface: &Interface) -> Option<()> {
        let steer = || {
            let steered = play.frontend.steer(self.timeline.latest(), own, interface);
            let command = steered.unwrap_or_default();
            (F::Rules::pack(command), F::Rules::guess(command) != command)
        };
        for order in self.peer.advance(steer)? {
            match order {
                Order::Rewind(step) => self.timeline.rewind(step),
                Order::Step(inputs) => {
                    let [first, second] = inputs.map(|input| match input {
                        Known::Certain(bits) => F::Rules::unpack(bits),
                        Known::Last(bits) => F::Rules::unpack(bits).map(F::Rules::guess),
                    });
                    self.timeline.push([first?, second?]);
                }
            }
        }
        Some(())
    }

    fn make_certain(
        &mut self,
        commands: [Command<F>; 2],
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult {
        let is_shown = play.run.steps() < self.timeline.steps_shown();
        let stepped = play.run.step(&commands);
        match stepped.map_err(|_| EarlyEnd::Garbled(sync.other()))? {
            events if is_shown => play.count(&events),
            events => play.show(&events),
        }
        if self.latest.len() == LATEST_STEPS {
            self.latest.pop_front();
        }
        self.latest.push_back(commands);
        if play.run.steps().is_multiple_of(CHECKSUM_TICKS) {
            sync.vouch_for(&play.run)?;
        }
        Ok(())
    }

    /// Takes those of the other machine's last steps that were not certain here.
    fn catch_up(
        &mut self,
        steps: u32,
        latest: &[[u16; 2]],
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult {
        let garbled = EarlyEnd::Garbled(sync.other());
        let missing = steps.saturating_sub(play.run.steps()) as usize;
        let first = latest.len().checked_sub(missing).ok_or(garbled)?;
        for &[first, second] in &latest[first..] {
            let read = |bits: u16| F::Rules::unpack(bits).ok_or(garbled);
            let (commands, own) = ([read(first)?, read(second)?], sync.party.own);
            let played = self.timeline.commands_at(play.run.steps());
            if played.is_some_and(|played| played[own] != commands[own]) {
                return Err(garbled);
            }
            self.make_certain(commands, play, sync)?;
        }
        Ok(())
    }
}

impl<F: Frontend<Rules: Predictable>> SyncStrategy<F> for Rollback<F> {
    fn shown(&self) -> Option<&F::Rules> {
        Some(self.timeline.shown())
    }

    fn tick(
        &mut self,
        play: &mut Play<F>,
        sync: &mut SyncState,
        interface: &Interface,
    ) -> SyncResult {
        self.peer.listen();
        sync.wait = self.pause(sync);
        if sync.wait.is_none() {
            let before = self.timeline.length();
            let advanced = self.advance(play, sync.party.own, interface);
            advanced.ok_or(EarlyEnd::Garbled(sync.other()))?;
            let is_stalled = self.timeline.length() == before;
            self.ticks_stalled = if is_stalled {
                self.ticks_stalled + 1
            } else {
                0
            };
            sync.wait = (self.ticks_stalled > NOTICED_STALL_TICKS).then(|| Wait::For(sync.other()));

            let certain = self.peer.certain_steps();
            if let Some(events) = self.timeline.show(certain) {
                play.frontend.observe(self.timeline.shown(), &events);
            }
            while play.goes_on()
                && let Some(commands) = self.timeline.take_certain(certain)
            {
                self.make_certain(commands, play, sync)?;
            }
        }
        for bytes in self.peer.take_sent() {
            sync.send(RunMessage::Inputs(bytes));
        }
        Ok(())
    }

    fn hear(
        &mut self,
        from: Seat,
        message: RunMessage,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult {
        match message {
            RunMessage::Inputs(bytes) => self.peer.receive(&bytes).ok_or(EarlyEnd::Garbled(from)),
            RunMessage::Checksum(checksum) => sync.hear_checksum(checksum),
            RunMessage::End {
                steps,
                checksum,
                latest,
            } => {
                self.catch_up(steps, &latest, play, sync)?;
                sync.end_with(&mut play.run, steps, checksum)
            }
            _ => Err(EarlyEnd::Garbled(from)),
        }
    }

    fn say_last_word(&mut self, play: &Play<F>, sync: &mut SyncState) {
        let packed = |commands: &[Command<F>; 2]| commands.map(F::Rules::pack);
        sync.send(RunMessage::End {
            steps: play.run.steps(),
            checksum: play.run.state().checksum(),
            latest: self.latest.iter().map(packed).collect(),
        });
    }
}

#[cfg(test)]
mod tests;
