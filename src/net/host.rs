//! The host's end: it admits whoever has the code.

use std::collections::BTreeMap;
use std::time::Duration;

use super::cipher::{self, ConnectionId, Side};
use super::connection::{Connection, Hangup};
use super::handshake::{Handshake, KeyExchange};
use super::{Endpoint, Output, Route};
use crate::netplay::link::{Code, HOST, MOST_PEOPLE, PROTOCOL, Packet, Peer, Report};

/// Twice a room's, since those who come back may still have a dead connection.
const MOST_GUESTS: usize = 2 * MOST_PEOPLE;
/// Each is one guess at the code, and holds its place for as long as `PATIENCE`.
const MOST_STRANGERS: usize = 64;
const MOST_STRANGERS_AT_ONE_ADDRESS: usize = 8;
const PATIENCE: Duration = Duration::from_secs(4);

pub struct Host {
    code: Code,
    guests: BTreeMap<Peer, Connection>,
    strangers: BTreeMap<ConnectionId, Stranger>,
    is_closing: bool,
}

/// Someone who has keys, and has yet to show that they are the right ones.
struct Stranger {
    connection: Connection,
    reply: Vec<u8>,
    age: Duration,
}

impl Host {
    pub fn new(code: Code) -> Self {
        Self {
            code,
            guests: BTreeMap::new(),
            strangers: BTreeMap::new(),
            is_closing: false,
        }
    }

    fn reply_to(&mut self, route: Route, id: ConnectionId, half: &[u8]) -> Option<Vec<u8>> {
        if let Some(stranger) = self.strangers.get(&id) {
            return Some(stranger.reply.clone());
        }
        let is_neighbour =
            |other: &&Stranger| other.connection.route().remote.ip() == route.remote.ip();
        let is_crowded = self.strangers.len() >= MOST_STRANGERS
            || self.strangers.values().filter(is_neighbour).count()
                >= MOST_STRANGERS_AT_ONE_ADDRESS;
        if is_crowded || id == HOST || self.guests.contains_key(&id) {
            return None;
        }
        let (exchange, own_half) = KeyExchange::start(id, Side::Host, &self.code);
        let reply = Handshake::Reply(id, own_half).write();
        let stranger = Stranger {
            connection: Connection::new(id, route, exchange.finish(half)?),
            reply: reply.clone(),
            age: Duration::ZERO,
        };
        self.strangers.insert(id, stranger);
        Some(reply)
    }

    fn receive_sealed(&mut self, route: Route, packet: &[u8], out: &mut Output) -> Option<()> {
        let id = cipher::id_of(packet)?;
        if let Some(guest) = self.guests.get_mut(&id) {
            return guest.receive(route, packet, &mut out.reports).then_some(());
        }
        let stranger = &mut self.strangers.get_mut(&id)?.connection;
        if stranger.receive(route, packet, &mut out.reports) {
            let mut guest = self.strangers.remove(&id)?.connection;
            if self.guests.len() >= MOST_GUESTS {
                guest.close();
            }
            self.guests.insert(id, guest);
        }
        Some(())
    }
}

impl Endpoint for Host {
    fn receive(&mut self, route: Route, packet: &[u8], out: &mut Output) {
        let answer = match Handshake::read(packet) {
            Some(Handshake::Knock(door)) => Some(Handshake::Answer(door, PROTOCOL).write()),
            Some(Handshake::Offer(id, half)) => self.reply_to(route, id, &half),
            Some(Handshake::Answer(..) | Handshake::Reply(..)) => None,
            None => self.receive_sealed(route, packet, out).and(None),
        };
        out.packets.extend(answer.map(|answer| (route, answer)));
    }

    fn send(&mut self, packet: Packet) {
        if let Some(guest) = self.guests.get_mut(&packet.to) {
            guest.send(packet.channel, packet.bytes);
        }
    }

    fn dismiss(&mut self, peer: Peer) {
        if let Some(guest) = self.guests.get_mut(&peer) {
            guest.close();
        }
    }

    fn close(&mut self) {
        self.is_closing = true;
    }

    fn is_closed(&self) -> bool {
        self.is_closing && self.guests.is_empty()
    }

    fn advance(&mut self, time: Duration, out: &mut Output) {
        self.strangers.retain(|_, stranger| {
            stranger.age += time;
            stranger.age < PATIENCE
        });
        self.guests.retain(|&peer, guest| {
            if self.is_closing {
                guest.close();
            }
            let hangup = guest.advance(time, out);
            out.reports.extend(hangup.map(|hangup| match hangup {
                Hangup::Goodbye => Report::Gone(peer),
                Hangup::Silence => Report::Lost(peer),
            }));
            hangup.is_none()
        });
    }
}
