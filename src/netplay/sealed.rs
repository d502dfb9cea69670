//! Moves made at once. Each player sends a hash of their move, and the move itself only when both
//! hashes are in. So nobody, not even the host, learns a move while the other could still change.

pub(super) mod referee;

use sha2::{Digest, Sha256};

use super::SyncState;
use super::message::{EarlyEnd, Opening, PlayerMessage, RefereeMessage, Seal, Wait};
use super::remote::{Following, SyncResult, SyncStrategy};
use crate::engine::recording::Header;
use crate::engine::{Rules, Seat};
use crate::play::{Command, Frontend};
use crate::ui::interface::Interface;

pub trait Sealable: Rules {
    /// All that can be sealed. After a crash, a player finds their own among them by its hash.
    const MOVES: &'static [Self::Command];
}

struct SealedMoves<C> {
    own: Seat,
    /// By seat, as the referee has them.
    seals: [Option<Seal>; 2],
    opening: Option<Opening>,
    has_opened: bool,
    /// The move that was made before this screen was built, until the frontend has been told.
    recalled: Option<C>,
}

pub(super) fn open<F: Frontend<Rules: Sealable>>(
    _header: &Header,
    own: Seat,
) -> Box<dyn SyncStrategy<F>> {
    Box::new(SealedMoves {
        own,
        seals: [None; 2],
        opening: None,
        has_opened: false,
        recalled: None,
    })
}

impl Opening {
    fn new(command: &impl ToString, nonce: [u8; 32], sync: &SyncState) -> Self {
        Self {
            salt: sync.party.lasting_secret.derive(&nonce).0,
            command: command.to_string(),
        }
    }

    /// With the seat in it, nobody can answer a move by sending its own hash back.
    fn hash(&self, seat: Seat) -> [u8; 32] {
        let hash = Sha256::new()
            .chain_update([seat as u8])
            .chain_update(self.salt);
        hash.chain_update(&self.command).finalize().into()
    }

    /// None unless it is the move that the seat has sealed.
    fn read<R: Sealable>(&self, seat: Seat, seal: Option<Seal>) -> Option<R::Command> {
        let command = self.command.parse().ok();
        command.filter(|command| {
            seal.map(|seal| seal.hash) == Some(self.hash(seat)) && R::MOVES.contains(command)
        })
    }
}

fn is_shared_step(rules: &impl Rules) -> bool {
    rules.awaited().len() > 1
}

impl<C: Clone + ToString> SealedMoves<C> {
    fn hear_seals(
        &mut self,
        seals: [Option<Seal>; 2],
        moves: &[C],
        sync: &mut SyncState,
    ) -> SyncResult {
        if self.has_opened && seals != self.seals {
            return Err(EarlyEnd::Disagreed);
        }
        self.seals = seals;
        if let (None, Some(seal)) = (&self.opening, seals[self.own]) {
            let opening = |command: &C| Opening::new(command, seal.nonce, sync);
            let is_sealed = |command: &&C| opening(command).hash(self.own) == seal.hash;
            let command = moves.iter().find(is_sealed).ok_or(EarlyEnd::Disagreed)?;
            self.opening = Some(opening(command));
            self.recalled = Some(command.clone());
        }
        if let (Some(opening), [Some(_), Some(_)], false) = (&self.opening, seals, self.has_opened)
        {
            sync.send(PlayerMessage::Opened(opening.clone()));
            self.has_opened = true;
        }
        Ok(())
    }
}

impl<F: Frontend<Rules: Sealable>> SyncStrategy<F> for SealedMoves<Command<F>> {
    fn offer(&mut self, command: Command<F>, Following { play, sync, .. }: Following<F>) {
        if !play.run.awaits(self.own) || self.opening.is_some() {
            return;
        }
        if is_shared_step(play.run.rules()) {
            let nonce = sync.party.secret.draw().0;
            let opening = self.opening.insert(Opening::new(&command, nonce, sync));
            let hash = opening.hash(self.own);
            return sync.send(PlayerMessage::Sealed(Seal { nonce, hash }));
        }
        let message = PlayerMessage::Move {
            question: play.run.steps(),
            command: command.to_string(),
        };
        match play.run.state().clone().step(&[command]) {
            Ok(_) => sync.send(message),
            Err(reason) => play.frontend.refused(reason),
        }
    }

    fn tick(&mut self, run: Following<F>, interface: &Interface) -> SyncResult {
        let (rules, other) = (run.play.run.rules(), 1 - self.own);
        let frontend = &mut run.play.frontend;
        if let Some(command) = self.recalled.take() {
            frontend.recall(command);
        }
        let has_moved = self.opening.is_some() || !run.play.run.awaits(self.own);
        run.sync.stall = (has_moved && self.seals[other].is_none()).then_some(Wait::For(other));
        let is_due = !has_moved && !run.sync.is_cut_off && frontend.status(rules).has_move;
        if is_due && let Some(command) = frontend.steer(rules, self.own, interface) {
            self.offer(command, run);
        }
        Ok(())
    }

    fn hear(&mut self, message: RefereeMessage, run: Following<F>) -> SyncResult {
        match message {
            RefereeMessage::Seals(seals) => self.hear_seals(seals, F::Rules::MOVES, run.sync),
            RefereeMessage::Opened(openings)
                if self.opening.as_ref() == Some(&openings[self.own]) =>
            {
                let read = |seat: Seat| openings[seat].read::<F::Rules>(seat, self.seals[seat]);
                let (first, second) = read(0).zip(read(1)).ok_or(EarlyEnd::Disagreed)?;
                run.script.push(&[first, second]);
                (self.seals, self.opening, self.has_opened) = ([None; 2], None, false);
                Ok(())
            }
            _ => Err(EarlyEnd::Disagreed),
        }
    }

    fn accepts(&self, _step: u32, commands: &[Command<F>]) -> bool {
        commands.len() == 1
    }
}
