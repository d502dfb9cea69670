//! A table where the referee deals. No screen has the seed: its rules are told, through their setup,
//! what the seed has decided and everyone has seen. The seed comes when the run is over.

pub(super) mod referee;

use super::message::{EarlyEnd, End, PlayerMessage, RefereeMessage, Wait};
use super::remote::{Following, SyncResult, SyncStrategy};
use crate::engine::recording::{Assist, Header};
use crate::engine::{Rules, Run, Seat, Timed};
use crate::play::{Command, Frontend, Play};
use crate::text::Message;

pub trait Dealt: Rules {
    /// The key of a setup that plays what was seen, in place of what the seed would give.
    const SEEN_KEY: &'static str;

    /// The first step, which seats these people. None if the table would refuse their names.
    fn seat(names: &[String]) -> Option<Self::Command>;

    /// The step that seats a latecomer, and where. None unless that can be done now.
    fn join(&self, name: &str) -> Option<(Self::Command, Seat)>;

    /// The step, allowed at any time, that marks a seat as having gone before the end, or with no
    /// seat the whole table as closed.
    fn quit(seat: Option<Seat>) -> Self::Command;

    /// Brings what has been seen up to date, after a step with these events. It is ASCII.
    fn see(&self, seen: &mut String, events: &[Timed<Self::Event>]);

    /// The seats that answer at the same time. Their moves are played in turn once all are in.
    fn asked(&self) -> Vec<Seat>;

    /// Why the seat may not give this command. That never depends on what is unseen.
    fn check(&self, seat: Seat, command: &Self::Command) -> Result<(), Message>;

    /// Whether it answers nothing, and so is played at once.
    fn is_aside(command: &Self::Command) -> bool;

    /// What is done for the awaited seat, if its player is idle or has gone.
    fn stand_in(&self, has_gone: bool) -> Self::Command;
}

struct AtTheTable {
    /// The referee's, but for its seed.
    header: Header,
    seen: String,
}

pub(super) fn open<F: Frontend<Rules: Dealt>>(header: &Header) -> Box<dyn SyncStrategy<F>> {
    Box::new(AtTheTable {
        header: header.clone(),
        seen: String::new(),
    })
}

/// What has been seen in the course of a run, which is played from this header.
fn see_again<R: Dealt>(header: &Header, played: &Run<R>) -> Option<(Run<R>, String)> {
    let script = Run::<R>::script(&played.recording()).ok()?;
    let (mut run, mut seen) = (Run::<R>::begin(header).ok()?, String::new());
    let replayed = run.replay(script.steps(), |state, events| {
        state.rules().see(&mut seen, events)
    });
    replayed.ok().map(|()| (run, seen))
}

impl AtTheTable {
    /// Someone who never gets the seed is left with this, which plays to the same result.
    fn header_of_seen<R: Dealt>(&self) -> Header {
        let mut header = self.header.clone();
        let seen = self.seen.clone().into();
        header.setup.insert(R::SEEN_KEY.to_owned(), seen);
        header.assists = vec![Assist::Rules];
        header
    }
}

fn mark_as_gone<F: Frontend<Rules: Dealt>>(seat: Option<Seat>, play: &mut Play<F>) {
    if let Ok(events) = play.run.step(&[F::Rules::quit(seat)]) {
        play.show(&events);
    }
}

impl<F: Frontend<Rules: Dealt>> SyncStrategy<F> for AtTheTable {
    fn offer(&mut self, command: Command<F>, Following { play, sync, .. }: Following<F>) {
        let (Some(own), &Some(Wait::Turn { question, .. })) = (sync.party.own, &sync.wait) else {
            return;
        };
        match play.run.rules().check(own, &command) {
            Ok(()) => sync.send(PlayerMessage::Move {
                question,
                command: command.to_string(),
            }),
            Err(reason) => play.frontend.refused(reason),
        }
    }

    /// What has been seen can change behind, as when a card is turned up, so the run is made anew.
    fn hear(
        &mut self,
        message: RefereeMessage,
        Following { play, .. }: Following<F>,
    ) -> SyncResult {
        let RefereeMessage::Seen { kept, more } = message else {
            return Err(EarlyEnd::Disagreed);
        };
        self.seen = self.seen.get(..kept).ok_or(EarlyEnd::Disagreed)?.to_owned() + &more;
        let header = self.header_of_seen::<F::Rules>();
        let again = play.run.again(&header, play.run.steps());
        play.run = again.map_err(|_| EarlyEnd::Disagreed)?;
        Ok(())
    }

    fn leave(&mut self, run: Following<F>) {
        mark_as_gone(run.sync.party.own, run.play);
    }

    fn lose_referee(&mut self, play: &mut Play<F>) {
        mark_as_gone(None, play);
    }

    /// The seed must give everything that the referee has said was seen.
    fn check(&mut self, end: End, play: &mut Play<F>) -> SyncResult {
        let header = Header {
            seed: end.seed,
            ..self.header.clone()
        };
        let again = see_again(&header, &play.run).filter(|(_, seen)| *seen == self.seen);
        (play.run, _) = again.ok_or(EarlyEnd::Disagreed)?;
        Ok(())
    }
}
