//! All that a room says to someone who has yet to prove its code: that it is there, its protocol,
//! and its half of a SPAKE2 exchange. Whoever takes part in that has one guess at the code, and
//! whoever overhears it has none. No answer is larger than its question.

use sha2::{Digest, Sha256};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::cipher::{Cipher, ConnectionId, Side};
use crate::netplay::link::{Code, PROTOCOL};

// Every release has these two, so that any can tell another that they differ.
const KNOCK: &[u8] = b"oraksil?";
const ANSWER: &[u8] = b"oraksil!";
const OFFER: &[u8] = b"oraksil>";
const REPLY: &[u8] = b"oraksil<";
const CHECK_BYTES: usize = 4;

#[derive(Debug, PartialEq)]
pub enum Handshake {
    /// At the host's address of that number.
    Knock(u8),
    /// With the host's protocol.
    Answer(u8, u64),
    Offer(ConnectionId, Vec<u8>),
    Reply(ConnectionId, Vec<u8>),
}

impl Handshake {
    pub fn write(&self) -> Vec<u8> {
        let checked = |opening: &[u8], id: &ConnectionId, half: &[u8]| {
            let body = [&id.to_le_bytes(), half].concat();
            [opening, &body, &check_of(&body)].concat()
        };
        match self {
            Self::Knock(door) => [KNOCK, &[*door], &PROTOCOL.to_le_bytes()].concat(),
            Self::Answer(door, protocol) => [ANSWER, &[*door], &protocol.to_le_bytes()].concat(),
            Self::Offer(id, half) => checked(OFFER, id, half),
            Self::Reply(id, half) => checked(REPLY, id, half),
        }
    }

    pub fn read(packet: &[u8]) -> Option<Self> {
        let (opening, rest) = packet.split_at_checked(KNOCK.len())?;
        let door_and_protocol = || {
            let (&door, protocol) = rest.split_first()?;
            Some((door, u64::from_le_bytes(protocol.try_into().ok()?)))
        };
        let id_and_half = || {
            let (body, check) = rest.split_last_chunk()?;
            let (id, half) = body.split_first_chunk()?;
            (*check == check_of(body)).then(|| (ConnectionId::from_le_bytes(*id), half.to_vec()))
        };
        match opening {
            KNOCK => door_and_protocol().map(|(door, _)| Self::Knock(door)),
            ANSWER => door_and_protocol().map(|(door, protocol)| Self::Answer(door, protocol)),
            OFFER => id_and_half().map(|(id, half)| Self::Offer(id, half)),
            REPLY => id_and_half().map(|(id, half)| Self::Reply(id, half)),
            _ => None,
        }
    }
}

/// A half that was damaged on its way would otherwise pass for a wrong code.
fn check_of(body: &[u8]) -> [u8; CHECK_BYTES] {
    let digest = Sha256::digest(body);
    std::array::from_fn(|index| digest[index])
}

pub struct KeyExchange {
    id: ConnectionId,
    side: Side,
    state: Spake2<Ed25519Group>,
}

impl KeyExchange {
    /// With the half that the other side needs.
    pub fn start(id: ConnectionId, side: Side, code: &Code) -> (Self, Vec<u8>) {
        let start = match side {
            Side::Guest => Spake2::start_a,
            Side::Host => Spake2::start_b,
        };
        let (state, half) = start(
            &Password::new(code.reading()),
            &Identity::new(&id.to_le_bytes()),
            &Identity::new(b"oraksil room"),
        );
        (Self { id, side, state }, half)
    }

    /// With another code it gives keys that open nothing.
    pub fn finish(self, other_half: &[u8]) -> Option<Cipher> {
        let key = self.state.finish(other_half).ok()?;
        Some(Cipher::new(self.id, self.side, &key))
    }
}
