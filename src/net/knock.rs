//! The one thing that a room tells someone without its code: that it is there, and its protocol.
//! That is how a guest tells a wrong code from a wrong address. The room keeps nothing of a knock,
//! and its answer is no larger.

use crate::netplay::link::PROTOCOL;

const KNOCK: &[u8] = b"oraksil?";
const ANSWER: &[u8] = b"oraksil!";

#[derive(Clone, Copy)]
pub struct Knock {
    /// Which of the host's addresses was tried. The answer may come from another.
    pub door: u8,
    pub protocol: u64,
}

impl Knock {
    pub fn at(door: u8) -> Vec<u8> {
        write(KNOCK, door)
    }

    pub fn answer_to(packet: &[u8]) -> Option<Vec<u8>> {
        Some(write(ANSWER, read(KNOCK, packet)?.door))
    }

    pub fn answered(packet: &[u8]) -> Option<Self> {
        read(ANSWER, packet)
    }
}

fn write(opening: &[u8], door: u8) -> Vec<u8> {
    [opening, &[door], &PROTOCOL.to_le_bytes()].concat()
}

fn read(opening: &[u8], packet: &[u8]) -> Option<Knock> {
    let (&door, protocol) = packet.strip_prefix(opening)?.split_first()?;
    Some(Knock {
        door,
        protocol: u64::from_le_bytes(protocol.try_into().ok()?),
    })
}
