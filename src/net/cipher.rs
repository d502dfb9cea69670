//! A connection's packets: its id, a number that never repeats, and an encrypted payload. The id,
//! and not the sender's address, says whose a packet is, so a machine may move.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};

/// The guest draws it.
pub type ConnectionId = u64;

#[derive(Clone, Copy)]
pub enum Side {
    Host,
    Guest,
}

pub struct Cipher {
    id: ConnectionId,
    side: Side,
    key: ChaCha20Poly1305,
    sent: u64,
    newest: u64,
    /// A bit for each number that has come, from the newest backwards.
    received: u128,
}

pub struct Opened {
    pub payload: Vec<u8>,
    /// No later packet has come, so this one's address is the sender's latest.
    pub is_newest: bool,
}

pub fn id_of(packet: &[u8]) -> Option<ConnectionId> {
    packet.first_chunk().copied().map(u64::from_le_bytes)
}

/// Both sides count from 1 under one key, so the sender is part of it.
fn nonce(sender: Side, number: u64) -> Nonce {
    let mut nonce = Nonce::default();
    nonce[..8].copy_from_slice(&number.to_le_bytes());
    nonce[8] = sender as u8;
    nonce
}

impl Cipher {
    pub fn new(id: ConnectionId, side: Side, key: &[u8]) -> Self {
        Self {
            id,
            side,
            key: ChaCha20Poly1305::new(key.into()),
            sent: 0,
            newest: 0,
            received: 0,
        }
    }

    pub fn seal(&mut self, payload: &[u8]) -> Vec<u8> {
        self.sent += 1;
        let sealed = self.key.encrypt(&nonce(self.side, self.sent), payload);
        let sealed = sealed.expect("a payload is far below the cipher's limit");
        [
            &self.id.to_le_bytes()[..],
            &self.sent.to_le_bytes(),
            &sealed,
        ]
        .concat()
    }

    /// None for a packet that is not the other side's, has come before, or is very late.
    pub fn open(&mut self, packet: &[u8]) -> Option<Opened> {
        let numbered = packet.strip_prefix(&self.id.to_le_bytes())?;
        let (number, sealed) = numbered.split_first_chunk()?;
        let number = u64::from_le_bytes(*number);
        let sender = match self.side {
            Side::Host => Side::Guest,
            Side::Guest => Side::Host,
        };
        let payload = self.key.decrypt(&nonce(sender, number), sealed).ok()?;
        let is_newest = number > self.newest;
        if is_newest {
            self.received = shifted(self.received, number - self.newest);
            self.newest = number;
        }
        let bit = shifted(1, self.newest - number);
        let is_news = bit & !self.received != 0;
        self.received |= bit;
        is_news.then_some(Opened { payload, is_newest })
    }
}

fn shifted(bits: u128, by: u64) -> u128 {
    bits.unbounded_shl(by.try_into().unwrap_or(u32::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packet_opens_once_in_any_order_and_never_for_its_sender() {
        let [mut host, mut guest] =
            [Side::Host, Side::Guest].map(|side| Cipher::new(1, side, &[7; 32]));
        let packets: Vec<_> = (0..200).map(|number| host.seal(&[number])).collect();
        assert!(host.open(&packets[0]).is_none());
        let mut open = |number: usize| {
            let opened = guest.open(&packets[number]);
            opened.map(|opened| (opened.payload[0], opened.is_newest))
        };
        assert_eq!(
            [5, 3, 3, 5, 199, 72, 71].map(&mut open),
            [
                Some((5, true)),
                Some((3, false)),
                None,
                None,
                Some((199, true)),
                Some((72, false)),
                None
            ]
        );
    }
}
