//! A run's driver in a room, for a player or a watcher. It plays the steps that the referee tells
//! of, and leaves the making of new ones to a strategy.

use super::message::{EarlyEnd, End, PlayerMessage, RefereeMessage};
use super::{Party, SyncState};
use crate::engine::recording::Header;
use crate::engine::{Rules, Script, Seated, TICKS_PER_SECOND};
use crate::play::{Command, Driver, Frontend, Play};
use crate::ui::interface::Interface;

/// Of a history. The host may be the one catching up, and must not hold up the players.
const MOST_STEPS_A_TICK: u32 = 200;
/// A watcher stays this far behind, so that a lost packet is made good unseen.
const BUFFER_STEPS: u32 = TICKS_PER_SECOND / 2;

pub enum Incoming {
    Message(RefereeMessage),
    /// Somebody has taken a seat.
    Names(Vec<String>),
    /// Whether something covers the run at this machine.
    Away(bool),
    /// The connection is lost. If it comes back, this run is built anew.
    Lost,
    /// For good.
    CutOff,
    /// A run that has no referee has no more steps.
    AllTold,
}

/// An error ends the run where it stands.
pub type SyncResult = Result<(), EarlyEnd>;

/// A run and all that is known of it.
pub struct Following<'a, F: Frontend> {
    pub play: &'a mut Play<F>,
    pub sync: &'a mut SyncState,
    /// The steps that are certain. The run may have yet to take the last of them.
    pub script: &'a mut Script<Command<F>>,
}

/// A screen's part in one way of agreeing on commands. By default it only watches.
pub trait SyncStrategy<F: Frontend>: Send {
    fn shown(&self) -> Option<&F::Rules> {
        None
    }

    /// How many steps the player has seen, if that can be more than the run has taken.
    fn steps_shown(&self) -> u32 {
        0
    }

    /// A move of the seat at the keyboard.
    fn offer(&mut self, _command: Command<F>, _run: Following<F>) {}

    /// Only once the run has caught up.
    fn tick(&mut self, _run: Following<F>, _interface: &Interface) -> SyncResult {
        Ok(())
    }

    /// What is particular to the strategy.
    fn hear(&mut self, _message: RefereeMessage, _run: Following<F>) -> SyncResult {
        Err(EarlyEnd::Disagreed)
    }

    /// Whether the referee can have this step without having made up the player's command.
    fn accepts(&self, _step: u32, _commands: &[Command<F>]) -> bool {
        true
    }

    /// The player is about to end the run.
    fn leave(&mut self, _run: Following<F>) {}

    /// The referee will not be heard from again.
    fn lose_referee(&mut self, _play: &mut Play<F>) {}

    /// The run has taken the referee's last step.
    fn check(&mut self, end: End, play: &mut Play<F>) -> SyncResult {
        let agrees = play.run.state().checksum() == end.checksum.0;
        agrees.then_some(()).ok_or(EarlyEnd::Disagreed)
    }
}

struct Watcher;

impl<F: Frontend> SyncStrategy<F> for Watcher {}

pub fn watch<F: Frontend>(_header: &Header) -> Box<dyn SyncStrategy<F>> {
    Box::new(Watcher)
}

pub struct Remote<F: Frontend> {
    strategy: Box<dyn SyncStrategy<F>>,
    pub sync: SyncState,
    script: Script<Command<F>>,
    /// So many steps are played unseen. None while the history is being heard.
    history: Option<u32>,
    is_buffering: bool,
    is_all_told: bool,
    end: Option<End>,
}

impl<F: Frontend> Remote<F> {
    pub(super) fn new(
        strategy: Box<dyn SyncStrategy<F>>,
        party: Party,
        history: Vec<RefereeMessage>,
        play: &mut Play<F>,
    ) -> Self {
        let mut remote = Self {
            strategy,
            sync: SyncState::new(party),
            script: Script::empty(),
            history: None,
            is_buffering: true,
            is_all_told: false,
            end: None,
        };
        for message in history {
            remote.hear(play, Incoming::Message(message));
        }
        // The latest move is worth seeing.
        let shown = u32::from(!F::Rules::REAL_TIME);
        remote.history = Some(remote.script.length().saturating_sub(shown));
        remote
    }

    fn split<'a>(
        &'a mut self,
        play: &'a mut Play<F>,
    ) -> (&'a mut dyn SyncStrategy<F>, Following<'a, F>) {
        let (sync, script) = (&mut self.sync, &mut self.script);
        (self.strategy.as_mut(), Following { play, sync, script })
    }

    pub fn hear(&mut self, play: &mut Play<F>, incoming: Incoming) {
        match incoming {
            _ if self.sync.is_settled() => {}
            Incoming::Away(is_away) => self.sync.is_away = is_away,
            Incoming::Names(names) => self.sync.party.names = names,
            Incoming::AllTold => self.is_all_told = true,
            Incoming::Lost => self.sync.is_cut_off = true,
            // What has been told is played first.
            Incoming::CutOff if self.end.is_some() => {}
            Incoming::CutOff => self.fail(play, EarlyEnd::CutOff),
            Incoming::Message(message) => {
                if let Err(early_end) = self.hear_referee(play, message) {
                    self.fail(play, early_end);
                }
            }
        }
    }

    fn hear_referee(&mut self, play: &mut Play<F>, message: RefereeMessage) -> SyncResult {
        match message {
            RefereeMessage::Waiting(wait) => self.sync.wait = wait,
            RefereeMessage::End(end) => self.end = Some(end),
            RefereeMessage::Steps(steps) => {
                let news = steps.after::<F::Rules>(self.script.length());
                for commands in news.ok_or(EarlyEnd::Disagreed)? {
                    let step = self.script.length();
                    if self.history.is_some() && !self.strategy.accepts(step, &commands) {
                        return Err(EarlyEnd::Disagreed);
                    }
                    self.script.push(&commands);
                }
            }
            RefereeMessage::Scores(_) if self.sync.party.own.is_none() => {}
            other => {
                let (strategy, run) = self.split(play);
                return strategy.hear(other, run);
            }
        }
        Ok(())
    }

    fn steps_due(&mut self, play: &Play<F>) -> u32 {
        let behind = self.script.length() - play.run.steps();
        if !F::Rules::REAL_TIME || self.sync.party.own.is_some() {
            return behind.min(MOST_STEPS_A_TICK);
        }
        if behind > 4 * BUFFER_STEPS {
            self.history = Some(self.script.length() - BUFFER_STEPS);
        }
        let unseen = self.history.unwrap_or(0).saturating_sub(play.run.steps());
        let has_more_coming = self.end.is_none() && self.sync.wait.is_none() && !self.is_all_told;
        self.is_buffering =
            has_more_coming && (behind == 0 || self.is_buffering && behind < BUFFER_STEPS);
        match behind {
            _ if unseen > 0 => unseen.min(MOST_STEPS_A_TICK),
            _ if self.is_buffering => 0,
            _ if behind > 2 * BUFFER_STEPS => 2,
            _ => behind.min(1),
        }
    }

    fn take_step(&mut self, play: &mut Play<F>) -> SyncResult {
        let step = play.run.steps();
        let commands = self.script.at(step).ok_or(EarlyEnd::Disagreed)?;
        let events = play.run.step(commands).map_err(|_| EarlyEnd::Disagreed)?;
        if step < self.strategy.steps_shown() {
            play.count(&events);
        } else {
            play.show(&events);
        }
        if Some(step) < self.history {
            play.frontend.settle();
        }
        Ok(())
    }

    fn advance(&mut self, play: &mut Play<F>, interface: &Interface) -> SyncResult {
        for _ in 0..self.steps_due(play) {
            self.take_step(play)?;
        }
        if play.run.steps() < self.script.length() {
            return Ok(());
        }
        if let Some(end) = self.end {
            return self.conclude(end, play);
        }
        if self.is_all_told {
            play.run.end();
            self.sync.settle(None);
        }
        let (strategy, run) = self.split(play);
        strategy.tick(run, interface)?;
        if self.sync.party.own.is_some() {
            self.sync.tell_if_away();
        }
        Ok(())
    }

    /// A run that has gone further is taken back, so that everyone keeps the same recording.
    fn conclude(&mut self, end: End, play: &mut Play<F>) -> SyncResult {
        if play.run.steps() > end.steps {
            let shorter = play.run.again(play.run.header(), end.steps);
            play.run = shorter.map_err(|_| EarlyEnd::Disagreed)?;
        }
        self.strategy.check(end, play)?;
        play.run.end();
        self.sync.settle(end.early);
        Ok(())
    }

    /// Once the rules have ended the run, it is no news that the room has gone.
    fn fail(&mut self, play: &mut Play<F>, early_end: EarlyEnd) {
        let is_news = play.goes_on() || early_end == EarlyEnd::Disagreed;
        if play.goes_on() {
            self.strategy.lose_referee(play);
        }
        play.run.end();
        self.sync.send(PlayerMessage::Leave(None));
        self.sync.settle(is_news.then_some(early_end));
    }

    /// Whatever the player does now, the run is no shorter than the referee has said.
    fn catch_up(&mut self, play: &mut Play<F>) -> SyncResult {
        while play.run.steps() < self.script.length() {
            self.take_step(play)?;
        }
        self.end.map_or(Ok(()), |end| self.conclude(end, play))
    }
}

impl<F: Frontend> Driver<F> for Remote<F> {
    fn shown(&self) -> Option<&F::Rules> {
        self.strategy.shown().filter(|_| !self.sync.is_settled())
    }

    fn give(&mut self, play: &mut Play<F>, Seated { seat, command }: Seated<Command<F>>) {
        let is_up_to_date = play.run.steps() == self.script.length() && !self.sync.is_cut_off;
        if Some(seat) == self.sync.party.own && is_up_to_date && play.goes_on() {
            let (strategy, run) = self.split(play);
            strategy.offer(command, run);
        }
    }

    fn tick(&mut self, play: &mut Play<F>, interface: &Interface) {
        if !self.sync.is_settled()
            && let Err(early_end) = self.advance(play, interface)
        {
            self.fail(play, early_end);
        }
    }

    fn end(&mut self, play: &mut Play<F>) {
        if !self.sync.is_settled()
            && let Err(early_end) = self.catch_up(play)
        {
            self.fail(play, early_end);
        }
        if !self.sync.is_settled() {
            let steps = play.run.steps();
            let (strategy, run) = self.split(play);
            strategy.leave(run);
            self.sync.send(PlayerMessage::Leave(Some(steps)));
            self.sync.settle(None);
            play.run.end();
        }
    }
}
