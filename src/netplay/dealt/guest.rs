//! A guest's side of a table: it asks for its moves, and plays the steps that the host tells of.

use super::{Dealt, HOST_SEAT, TurnClock, whose_turn};
use crate::engine::recording::{Assist, Header, Seed};
use crate::engine::{Run, Seat};
use crate::netplay::{EarlyEnd, Party, RunMessage, SyncResult, SyncState, SyncStrategy};
use crate::play::{Command, Frontend, Play};
use crate::ui::interface::Interface;

pub struct Guest {
    /// The host's, but for its seed.
    header: Header,
    seen: String,
    clock: TurnClock,
}

impl Guest {
    pub fn new(header: &Header, party: &Party) -> Self {
        Self {
            header: header.clone(),
            seen: String::new(),
            clock: TurnClock::new(party),
        }
    }

    /// A guest who never gets the seed is left with this, which plays to the same result.
    fn header_of_seen<F: Frontend<Rules: Dealt>>(&self) -> Header {
        let mut header = self.header.clone();
        let seen = self.seen.clone().into();
        header.setup.insert(F::Rules::SEEN_KEY.to_owned(), seen);
        header.assists = vec![Assist::Rules];
        header
    }

    /// What has been seen can change behind, as when a card is turned up, so the run is made anew.
    fn follow<F: Frontend<Rules: Dealt>>(&self, command: &str, play: &mut Play<F>) -> Option<()> {
        let header = self.header_of_seen::<F>();
        let mut run = play.run.again(&header, play.run.steps()).ok()?;
        let events = run.step(&[command.parse().ok()?]).ok()?;
        play.run = run;
        play.show(&events);
        Some(())
    }

    /// The run from its seed, if that gives everything that the host has said was seen.
    fn with_seed<F: Frontend<Rules: Dealt>>(
        &self,
        seed: u64,
        told: &Run<F::Rules>,
    ) -> Option<Run<F::Rules>> {
        let header = Header {
            seed: Seed(seed),
            ..self.header.clone()
        };
        let script = Run::<F::Rules>::script(&told.recording()).ok()?;
        let (mut run, mut seen) = (Run::<F::Rules>::begin(&header).ok()?, String::new());
        run.replay(script.steps(), |state, events| {
            F::Rules::see(&mut seen, state.rules(), events)
        })
        .ok()?;
        (seen == self.seen).then_some(run)
    }
}

impl<F: Frontend<Rules: Dealt>> SyncStrategy<F> for Guest {
    /// Whether a move is allowed never depends on what is unseen, so it is tried here first.
    fn offer(
        &mut self,
        command: Command<F>,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult {
        let text = command.to_string();
        match play.run.state().clone().step(&[command]) {
            Ok(_) => sync.send(RunMessage::Move {
                step: play.run.steps(),
                command: text,
            }),
            Err(reason) => play.frontend.refused(reason),
        }
        Ok(())
    }

    fn tick(
        &mut self,
        play: &mut Play<F>,
        sync: &mut SyncState,
        _interface: &Interface,
    ) -> SyncResult {
        sync.wait = Some(self.clock.tick(whose_turn(play)));
        Ok(())
    }

    fn hear(
        &mut self,
        _from: Seat,
        message: RunMessage,
        play: &mut Play<F>,
        _sync: &mut SyncState,
    ) -> SyncResult {
        let garbled = EarlyEnd::Garbled(HOST_SEAT);
        match message {
            RunMessage::Dealt {
                command,
                is_stand_in,
                kept,
                seen,
            } => {
                self.seen = self.seen.get(..kept).ok_or(garbled)?.to_owned() + &seen;
                self.clock.follow_move(whose_turn(play), is_stand_in);
                self.follow(&command, play).ok_or(garbled)
            }
            RunMessage::Seed(seed) => {
                let run = self.with_seed::<F>(seed, &play.run);
                play.run = run.ok_or(EarlyEnd::Disagreed)?;
                Err(EarlyEnd::Ended(HOST_SEAT))
            }
            _ => Err(garbled),
        }
    }

    fn cut_short(&mut self, seat: Seat, play: &mut Play<F>, _sync: &mut SyncState) {
        if let Ok(events) = play.run.step(&[F::Rules::quit(seat)]) {
            play.show(&events);
        }
    }

    fn say_last_word(&mut self, _play: &Play<F>, sync: &mut SyncState) {
        sync.send(RunMessage::Leaving);
    }
}
