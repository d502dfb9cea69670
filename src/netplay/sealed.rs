//! Moves made at once. Each machine sends a hash of its move, and the move itself only when it has
//! the other's hash, so neither learns the other's move while it could still change its own.

use sha2::{Digest, Sha256};

use super::{EarlyEnd, Party, RunMessage, SyncResult, SyncState, SyncStrategy, Wait};
use crate::engine::{Rules, Seat, Seated};
use crate::play::{Command, Frontend, Play};
use crate::ui::interface::Interface;

type Salt = [u8; 32];

struct SealedMoves<C> {
    own: Option<(Salt, C)>,
    other: Option<[u8; 32]>,
}

pub(super) fn open<F: Frontend>(
    _play: &Play<F>,
    _party: &Party,
) -> Option<Box<dyn SyncStrategy<F>>> {
    Some(Box::new(SealedMoves {
        own: None,
        other: None,
    }))
}

/// With the seat in it, nobody can answer a move by sending its own hash back.
fn seal(seat: Seat, salt: &Salt, command: &str) -> [u8; 32] {
    let hash = Sha256::new().chain_update([seat as u8]).chain_update(salt);
    hash.chain_update(command).finalize().into()
}

impl<C: ToString> SealedMoves<C> {
    fn open_if_both_are_in(&self, sync: &mut SyncState) {
        if let (Some((salt, command)), Some(_)) = (&self.own, self.other) {
            sync.send(RunMessage::Opened {
                salt: *salt,
                command: command.to_string(),
            });
        }
    }
}

fn is_shared_step<F: Frontend>(play: &Play<F>) -> bool {
    play.run.rules().awaited().len() > 1
}

/// Plays a step that the other machine has a command in.
fn step<F: Frontend>(
    commands: &[Command<F>],
    play: &mut Play<F>,
    sync: &mut SyncState,
) -> SyncResult {
    let stepped = play.run.step(commands);
    play.show(&stepped.map_err(|_| EarlyEnd::Garbled(sync.other()))?);
    sync.vouch_for(&play.run)
}

impl<F: Frontend> SyncStrategy<F> for SealedMoves<Command<F>> {
    fn offer(
        &mut self,
        command: Command<F>,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult {
        let (seat, text) = (sync.party.own, command.to_string());
        if !is_shared_step(play) {
            let step = play.run.steps();
            match play.run.give(Seated { seat, command }) {
                Ok(events) => play.show(&events.unwrap_or_default()),
                Err(reason) => {
                    play.frontend.refused(reason);
                    return Ok(());
                }
            }
            sync.send(RunMessage::Move {
                step,
                command: text,
            });
            return sync.vouch_for(&play.run);
        }
        if self.own.is_none() {
            let salt = sync.party.secret.draw().0;
            sync.send(RunMessage::Sealed(seal(seat, &salt, &text)));
            self.own = Some((salt, command));
            self.open_if_both_are_in(sync);
        }
        Ok(())
    }

    fn tick(
        &mut self,
        play: &mut Play<F>,
        sync: &mut SyncState,
        interface: &Interface,
    ) -> SyncResult {
        let (rules, seat) = (play.run.rules(), sync.party.own);
        let has_moved = self.own.is_some() || !play.run.awaits(seat);
        sync.wait = (has_moved && self.other.is_none()).then(|| Wait::For(sync.other()));
        let is_due = !has_moved && play.frontend.status(rules).has_move;
        match is_due.then(|| play.frontend.steer(rules, seat, interface)) {
            Some(Some(command)) => self.offer(command, play, sync),
            _ => Ok(()),
        }
    }

    fn hear(
        &mut self,
        from: Seat,
        message: RunMessage,
        play: &mut Play<F>,
        sync: &mut SyncState,
    ) -> SyncResult {
        let garbled = EarlyEnd::Garbled(from);
        let read = |command: &str| command.parse::<Command<F>>().map_err(|_| garbled);
        match message {
            RunMessage::Checksum(checksum) => sync.hear_checksum(checksum),
            RunMessage::End {
                steps, checksum, ..
            } => sync.end_with(&mut play.run, steps, checksum),
            _ if !play.run.awaits(from) => Err(garbled),
            RunMessage::Move { command, .. } if !is_shared_step(play) => {
                step(&[read(&command)?], play, sync)
            }
            RunMessage::Sealed(hash) if is_shared_step(play) && self.other.is_none() => {
                self.other = Some(hash);
                self.open_if_both_are_in(sync);
                Ok(())
            }
            RunMessage::Opened { salt, command }
                if self.other == Some(seal(from, &salt, &command)) =>
            {
                let (_, own) = self.own.take().ok_or(garbled)?;
                self.other = None;
                let mut commands = [own, read(&command)?];
                commands.rotate_left(sync.party.own);
                step(&commands, play, sync)
            }
            _ => Err(garbled),
        }
    }

    fn say_last_word(&mut self, play: &Play<F>, sync: &mut SyncState) {
        sync.send(RunMessage::End {
            steps: play.run.steps(),
            checksum: play.run.state().checksum(),
            latest: Vec::new(),
        });
    }
}
