//! Moves made at once. Each machine sends a hash of its move, and the move itself only when it has
//! the other's hash, so neither learns the other's move while it could still change its own.

use sha2::{Digest, Sha256};

use super::{Accord, Agreed, Line, Note, Parting, Party, Wait};
use crate::engine::{Rules, Seat, Seated};
use crate::play::{Command, Frontend, Play};
use crate::ui::interface::Interface;

type Salt = [u8; 32];

struct SealedMoves<C> {
    own: Option<(Salt, C)>,
    other: Option<[u8; 32]>,
}

pub(super) fn open<F: Frontend>(_play: &Play<F>, _party: &Party) -> Option<Box<dyn Accord<F>>> {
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
    fn open_if_both_are_in(&self, line: &mut Line) {
        if let (Some((salt, command)), Some(_)) = (&self.own, self.other) {
            line.send(Note::Opened {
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
fn step<F: Frontend>(commands: &[Command<F>], play: &mut Play<F>, line: &mut Line) -> Agreed {
    let stepped = play.run.step(commands);
    play.show(&stepped.map_err(|_| Parting::Garbled(line.other()))?);
    line.vouch_for(&play.run)
}

impl<F: Frontend> Accord<F> for SealedMoves<Command<F>> {
    fn offer(&mut self, command: Command<F>, play: &mut Play<F>, line: &mut Line) -> Agreed {
        let (seat, text) = (line.party.own, command.to_string());
        if !is_shared_step(play) {
            let step = play.run.steps();
            match play.run.give(Seated { seat, command }) {
                Ok(events) => play.show(&events.unwrap_or_default()),
                Err(reason) => {
                    play.frontend.refused(reason);
                    return Ok(());
                }
            }
            line.send(Note::Move {
                step,
                command: text,
            });
            return line.vouch_for(&play.run);
        }
        if self.own.is_none() {
            let salt = line.party.secret.draw().0;
            line.send(Note::Sealed(seal(seat, &salt, &text)));
            self.own = Some((salt, command));
            self.open_if_both_are_in(line);
        }
        Ok(())
    }

    fn tick(&mut self, play: &mut Play<F>, line: &mut Line, interface: &Interface) -> Agreed {
        let (rules, seat) = (play.run.rules(), line.party.own);
        let has_moved = self.own.is_some() || !play.run.awaits(seat);
        line.wait = (has_moved && self.other.is_none()).then(|| Wait::For(line.other()));
        let is_due = !has_moved && play.frontend.status(rules).has_move;
        match is_due.then(|| play.frontend.steer(rules, seat, interface)) {
            Some(Some(command)) => self.offer(command, play, line),
            _ => Ok(()),
        }
    }

    fn hear(&mut self, from: Seat, note: Note, play: &mut Play<F>, line: &mut Line) -> Agreed {
        let garbled = Parting::Garbled(from);
        let read = |command: &str| command.parse::<Command<F>>().map_err(|_| garbled);
        match note {
            Note::Checksum(checksum) => line.hear_checksum(checksum),
            Note::End {
                steps, checksum, ..
            } => line.end_with(&mut play.run, steps, checksum),
            _ if !play.run.awaits(from) => Err(garbled),
            Note::Move { command, .. } if !is_shared_step(play) => {
                step(&[read(&command)?], play, line)
            }
            Note::Sealed(hash) if is_shared_step(play) && self.other.is_none() => {
                self.other = Some(hash);
                self.open_if_both_are_in(line);
                Ok(())
            }
            Note::Opened { salt, command } if self.other == Some(seal(from, &salt, &command)) => {
                let (_, own) = self.own.take().ok_or(garbled)?;
                self.other = None;
                let mut commands = [own, read(&command)?];
                commands.rotate_left(line.party.own);
                step(&commands, play, line)
            }
            _ => Err(garbled),
        }
    }

    fn say_last_word(&mut self, play: &Play<F>, line: &mut Line) {
        line.send(Note::End {
            steps: play.run.steps(),
            checksum: play.run.state().checksum(),
            latest: Vec::new(),
        });
    }
}
