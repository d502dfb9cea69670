//! Parcels to and from one peer, as the payloads of packets, and how long a round trip takes.

use std::time::Duration;

use renet::{ChannelConfig, ConnectionConfig, RenetClient, SendType};

use super::LINGER;
use crate::netplay::link::{Channel, Peer, Report};

const SURE: u8 = 0;
const QUICK: u8 = 1;
const PING: u8 = 2;
const PONG: u8 = 3;
/// The most that a channel holds.
const CHANNEL_BYTES: usize = 256 << 10;
const RESEND_AFTER: Duration = Duration::from_millis(100);
/// Acknowledgements and resends wait this long for a message to go with.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);
const PING_INTERVAL: Duration = Duration::from_millis(500);
/// The first bytes of renet's payloads that hold a piece of a message too large for one packet.
const SLICE_KINDS: [u8; 2] = [2, 3];

pub struct Connection {
    peer: Peer,
    channels: RenetClient,
    clock: Duration,
    next_flush: Duration,
    next_ping: Duration,
    round_trip: Option<u32>,
    /// When it hangs up, whatever is still undelivered.
    closing: Option<Duration>,
}

impl Connection {
    pub fn new(peer: Peer) -> Self {
        let channel = |channel_id: u8| ChannelConfig {
            channel_id,
            max_memory_usage_bytes: CHANNEL_BYTES,
            send_type: match channel_id {
                SURE => SendType::ReliableOrdered {
                    resend_time: RESEND_AFTER,
                },
                _ => SendType::Unreliable,
            },
        };
        let all = || [SURE, QUICK, PING, PONG].map(channel).to_vec();
        let mut channels = RenetClient::new(ConnectionConfig {
            server_channels_config: all(),
            client_channels_config: all(),
            ..ConnectionConfig::default()
        });
        channels.set_connected();
        Self {
            peer,
            channels,
            clock: Duration::ZERO,
            next_flush: Duration::ZERO,
            next_ping: Duration::ZERO,
            round_trip: None,
            closing: None,
        }
    }

    pub fn send(&mut self, channel: Channel, bytes: Vec<u8>) {
        let channel = match channel {
            Channel::Reliable => SURE,
            Channel::Unreliable => QUICK,
        };
        self.send_now(channel, bytes);
    }

    fn send_now(&mut self, channel: u8, bytes: Vec<u8>) {
        self.channels.send_message(channel, bytes);
        self.next_flush = self.clock;
    }

    /// A guest never has more to say at once than one packet holds.
    pub fn receive_small(&mut self, payload: &[u8], reports: &mut Vec<Report>) {
        match payload.first() {
            Some(kind) if SLICE_KINDS.contains(kind) => self.channels.disconnect(),
            _ => self.receive(payload, reports),
        }
    }

    pub fn receive(&mut self, payload: &[u8], reports: &mut Vec<Report>) {
        self.channels.process_packet(payload);
        for channel in [SURE, QUICK, PING, PONG] {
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
        Some(Report::RoundTrip(self.peer, smoothed))
    }

    /// Returns the payloads that are due.
    pub fn advance(&mut self, time: Duration) -> Vec<Vec<u8>> {
        self.clock += time;
        self.channels.update(time);
        if self.clock >= self.next_ping {
            self.next_ping = self.clock + PING_INTERVAL;
            self.send_now(PING, self.milliseconds().to_le_bytes().to_vec());
        }
        if self.clock < self.next_flush {
            return Vec::new();
        }
        self.next_flush = self.clock + FLUSH_INTERVAL;
        self.channels.get_packets_to_send()
    }

    pub fn close(&mut self) {
        self.closing.get_or_insert(self.clock + LINGER);
    }

    /// It has been closed and has delivered what it can, or the peer has sent nonsense.
    pub fn is_done(&self) -> bool {
        let is_delivered = || self.channels.channel_available_memory(SURE) == CHANNEL_BYTES;
        self.channels.is_disconnected()
            || self
                .closing
                .is_some_and(|deadline| self.clock >= deadline || is_delivered())
    }
}
