//! A room: who is in, what they will play, and the messages of the run under way. The host keeps the
//! roster, and tells its guests.

mod guest;
mod host;
pub(super) mod message;

use std::collections::BTreeMap;
use std::net::SocketAddr;

use self::host::Member;
use self::message::{Greeting, RoomMessage};
pub use self::message::{Roster, fit_name};
use crate::engine::Level;
use crate::game::{Cabinet, Catalog, Seating, Selection};
use crate::netplay::link::{Code, Failure, HOST, Hosting, Packet, Peer, Report, Request, Secret};
use crate::netplay::{Incoming, Outgoing, Party};

/// What the app must act on.
pub enum RoomEvent {
    Start(Box<Invitation>),
    Run(Incoming),
}

pub struct Invitation {
    pub game: Pick,
    pub setup: toml::Table,
    pub seed: u64,
    pub party: Party,
}

/// A game that can be played in a room, and its level.
#[derive(Clone, Copy)]
pub struct Pick {
    pub cabinet: &'static Cabinet,
    pub seating: Seating,
    pub level: Level,
    pub is_practice: bool,
}

impl Pick {
    pub fn of(cabinet: &'static Cabinet, level: Level) -> Option<Self> {
        let seating = cabinet.seating?;
        Some(Self {
            cabinet,
            seating,
            level,
            is_practice: false,
        })
    }

    pub fn selection(self) -> Selection {
        self.seating.selection(self.level, self.is_practice)
    }

    pub fn all(catalog: &'static Catalog) -> Vec<Self> {
        let cabinets = catalog.cabinets.iter();
        cabinets
            .filter_map(|cabinet| Self::of(cabinet, Level::One))
            .collect()
    }
}

pub enum Role {
    Host(Hosting),
    /// At the address as it was typed.
    Guest(String, Code),
}

pub struct Room {
    pub role: Role,
    /// Where the host can be reached, once the room is open.
    pub addresses: Vec<SocketAddr>,
    /// Both are none until a guest has been let in.
    pub roster: Option<Roster>,
    pub game: Option<Pick>,
    pub failure: Option<Failure>,
    catalog: &'static Catalog,
    greeting: Greeting,
    /// The host's guests, in the order that they came.
    members: Vec<Member>,
    arrivals: usize,
    /// Those who have gone since the app last asked.
    leavers: Vec<String>,
    round_trips: BTreeMap<Peer, u32>,
    secret: Secret,
    /// Counts the runs, so that the messages of one never reach the next.
    run: u32,
    /// The other machines in that run, by seat.
    seats: Vec<Option<Peer>>,
    requests: Vec<Request>,
}

impl Room {
    pub fn new(role: Role, game: Option<Pick>, name: &str, catalog: &'static Catalog) -> Self {
        let opening = match &role {
            Role::Host(hosting) => Request::Host(hosting.clone()),
            Role::Guest(address, code) => Request::Join(address.clone(), code.clone()),
        };
        Self {
            role,
            addresses: Vec::new(),
            roster: None,
            game,
            failure: None,
            catalog,
            greeting: Greeting::new(name, catalog),
            members: Vec::new(),
            arrivals: 0,
            leavers: Vec::new(),
            round_trips: BTreeMap::new(),
            secret: Secret::default(),
            run: 0,
            seats: Vec::new(),
            requests: vec![opening],
        }
    }

    pub fn is_hosted_here(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub fn hear(&mut self, report: Report) -> Option<RoomEvent> {
        match report {
            _ if self.failure.is_some() => {}
            Report::Hosting(addresses, code, secret) => self.open(addresses, code, secret),
            Report::Joined(secret) => {
                self.secret = secret;
                self.send(HOST, &RoomMessage::Hello(self.greeting.clone()));
            }
            Report::Message(peer, bytes) if self.is_hosted_here() => {
                return self.hear_guest(peer, RoomMessage::read(&bytes));
            }
            Report::Message(_, bytes) => return self.hear_host(RoomMessage::read(&bytes)),
            Report::RoundTrip(peer, milliseconds) => {
                _ = self.round_trips.insert(peer, milliseconds)
            }
            Report::Addresses(addresses) => self.addresses = addresses,
            Report::Lost(HOST) => return self.fail(Failure::HostGone),
            Report::Gone(peer) | Report::Lost(peer) => return self.lose(peer),
            Report::Failed(failure) => return self.fail(failure),
            Report::Nearby(_) => {}
        }
        None
    }

    /// To the farthest other machine.
    pub fn round_trip_ms(&self) -> Option<u32> {
        self.round_trips.values().copied().max()
    }

    pub fn rename(&mut self, name: &str) {
        if self.greeting.name != name {
            name.clone_into(&mut self.greeting.name);
            self.introduce();
        }
    }

    /// The player has come back from a run's results.
    pub fn be_ready(&mut self) {
        self.greeting.is_ready = true;
        self.introduce();
    }

    fn introduce(&mut self) {
        match self.role {
            _ if self.roster.is_none() => {}
            Role::Host(_) => self.tell_roster(),
            Role::Guest(..) => self.send(HOST, &RoomMessage::Hello(self.greeting.clone())),
        }
    }

    pub fn send_for_run(&mut self, outgoing: Vec<Outgoing>) {
        for item in outgoing {
            match item {
                Outgoing::Message(message) => {
                    let message = RoomMessage::Run(self.run, message);
                    for peer in self.seats.clone().into_iter().flatten() {
                        self.send(peer, &message);
                    }
                }
                Outgoing::Expel(seat) => match (self.seats[seat], &self.role) {
                    (Some(peer), Role::Host(_)) => drop(self.expel(peer)),
                    (Some(_), Role::Guest(..)) => drop(self.fail(Failure::HostGone)),
                    (None, _) => {}
                },
            }
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_leavers(&mut self) -> Vec<String> {
        std::mem::take(&mut self.leavers)
    }

    fn set_roster(&mut self, roster: Roster) {
        let before = self.roster.take().map_or(Vec::new(), |old| old.people);
        if before.len() > roster.people.len() {
            let has_gone = |name: &String| roster.people.iter().all(|(other, _)| other != name);
            let names = before.into_iter().map(|(name, _)| name);
            self.leavers.extend(names.filter(has_gone));
        }
        self.roster = Some(roster);
    }

    /// Whether leaving would send others away.
    pub fn has_guests(&self) -> bool {
        !self.members.is_empty()
    }

    /// Parcels in a row go together, so that they can share a packet.
    fn send(&mut self, to: Peer, message: &RoomMessage) {
        let packet = Packet {
            to,
            channel: message.channel(),
            bytes: message.written(),
        };
        match self.requests.last_mut() {
            Some(Request::Send(packets)) => packets.push(packet),
            _ => self.requests.push(Request::Send(vec![packet])),
        }
    }

    fn fail(&mut self, failure: Failure) -> Option<RoomEvent> {
        self.failure = Some(failure);
        self.roster = None;
        self.round_trips.clear();
        self.requests.push(Request::Close);
        self.vacate(HOST)
    }

    fn seat_of(&self, peer: Peer) -> Option<usize> {
        self.seats.iter().position(|&seated| seated == Some(peer))
    }

    fn vacate(&mut self, peer: Peer) -> Option<RoomEvent> {
        let seat = self.seat_of(peer)?;
        self.seats[seat] = None;
        Some(RoomEvent::Run(Incoming::Gone(seat)))
    }

    /// Everyone on the roster plays, each in the seat of their place on it.
    fn invite(&mut self, run: u32, setup: toml::Table, seed: u64) -> Option<Invitation> {
        let roster = self.roster.as_ref()?;
        self.run = run;
        self.greeting.is_ready = false;
        Some(Invitation {
            game: self.game?,
            setup,
            seed,
            party: Party {
                own: roster.own,
                names: roster.people.iter().map(|(name, _)| name.clone()).collect(),
                round_trip_ms: self.round_trip_ms().unwrap_or(0),
                secret: self.secret.draw(),
            },
        })
    }
}
