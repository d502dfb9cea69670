//! Machines joined by a link in memory, which delays, loses and damages packets as it is told.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use rand::RngExt;

use crate::engine::TICKS_PER_SECOND;
use crate::engine::random::{self, Random};
use crate::net::guest::Guest;
use crate::net::host::Host;
use crate::net::{Endpoint, Output};
use crate::netplay::link::{Code, DEFAULT_PORT, Report, Request, Secret};

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// What IPv4 and UDP add to each packet.
const HEADER_BYTES: usize = 28;

/// One way.
#[derive(Clone, Copy)]
pub struct Weather {
    delay_ms: u64,
    jitter_ms: u64,
    loss: f64,
    damage: f64,
}

pub const CLEAR: Weather = Weather {
    delay_ms: 0,
    jitter_ms: 0,
    loss: 0.0,
    damage: 0.0,
};
pub const POOR: Weather = Weather {
    delay_ms: 50,
    jitter_ms: 15,
    loss: 0.05,
    damage: 0.0,
};
pub const AWFUL: Weather = Weather {
    delay_ms: 150,
    jitter_ms: 30,
    loss: 0.1,
    damage: 0.03,
};
pub const OUTAGE: Weather = Weather { loss: 1.0, ..CLEAR };

impl Weather {
    pub fn round_trip_ms(self) -> u32 {
        2 * self.delay_ms as u32
    }
}

pub struct Internet {
    pub weather: Weather,
    pub machines: Vec<Machine>,
    under_way: Vec<Packet>,
    clock: Duration,
    random: Random,
}

pub struct Machine {
    pub address: SocketAddr,
    /// Its own, in place of everyone's.
    pub weather: Option<Weather>,
    pub end: Option<Box<dyn Endpoint>>,
    pub reports: Vec<Report>,
    pub bytes_sent: usize,
}

struct Packet {
    due: Duration,
    from: SocketAddr,
    to: SocketAddr,
    bytes: Vec<u8>,
}

/// From the range that is kept for examples.
pub fn address_of(machine: usize) -> SocketAddr {
    (Ipv4Addr::new(192, 0, 2, machine as u8 + 1), DEFAULT_PORT).into()
}

impl Internet {
    pub fn new(machines: usize, weather: Weather, seed: u64) -> Self {
        let machine = |index| Machine {
            address: address_of(index),
            weather: None,
            end: None,
            reports: Vec::new(),
            bytes_sent: 0,
        };
        Self {
            weather,
            machines: (0..machines).map(machine).collect(),
            under_way: Vec::new(),
            clock: Duration::ZERO,
            random: random::seeded(seed),
        }
    }

    pub fn ask(&mut self, index: usize, request: Request) {
        let machine = &mut self.machines[index];
        match (request, &mut machine.end) {
            (Request::Host(hosting), end) => {
                let [for_code, secret] = self.random.random::<[_; 2]>().map(Secret);
                let code = hosting.code.unwrap_or(Code::new(for_code));
                *end = Some(Box::new(Host::new(code.clone())));
                machine
                    .reports
                    .push(Report::Hosting(vec![address_of(index)], code, secret));
            }
            (Request::Join(typed, code), end) => {
                *end = Some(Box::new(Guest::new(
                    &typed,
                    vec![typed.parse().unwrap()],
                    code,
                )));
            }
            (Request::Send(packets), Some(end)) => {
                packets.into_iter().for_each(|packet| end.send(packet))
            }
            (Request::Dismiss(peer), Some(end)) => end.dismiss(peer),
            (Request::Close, Some(end)) => end.close(),
            (Request::Vanish, end) => *end = None,
            (Request::Search, _) | (_, None) => {}
        }
    }

    pub fn tick(&mut self) {
        self.clock += TICK;
        self.under_way.sort_by_key(|packet| packet.due);
        for index in 0..self.machines.len() {
            let (own, mut out) = (self.machines[index].address, Output::default());
            let is_due = |packet: &mut Packet| packet.to == own && packet.due <= self.clock;
            let arrived: Vec<Packet> = self.under_way.extract_if(.., is_due).collect();
            let machine = &mut self.machines[index];
            let Some(end) = machine.end.as_mut().filter(|end| !end.is_closed()) else {
                continue;
            };
            end.advance(TICK, &mut out);
            for packet in arrived {
                end.receive(packet.from.into(), &packet.bytes, &mut out);
            }
            end.advance(Duration::ZERO, &mut out);
            machine.reports.extend(out.reports);
            for (route, bytes) in out.packets {
                self.send(index, route.remote, bytes);
            }
        }
    }

    pub fn send(&mut self, from: usize, to: SocketAddr, mut bytes: Vec<u8>) {
        let receiver = self.machines.iter().find(|machine| machine.address == to);
        let weather = receiver
            .and_then(|receiver| receiver.weather)
            .or(self.machines[from].weather);
        let (weather, random) = (weather.unwrap_or(self.weather), &mut self.random);
        self.machines[from].bytes_sent += bytes.len() + HEADER_BYTES;
        if random.random_bool(weather.damage) {
            let index = random.random_range(0..bytes.len());
            bytes[index] ^= random.random_range(1..=u8::MAX);
        }
        let jitter = random.random_range(0..=2 * weather.jitter_ms);
        let delay = Duration::from_millis(weather.delay_ms + jitter - weather.jitter_ms);
        if !random.random_bool(weather.loss) {
            self.under_way.push(Packet {
                due: self.clock + delay,
                from: self.machines[from].address,
                to,
                bytes,
            });
        }
    }

    pub fn take_reports(&mut self, machine: usize) -> Vec<Report> {
        std::mem::take(&mut self.machines[machine].reports)
    }
}
