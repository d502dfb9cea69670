//! What the app and the network say to each other. Neither knows more of the other than this.

mod code;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::code::Code;
use crate::text::{Message, msg};

/// Raised whenever packets or messages change, so that two releases never half understand each other.
pub const PROTOCOL: u64 = 2;
pub const DEFAULT_PORT: u16 = 21212;
pub const MOST_PEOPLE: usize = 8;
/// How long a place is kept for someone whose connection was lost.
pub const GRACE: Duration = Duration::from_secs(60);

/// A machine at the other end.
pub type Peer = u64;
/// A guest's only peer.
pub const HOST: Peer = 0;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Host(Hosting),
    /// The address is as it was typed.
    Join(String, Code),
    /// For rooms nearby, until another request opens or closes one.
    Search,
    Send(Vec<Packet>),
    /// What has been sent to the peer is delivered first.
    Dismiss(Peer),
    Close,
    /// With no goodbye, so that the others wait as they would after a crash.
    Vanish,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hosting {
    /// None for every address of this machine.
    pub bind: Option<IpAddr>,
    pub port: u16,
    /// None for a new one.
    pub code: Option<Code>,
    /// What those nearby see the room as.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Packet {
    pub to: Peer,
    pub channel: Channel,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    /// It arrives once, and in order.
    Reliable,
    /// It arrives at once, or not at all.
    Unreliable,
}

#[derive(Debug, PartialEq)]
pub enum Report {
    /// The room is open, at these addresses.
    Hosting(Vec<SocketAddr>, Code, Secret),
    /// Where it can be reached now.
    Addresses(Vec<SocketAddr>),
    /// For the first time, or once more.
    Joined(Secret),
    Message(Peer, Vec<u8>),
    /// In milliseconds.
    RoundTrip(Peer, u32),
    /// The peer has said goodbye, or has been dismissed.
    Gone(Peer),
    /// The peer has fallen silent. A guest goes on trying to join again.
    Lost(Peer),
    Nearby(Vec<NearbyRoom>),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NearbyRoom {
    /// Whatever a stranger's machine has announced.
    pub name: String,
    pub address: SocketAddr,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    PortInUse(u16),
    NotOwnAddress(IpAddr),
    Socket(io::ErrorKind),
    UnknownAddress(String),
    NobodyThere(String),
    /// To the address as it was typed.
    CannotSend(String, io::ErrorKind),
    WrongCode,
    Full,
    OtherVersion,
    HostGone,
    Removed,
    /// The same player has joined from another window.
    Replaced,
}

impl From<&Failure> for Message {
    fn from(failure: &Failure) -> Self {
        match failure {
            Failure::PortInUse(port) => msg!(link.port_in_use, port = port),
            Failure::NotOwnAddress(address) => msg!(link.not_own_address, address = address),
            Failure::Socket(cause) => msg!(link.socket, cause = cause),
            Failure::UnknownAddress(address) => msg!(link.unknown_address, address = address),
            Failure::NobodyThere(address) => msg!(link.nobody_there, address = address),
            Failure::CannotSend(address, cause) => {
                msg!(link.cannot_send, address = address, cause = cause)
            }
            Failure::WrongCode => msg!(link.wrong_code),
            Failure::Full => msg!(link.full),
            Failure::OtherVersion => msg!(link.other_version),
            Failure::Removed => msg!(link.removed),
            Failure::Replaced => msg!(link.replaced),
            Failure::HostGone => msg!(link.host_gone),
        }
    }
}

/// Bytes that no other machine can guess, whatever it has seen of the numbers drawn from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 32]);

impl Secret {
    pub fn draw(&mut self) -> Self {
        let drawn = self.derive(b"drawn");
        *self = self.derive(b"next");
        drawn
    }

    /// The same for the same purpose.
    pub fn derive(self, purpose: &[u8]) -> Self {
        let hash = Sha256::new().chain_update(self.0).chain_update(purpose);
        Self(hash.finalize().into())
    }

    pub fn number(self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|index| self.0[index]))
    }
}
