//! The guest's end: it finds which of the host's addresses answers, and shows the code there.

use std::net::SocketAddr;
use std::time::Duration;

use renetcode::{ClientAuthentication, ConnectToken, DisconnectReason, NetcodeClient};

use super::connection::Connection;
use super::knock::Knock;
use super::{Endpoint, NOMINAL_ADDRESS, Output, TIMEOUT_SECONDS, has_sound_prefix, new_secret};
use crate::netplay::link::{Code, Failure, HOST, PROTOCOL, Packet, Peer, Report};

/// For an answer, and then again for being let in.
const PATIENCE: Duration = Duration::from_secs(4);
const KNOCK_INTERVAL: Duration = Duration::from_millis(250);
/// Two machines' clocks need not agree, so a pass never runs out.
const PASS_SECONDS: u64 = u32::MAX as u64;

pub struct Guest {
    doors: Vec<SocketAddr>,
    /// The one that answered.
    host: Option<SocketAddr>,
    pass: NetcodeClient,
    stage: Stage,
}

enum Stage {
    Outside {
        time_left: Duration,
        until_knock: Duration,
        /// Why it has failed, if time runs out now.
        suspicion: Failure,
    },
    Inside(Box<Connection>),
    Closed,
}

impl Guest {
    /// `typed` is what the player called these addresses.
    pub fn new(typed: &str, doors: Vec<SocketAddr>, code: &Code) -> Self {
        let connect_token = ConnectToken::generate(
            Duration::ZERO,
            PROTOCOL,
            PASS_SECONDS,
            new_secret().number(),
            TIMEOUT_SECONDS,
            vec![NOMINAL_ADDRESS],
            None,
            &code.key(),
        )
        .expect("it has one address");
        let authentication = ClientAuthentication::Secure { connect_token };
        Self {
            doors,
            host: None,
            pass: NetcodeClient::new(Duration::ZERO, authentication).expect("its pass is made"),
            stage: Stage::Outside {
                time_left: PATIENCE,
                until_knock: Duration::ZERO,
                suspicion: Failure::NobodyThere(typed.to_owned()),
            },
        }
    }

    /// An answer can be damaged on its way, so one with this protocol outweighs any without.
    fn hear_answer(&mut self, knock: Knock) {
        let (
            Stage::Outside {
                time_left,
                suspicion,
                ..
            },
            Some(&door),
        ) = (&mut self.stage, self.doors.get(usize::from(knock.door)))
        else {
            return;
        };
        if self.host.is_some() {
            return;
        }
        if knock.protocol == PROTOCOL {
            self.host = Some(door);
            *time_left = PATIENCE;
            *suspicion = Failure::WrongCode;
        } else {
            *suspicion = Failure::OtherVersion;
        }
    }

    fn wait_outside(&mut self, time: Duration, out: &mut Output) -> Option<Failure> {
        let Stage::Outside {
            time_left,
            until_knock,
            suspicion,
        } = &mut self.stage
        else {
            return None;
        };
        *time_left = time_left.saturating_sub(time);
        *until_knock = until_knock.saturating_sub(time);
        if self.host.is_none() && until_knock.is_zero() {
            *until_knock = KNOCK_INTERVAL;
            let knocks = (0..).map(Knock::at);
            out.packets.extend(self.doors.iter().copied().zip(knocks));
        }
        time_left.is_zero().then(|| suspicion.clone())
    }

    fn talk(&mut self, host: SocketAddr, time: Duration, out: &mut Output) -> Option<Failure> {
        if let Some((packet, _)) = self.pass.update(time) {
            out.packets.push((host, packet.to_vec()));
        }
        if let Stage::Inside(connection) = &mut self.stage {
            for payload in connection.advance(time) {
                let sealed = self.pass.generate_payload_packet(&payload);
                out.packets
                    .extend(sealed.map(|(_, packet)| (host, packet.to_vec())));
            }
            if connection.is_done()
                && let Ok((_, packet)) = self.pass.disconnect()
            {
                out.say_goodbye(host, packet);
            }
        }
        Some(match self.pass.disconnect_reason()? {
            DisconnectReason::ConnectionDenied => Failure::Full,
            _ => Failure::HostGone,
        })
    }
}

impl Endpoint for Guest {
    fn receive(&mut self, _from: SocketAddr, packet: &mut [u8], out: &mut Output) {
        if let Some(knock) = Knock::answered(packet) {
            return self.hear_answer(knock);
        }
        if !has_sound_prefix(packet) {
            return;
        }
        match (self.pass.process_packet(packet), &mut self.stage) {
            (Some(payload), Stage::Inside(host)) => host.receive(payload, &mut out.reports),
            (_, Stage::Outside { .. }) if self.pass.is_connected() => {
                self.stage = Stage::Inside(Box::new(Connection::new(HOST)));
                out.reports.push(Report::Joined(new_secret()));
            }
            _ => {}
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
        if self.is_closed() {
            return;
        }
        let failure = self
            .wait_outside(time, out)
            .or_else(|| self.talk(self.host?, time, out));
        if let Some(failure) = failure {
            self.stage = Stage::Closed;
            out.reports.push(Report::Failed(failure));
        }
    }
}
