//! The host's end: it admits whoever has the code.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::connection::Connection;
use super::knock::Knock;
use super::{Endpoint, NOMINAL_ADDRESS, Output, has_sound_prefix};
use crate::netplay::link::{Code, PROTOCOL, Packet, Peer, Report};

/// More than any game seats, so that those who are turned away can be told why.
const MOST_GUESTS: usize = 12;

pub struct Host {
    door: NetcodeServer,
    guests: Guests,
    is_closing: bool,
}

#[derive(Default)]
struct Guests(BTreeMap<Peer, Connection>);

impl Host {
    pub fn new(code: &Code) -> Self {
        Self {
            door: NetcodeServer::new(ServerConfig {
                current_time: Duration::ZERO,
                max_clients: MOST_GUESTS,
                protocol_id: PROTOCOL,
                public_addresses: vec![NOMINAL_ADDRESS],
                authentication: ServerAuthentication::Secure {
                    private_key: code.key(),
                },
            }),
            guests: Guests::default(),
            is_closing: false,
        }
    }
}

impl Guests {
    fn follow(&mut self, result: ServerResult, out: &mut Output) {
        match result {
            ServerResult::None => {}
            ServerResult::PacketToSend { addr, payload } => {
                out.packets.push((addr, payload.to_vec()))
            }
            ServerResult::Payload { client_id, payload } => {
                if let Some(guest) = self.0.get_mut(&client_id) {
                    guest.receive_small(payload, &mut out.reports);
                }
            }
            ServerResult::ClientConnected {
                client_id,
                addr,
                payload,
                ..
            } => {
                self.0.insert(client_id, Connection::new(client_id));
                out.packets.push((addr, payload.to_vec()));
            }
            ServerResult::ClientDisconnected {
                client_id,
                addr,
                payload,
            } => {
                self.0.remove(&client_id);
                if let Some(payload) = payload {
                    out.say_goodbye(addr, payload);
                }
                out.reports.push(Report::Gone(client_id));
            }
        }
    }
}

impl Endpoint for Host {
    fn receive(&mut self, from: SocketAddr, packet: &mut [u8], out: &mut Output) {
        if let Some(answer) = Knock::answer_to(packet) {
            out.packets.push((from, answer));
        } else if has_sound_prefix(packet) {
            let result = self.door.process_packet(from, packet);
            self.guests.follow(result, out);
        }
    }

    fn send(&mut self, packet: Packet) {
        if let Some(guest) = self.guests.0.get_mut(&packet.to) {
            guest.send(packet.channel, packet.bytes);
        }
    }

    fn dismiss(&mut self, peer: Peer) {
        if let Some(guest) = self.guests.0.get_mut(&peer) {
            guest.close();
        }
    }

    fn close(&mut self) {
        self.is_closing = true;
    }

    fn is_closed(&self) -> bool {
        self.is_closing && self.guests.0.is_empty()
    }

    fn advance(&mut self, time: Duration, out: &mut Output) {
        self.door.update(time);
        let mut done = Vec::new();
        for (&peer, guest) in &mut self.guests.0 {
            if self.is_closing {
                guest.close();
            }
            for payload in guest.advance(time) {
                let sealed = self.door.generate_payload_packet(peer, &payload);
                out.packets
                    .extend(sealed.map(|(to, packet)| (to, packet.to_vec())));
            }
            if guest.is_done() {
                done.push(peer);
            }
        }
        for peer in done {
            self.guests.follow(self.door.disconnect(peer), out);
        }
        for peer in self.door.clients_id() {
            self.guests.follow(self.door.update_client(peer), out);
        }
    }
}
