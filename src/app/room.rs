//! A room as one machine has it: the connection, the roster, the talk, and the messages of the run
//! under way. On the host's machine it also holds the [`Host`], and is that one's guest.

mod evening;
mod guest;
mod host;
pub(super) mod message;
mod pick;
pub(super) mod talk;

use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, SocketAddr};

pub use self::guest::Invitation;
pub use self::host::Host;
use self::host::Order;
use self::message::{Greeting, GuestMessage, RunKey};
pub use self::message::{Roster, fit_name};
pub use self::pick::Pick;
use self::talk::{Allowance, Cheer, Line, SafeText};
use crate::config::Config;
use crate::game::Catalog;
use crate::netplay::link::{Code, Failure, HOST, Hosting, Packet, Peer, Report, Request, Secret};
use crate::netplay::{Incoming, PlayerMessage, Ticket};
use crate::ui::interface::LiveScore;

/// A ticket's age tells whether its place is still kept. One such report comes each second.
const ROUND_TRIPS_A_TICKET: u32 = 10;

/// What the app must act on.
pub enum RoomEvent {
    Start(Box<Invitation>),
    Run(Incoming),
    Scores(Vec<LiveScore>),
    Heard(Line),
    /// The run that this machine was in is over for it, and can be filed.
    SeatLost,
}

#[derive(Clone)]
pub enum Role {
    Host(Hosting),
    /// At the address as it was typed.
    Guest(String, Code),
}

impl Role {
    pub fn host(bind: Option<IpAddr>, port: u16, name: String) -> Self {
        Self::Host(Hosting {
            bind,
            port,
            code: None,
            name,
        })
    }

    /// The way back into the ticket's room.
    pub fn of(ticket: &Ticket, name: &str) -> Option<Self> {
        let code = ticket.code.clone();
        Some(match &ticket.address {
            Some(address) => Self::Guest(address.clone(), code),
            None => Self::Host(Hosting {
                bind: ticket.bind,
                port: ticket.port?,
                code: Some(code),
                name: name.to_owned(),
            }),
        })
    }

    /// Whether the ticket is for the room that is meant. A host's serves only after a crash.
    fn fits(&self, ticket: &Ticket) -> bool {
        let is_same = |code: &Code| code.reading() == ticket.code.reading();
        match self {
            Self::Guest(_, code) => ticket.address.is_some() && is_same(code),
            Self::Host(hosting) => {
                let has_port = hosting.port == 0 || Some(hosting.port) == ticket.port;
                ticket.room.is_some() && has_port && hosting.code.as_ref().is_none_or(is_same)
            }
        }
    }
}

pub struct Room {
    pub role: Role,
    /// Where the host can be reached, once the room is open.
    pub addresses: Vec<SocketAddr>,
    /// Both are none until the player has been let in.
    pub roster: Option<Roster>,
    pub game: Option<Pick>,
    pub failure: Option<Failure>,
    /// The connection is lost, and is being made again.
    pub is_cut_off: bool,
    /// The oldest first.
    pub talk: VecDeque<Line>,
    /// The latest, with the ticks for which it still shows.
    cheer: Option<(Line, u32)>,
    catalog: &'static Catalog,
    host: Option<Host>,
    name: String,
    is_ready: bool,
    sits_out: bool,
    allowance: Allowance,
    ticket: Option<Ticket>,
    is_ticket_due: bool,
    round_trips: BTreeMap<Peer, u32>,
    round_trips_heard: u32,
    secret: Secret,
    /// The run whose messages this machine's screen has had, every one.
    following: Option<RunKey>,
    events: VecDeque<RoomEvent>,
    requests: Vec<Request>,
}

impl Room {
    /// With the one of the tickets that fits, the player is back where they were.
    pub fn new(
        mut role: Role,
        game: Option<Pick>,
        tickets: &[Ticket],
        catalog: &'static Catalog,
        defaults: &Config,
    ) -> Self {
        let mut ticket = tickets.iter().find(|ticket| role.fits(ticket)).cloned();
        let saved = ticket.as_mut().and_then(|ticket| ticket.room.take());
        let restored = saved.and_then(|saved| Host::restore(saved, catalog, defaults));
        let (opening, host) = match &mut role {
            Role::Guest(address, code) => (Request::Join(address.clone(), code.clone()), None),
            Role::Host(hosting) => {
                if let Some(ticket) = &ticket {
                    hosting.code = Some(ticket.code.clone());
                    hosting.port = ticket.port.unwrap_or(hosting.port);
                }
                // A game of rivals is the likeliest reason to open a room.
                let usual = || {
                    Pick::all(catalog)
                        .into_iter()
                        .min_by_key(|game| game.cabinet.ladder().is_none())
                };
                let game = game.or_else(usual);
                let new = || game.map(|game| Host::new(game, catalog, defaults));
                (Request::Host(hosting.clone()), restored.or_else(new))
            }
        };
        Self {
            role,
            addresses: Vec::new(),
            roster: None,
            game,
            failure: None,
            is_cut_off: false,
            talk: VecDeque::new(),
            cheer: None,
            catalog,
            host,
            name: String::new(),
            is_ready: true,
            sits_out: false,
            allowance: Allowance::default(),
            ticket,
            is_ticket_due: false,
            round_trips: BTreeMap::new(),
            round_trips_heard: 0,
            secret: Secret::default(),
            following: None,
            events: VecDeque::new(),
            requests: vec![opening],
        }
    }

    pub fn is_hosted_here(&self) -> bool {
        self.host.is_some()
    }

    /// A lost connection can be tried again.
    pub fn can_be_reentered(&self) -> bool {
        !matches!(self.failure, Some(Failure::Removed))
    }

    pub fn is_under_way(&self) -> bool {
        self.roster
            .as_ref()
            .is_some_and(|roster| !roster.players.is_empty())
    }

    /// Whether leaving would send others away.
    pub fn has_guests(&self) -> bool {
        self.is_hosted_here()
            && self
                .roster
                .as_ref()
                .is_some_and(|roster| roster.people.len() > 1)
    }

    /// To the host, or for the host to the farthest guest.
    pub fn round_trip_ms(&self) -> Option<u32> {
        self.round_trips.values().copied().max()
    }

    pub fn hear(&mut self, report: Report) {
        match report {
            _ if self.failure.is_some() => {}
            Report::Hosting(addresses, code, secret) => {
                if let (Role::Host(hosting), Some(first)) = (&mut self.role, addresses.first()) {
                    (hosting.code, hosting.port) = (Some(code), first.port());
                }
                self.addresses = addresses;
                self.come_in(secret);
            }
            Report::Addresses(addresses) => self.addresses = addresses,
            Report::Joined(secret) => self.come_in(secret),
            Report::Message(peer, bytes) if self.is_hosted_here() => {
                self.as_host(|host| host.hear(peer, message::read(&bytes)))
            }
            Report::Message(_, bytes) => self.hear_host(message::read(&bytes)),
            Report::RoundTrip(peer, milliseconds) => {
                self.round_trips.insert(peer, milliseconds);
                self.round_trips_heard += 1;
                self.is_ticket_due |= self.round_trips_heard.is_multiple_of(ROUND_TRIPS_A_TICKET);
            }
            Report::Lost(HOST) => self.lose_host(),
            Report::Lost(peer) => {
                self.round_trips.remove(&peer);
                self.as_host(|host| host.miss(peer));
            }
            Report::Gone(peer) => {
                self.round_trips.remove(&peer);
                self.as_host(|host| host.lose(peer));
            }
            Report::Failed(failure) => self.fail(failure),
            Report::Nearby(_) => {}
        }
    }

    fn come_in(&mut self, mut secret: Secret) {
        let (code, address, hosting) = match &self.role {
            Role::Guest(address, code) => (Some(code), Some(address.clone()), None),
            Role::Host(hosting) => (hosting.code.as_ref(), None, Some(hosting)),
        };
        let before = self.ticket.take();
        self.ticket = code.map(|code| Ticket {
            secret: before
                .as_ref()
                .map_or(secret.draw(), |before| before.secret),
            code: code.clone(),
            address,
            bind: hosting.and_then(|hosting| hosting.bind),
            port: hosting.map(|hosting| hosting.port),
            is_in: true,
            run: before.and_then(|before| before.run),
            room: None,
        });
        (self.secret, self.is_cut_off) = (secret, false);
        self.greet();
    }

    fn greet(&mut self) {
        if let Some(ticket) = self.ticket.as_ref().filter(|ticket| ticket.is_in) {
            self.send(GuestMessage::Hello(Greeting {
                edition: message::edition(self.catalog),
                player: ticket.player(),
                name: self.name.clone(),
                is_ready: self.is_ready,
                sits_out: self.sits_out,
            }));
        }
    }

    fn greet_again(&mut self) {
        if self.roster.is_some() {
            self.greet();
        }
    }

    pub fn rename(&mut self, name: &str) {
        if self.name != name {
            name.clone_into(&mut self.name);
            self.greet_again();
        }
    }

    /// Whether the player is neither in a run nor at its results.
    pub fn set_ready(&mut self, is_ready: bool) {
        if std::mem::replace(&mut self.is_ready, is_ready) != is_ready {
            self.greet_again();
        }
    }

    pub fn sits_out(&self) -> bool {
        self.sits_out
    }

    pub fn toggle_sitting_out(&mut self) {
        self.sits_out ^= true;
        self.greet_again();
    }

    /// Returns whether it has been sent, which it is not if the player has said too much.
    pub fn say(&mut self, text: SafeText) -> bool {
        let may_speak = !self.is_cut_off && self.allowance.spend();
        if may_speak {
            self.send(GuestMessage::Say(text));
        }
        may_speak
    }

    pub fn cheer(&mut self, cheer: Cheer) {
        if self.roster.is_some() && self.allowance.spend() {
            self.send(GuestMessage::Cheer(cheer));
        }
    }

    pub fn latest_cheer(&self) -> Option<&Line> {
        self.cheer.as_ref().map(|(line, _)| line)
    }

    /// The run of that number, or else the best.
    pub fn watch(&mut self, run: Option<usize>) {
        self.send(GuestMessage::Watch(run));
    }

    pub fn stop_watching(&mut self) {
        self.send(GuestMessage::StopWatching);
    }

    pub fn send_for_run(&mut self, messages: Vec<PlayerMessage>) {
        for message in messages {
            if let Some(key) = self.following {
                self.send(GuestMessage::Run(key, message));
            }
        }
    }

    /// The player's own run has been saved as ended.
    pub fn finish_run(&mut self) {
        self.ticket.iter_mut().for_each(Ticket::finish_run);
        self.is_ticket_due = true;
    }

    /// None if the game cannot be played so.
    pub fn start(&mut self, setup: toml::Table) -> Option<()> {
        let (mut secret, mut started) = (self.secret.draw(), None);
        self.as_host(|host| started = host.start(setup, &mut secret));
        started
    }

    pub fn needs_ticks(&self) -> bool {
        self.cheer.is_some()
            || !self.allowance.is_whole()
            || self.host.as_ref().is_some_and(Host::needs_ticks)
    }

    pub fn tick(&mut self) {
        self.allowance.tick();
        self.cheer.take_if(|(_, ticks_left)| {
            *ticks_left -= 1;
            *ticks_left == 0
        });
        self.as_host(Host::tick);
    }

    /// A host's leaving ends the run for everyone, with the same result.
    pub fn leave(&mut self) {
        self.as_host(Host::stop);
        self.give_up_ticket();
        self.requests.push(Request::Close);
    }

    /// Someone who was never let in keeps their ticket as it was, to try again.
    fn give_up_ticket(&mut self) {
        if let Some(ticket) = self.ticket.as_mut().filter(|_| self.roster.is_some()) {
            ticket.leave();
            self.is_ticket_due = true;
        }
    }

    /// Does nothing on a guest's machine.
    pub fn as_host(&mut self, act: impl FnOnce(&mut Host)) {
        let Some(host) = self.host.as_mut().filter(|_| self.failure.is_none()) else {
            return;
        };
        act(host);
        for order in host.take_orders() {
            match order {
                Order::Send(HOST, message) => self.hear_host(Some(message)),
                Order::Send(peer, message) => self.post(message.packet(peer)),
                Order::Dismiss(peer) => self.requests.push(Request::Dismiss(peer)),
            }
        }
    }

    fn send(&mut self, message: GuestMessage) {
        match self.host {
            Some(_) => self.as_host(|host| host.hear(HOST, Some(message))),
            None if self.is_cut_off || self.failure.is_some() => {}
            None => self.post(message.packet(HOST)),
        }
    }

    /// Messages in a row go together, so that they can share a packet.
    fn post(&mut self, packet: Packet) {
        match self.requests.last_mut() {
            Some(Request::Send(packets)) => packets.push(packet),
            _ => self.requests.push(Request::Send(vec![packet])),
        }
    }

    pub fn next_event(&mut self) -> Option<RoomEvent> {
        self.events.pop_front()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// If it should be written now.
    pub fn take_ticket(&mut self) -> Option<Ticket> {
        let has_news = self.host.as_ref().is_some_and(Host::needs_saving);
        let is_due = std::mem::take(&mut self.is_ticket_due) || has_news;
        let ticket = self.ticket.as_ref().filter(|_| is_due)?;
        Some(Ticket {
            room: self
                .host
                .as_mut()
                .and_then(Host::save)
                .filter(|_| ticket.is_in),
            ..ticket.clone()
        })
    }
}
