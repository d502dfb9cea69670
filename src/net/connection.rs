//! Messages to and from one peer, as packets, and how long a round trip takes.

use std::time::Duration;

use renet::{ChannelConfig, ConnectionConfig, RenetClient, SendType};

use super::cipher::{Cipher, Opened};
use super::{LINGER, Output, Route};
use crate::netplay::link::{Channel, HOST, Peer, Report};

const UNRELIABLE: u8 = 0;
const PING: u8 = 1;
const PONG: u8 = 2;
/// Last, so that a long history never holds up the others.
const RELIABLE: u8 = 3;
const CHANNELS: [u8; 4] = [UNRELIABLE, PING, PONG, RELIABLE];
/// The most that a channel holds. A host's may have to take the commands of a whole evening.
const HOST_CHANNEL_BYTES: usize = 8 << 20;
const GUEST_CHANNEL_BYTES: usize = 256 << 10;
const BYTES_A_FLUSH: u64 = 8 << 10;
const RESEND_AFTER: Duration = Duration::from_millis(150);
/// Acknowledgements and resends wait this long for a message to go with.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);
const PING_INTERVAL: Duration = Duration::from_millis(250);
const PONGS_A_REPORT: u32 = 4;
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// The first bytes of renet's payloads that hold a piece of a message too large for one packet.
const SLICE_KINDS: [u8; 2] = [2, 3];
/// A goodbye is an empty payload. Nothing answers it, so it is said this many times.
const GOODBYES: usize = 6;

/// How a connection has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hangup {
    Goodbye,
    Silence,
}

pub struct Connection {
    peer: Peer,
    route: Route,
    cipher: Cipher,
    channels: RenetClient,
    channel_bytes: usize,
    clock: Duration,
    last_heard: Duration,
    next_flush: Duration,
    next_ping: Duration,
    round_trip: Option<u32>,
    pongs: u32,
    /// When it hangs up, whatever is still undelivered.
    closing: Option<Duration>,
}

impl Connection {
    pub fn new(peer: Peer, route: Route, cipher: Cipher) -> Self {
        let all = |bytes: usize| {
            let channel = |channel_id: u8| ChannelConfig {
                channel_id,
                max_memory_usage_bytes: bytes,
                send_type: match channel_id {
                    RELIABLE => SendType::ReliableOrdered {
                        resend_time: RESEND_AFTER,
                    },
                    _ => SendType::Unreliable,
                },
            };
            CHANNELS.map(channel).to_vec()
        };
        let (sent, received) = match peer {
            HOST => (GUEST_CHANNEL_BYTES, HOST_CHANNEL_BYTES),
            _ => (HOST_CHANNEL_BYTES, GUEST_CHANNEL_BYTES),
        };
        let mut channels = RenetClient::new(ConnectionConfig {
            available_bytes_per_tick: BYTES_A_FLUSH,
            client_channels_config: all(sent),
            server_channels_config: all(received),
        });
        channels.set_connected();
        Self {
            peer,
            route,
            cipher,
            channels,
            channel_bytes: sent,
            clock: Duration::ZERO,
            last_heard: Duration::ZERO,
            next_flush: Duration::ZERO,
            next_ping: Duration::ZERO,
            round_trip: None,
            pongs: 0,
            closing: None,
        }
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn send(&mut self, channel: Channel, bytes: Vec<u8>) {
        let channel = match channel {
            Channel::Reliable => RELIABLE,
            Channel::Unreliable => UNRELIABLE,
        };
        self.send_now(channel, bytes);
    }

    fn send_now(&mut self, channel: u8, bytes: Vec<u8>) {
        self.channels.send_message(channel, bytes);
        self.next_flush = self.clock;
    }

    /// Returns whether the packet is the peer's.
    pub fn receive(&mut self, route: Route, packet: &[u8], reports: &mut Vec<Report>) -> bool {
        let Some(Opened { payload, is_newest }) = self.cipher.open(packet) else {
            return false;
        };
        self.last_heard = self.clock;
        if is_newest {
            self.route = route;
        }
        match payload.first() {
            None => self.channels.disconnect(),
            // A guest never has more to say at once than one packet holds.
            Some(kind) if self.peer != HOST && SLICE_KINDS.contains(kind) => {
                self.channels.disconnect()
            }
            Some(_) => self.take_messages(&payload, reports),
        }
        true
    }

    fn take_messages(&mut self, payload: &[u8], reports: &mut Vec<Report>) {
        self.channels.process_packet(payload);
        for channel in CHANNELS {
            while let Some(bytes) = self.channels.receive_message(channel) {
                match channel {
                    _ if self.closing.is_some() => {}
                    PING => self.send_now(PONG, bytes.into()),
                    PONG => reports.extend(self.time_round_trip(&bytes)),
                    _ => reports.push(Report::Message(self.peer, bytes.into())),
                }
            }
        }
    }

    fn milliseconds(&self) -> u32 {
        self.clock.as_millis() as u32
    }

    fn time_round_trip(&mut self, pong: &[u8]) -> Option<Report> {
        let sent = u32::from_le_bytes(pong.try_into().ok()?);
        let took = self.milliseconds().checked_sub(sent)?;
        let smoothed = self.round_trip.map_or(took, |last| last.midpoint(took));
        self.round_trip = Some(smoothed);
        let is_due = self.pongs == 0;
        self.pongs = (self.pongs + 1) % PONGS_A_REPORT;
        is_due.then_some(Report::RoundTrip(self.peer, smoothed))
    }

    /// Sends what is due.
    pub fn advance(&mut self, time: Duration, out: &mut Output) -> Option<Hangup> {
        self.clock += time;
        self.channels.update(time);
        if self.is_done() {
            let goodbye = |_| (self.route, self.cipher.seal(&[]));
            out.packets.extend((0..GOODBYES).map(goodbye));
            return Some(Hangup::Goodbye);
        }
        if self.clock >= self.next_ping {
            self.next_ping = self.clock + PING_INTERVAL;
            self.send_now(PING, self.milliseconds().to_le_bytes().to_vec());
        }
        if self.clock >= self.next_flush {
            self.next_flush = self.clock + FLUSH_INTERVAL;
            for payload in self.channels.get_packets_to_send() {
                out.packets.push((self.route, self.cipher.seal(&payload)));
            }
        }
        (self.clock - self.last_heard > LONGEST_SILENCE).then_some(Hangup::Silence)
    }

    pub fn close(&mut self) {
        self.closing.get_or_insert(self.clock + LINGER);
    }

    /// It has been closed and has delivered what it can, or the peer has said goodbye or nonsense.
    pub fn is_done(&self) -> bool {
        let is_delivered =
            || self.channels.channel_available_memory(RELIABLE) == self.channel_bytes;
        self.channels.is_disconnected()
            || self
                .closing
                .is_some_and(|deadline| self.clock >= deadline || is_delivered())
    }
}
