//! The guest's end: it finds which of the host's addresses answers, and proves the code there. When
//! the host falls silent, it does so again for as long as a seat is kept.

use std::net::SocketAddr;
use std::time::Duration;

use super::cipher::{ConnectionId, Side};
use super::connection::{Connection, Hangup};
use super::handshake::{Handshake, KeyExchange};
use super::{Endpoint, Output, Route, new_secret};
use crate::netplay::link::{Code, Failure, GRACE, HOST, PROTOCOL, Packet, Peer, Report};

/// For an answer, and then again for being let in.
const PATIENCE: Duration = Duration::from_secs(4);
const RETRY_INTERVAL: Duration = Duration::from_millis(250);

pub struct Guest {
    doors: Vec<SocketAddr>,
    code: Code,
    stage: Stage,
    /// Of this stage.
    time_left: Duration,
    until_retry: Duration,
    /// Why it has failed, if time runs out now.
    suspicion: Failure,
    /// For coming back.
    grace_left: Duration,
}

enum Stage {
    Knocking,
    Offering {
        door: SocketAddr,
        id: ConnectionId,
        half: Vec<u8>,
        exchange: Box<KeyExchange>,
    },
    /// It has keys, and the host has yet to answer under them.
    Proving(Box<Connection>),
    Inside(Box<Connection>),
    Closed,
}

impl Guest {
    /// `typed` is what the player called these addresses.
    pub fn new(typed: &str, doors: Vec<SocketAddr>, code: Code) -> Self {
        Self {
            doors,
            code,
            stage: Stage::Knocking,
            time_left: PATIENCE,
            until_retry: Duration::ZERO,
            suspicion: Failure::NobodyThere(typed.to_owned()),
            grace_left: Duration::ZERO,
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.time_left = PATIENCE;
        self.until_retry = Duration::ZERO;
    }

    /// An answer can be damaged on its way, so one with this protocol outweighs any without.
    fn hear_answer(&mut self, door: u8, protocol: u64) {
        let (Stage::Knocking, Some(&door)) = (&self.stage, self.doors.get(usize::from(door)))
        else {
            return;
        };
        if protocol != PROTOCOL {
            self.suspicion = Failure::OtherVersion;
            return;
        }
        if self.suspicion != Failure::HostGone {
            self.suspicion = Failure::WrongCode;
        }
        let id = new_secret().number();
        let (exchange, half) = KeyExchange::start(id, Side::Guest, &self.code);
        self.enter(Stage::Offering {
            door,
            id,
            half,
            exchange: Box::new(exchange),
        });
    }

    fn hear_reply(&mut self, replied_id: ConnectionId, half: &[u8]) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Knocking) {
            Stage::Offering {
                door, id, exchange, ..
            } if id == replied_id => exchange.finish(half).map_or(Stage::Knocking, |cipher| {
                Stage::Proving(Box::new(Connection::new(HOST, door.into(), cipher)))
            }),
            other => other,
        };
    }

    fn receive_sealed(&mut self, route: Route, packet: &[u8], out: &mut Output) {
        let (Stage::Proving(host) | Stage::Inside(host)) = &mut self.stage else {
            return;
        };
        if !host.receive(route, packet, &mut out.reports) {
            return;
        }
        self.stage = match std::mem::replace(&mut self.stage, Stage::Closed) {
            Stage::Proving(host) if host.is_done() => return self.fail(Failure::Full, out),
            Stage::Proving(host) => {
                out.reports.push(Report::Joined(new_secret()));
                Stage::Inside(host)
            }
            other => other,
        };
    }

    fn wait_outside(&mut self, time: Duration, out: &mut Output) {
        for left in [
            &mut self.time_left,
            &mut self.until_retry,
            &mut self.grace_left,
        ] {
            *left = left.saturating_sub(time);
        }
        if self.time_left.is_zero() && self.grace_left.is_zero() {
            return self.fail(self.suspicion.clone(), out);
        }
        if self.time_left.is_zero() {
            self.enter(Stage::Knocking);
        }
        match &mut self.stage {
            Stage::Proving(host) => _ = host.advance(time, out),
            _ if !self.until_retry.is_zero() => {}
            Stage::Offering { door, id, half, .. } => {
                let offer = Handshake::Offer(*id, half.clone());
                out.packets.push(((*door).into(), offer.write()));
            }
            _ => {
                for (number, &door) in (0..).zip(&self.doors) {
                    let knock = Handshake::Knock(number);
                    out.packets.push((door.into(), knock.write()));
                }
            }
        }
        if self.until_retry.is_zero() {
            self.until_retry = RETRY_INTERVAL;
        }
    }

    /// The host may have moved since it was first found.
    fn start_over(&mut self, last_address: SocketAddr, out: &mut Output) {
        if !self.doors.contains(&last_address) {
            self.doors.push(last_address);
        }
        self.suspicion = Failure::HostGone;
        self.grace_left = GRACE;
        self.enter(Stage::Knocking);
        out.reports.push(Report::Lost(HOST));
    }

    fn fail(&mut self, failure: Failure, out: &mut Output) {
        self.stage = Stage::Closed;
        out.reports.push(Report::Failed(failure));
    }
}

impl Endpoint for Guest {
    fn receive(&mut self, route: Route, packet: &[u8], out: &mut Output) {
        match Handshake::read(packet) {
            Some(Handshake::Answer(door, protocol)) => self.hear_answer(door, protocol),
            Some(Handshake::Reply(id, half)) => self.hear_reply(id, &half),
            Some(Handshake::Knock(_) | Handshake::Offer(..)) => {}
            None => self.receive_sealed(route, packet, out),
        }
    }

    fn send(&mut self, packet: Packet) {
        if let Stage::Inside(host) = &mut self.stage {
            host.send(packet.channel, packet.bytes);
        }
    }

    fn dismiss(&mut self, _peer: Peer) {
        self.close();
    }

    fn close(&mut self) {
        match &mut self.stage {
            Stage::Inside(host) => host.close(),
            other => *other = Stage::Closed,
        }
    }

    fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed)
    }

    fn advance(&mut self, time: Duration, out: &mut Output) {
        match &mut self.stage {
            Stage::Closed => {}
            Stage::Inside(host) => match (host.advance(time, out), host.route().remote) {
                (None, _) => {}
                (Some(Hangup::Goodbye), _) => self.fail(Failure::HostGone, out),
                (Some(Hangup::Silence), address) => self.start_over(address, out),
            },
            _ => self.wait_outside(time, out),
        }
    }
}
