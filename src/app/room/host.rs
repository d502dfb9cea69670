//! The host's part in a room: it lets guests in, chooses the game, and starts it.

use std::net::SocketAddr;

use super::message::{Greeting, RoomMessage, Roster, fit_name};
use super::{Invitation, Pick, Role, Room, RoomEvent};
use crate::config::by_number;
use crate::game::Seating;
use crate::netplay::Incoming;
use crate::netplay::link::{Code, Peer, Request, Secret};

pub struct Member {
    peer: Peer,
    /// No two who come to a room have the same. The host's is 1.
    number: usize,
    greeting: Greeting,
}

impl Room {
    pub(super) fn open(&mut self, addresses: Vec<SocketAddr>, code: Code, secret: Secret) {
        if let Role::Host(hosting) = &mut self.role {
            hosting.code = Some(code);
        }
        self.addresses = addresses;
        self.secret = secret;
        self.tell_roster();
    }

    pub fn choose(&mut self, game: Pick) {
        self.game = Some(game);
        self.introduce();
    }

    pub fn start(&mut self, setup: toml::Table) -> Option<Invitation> {
        let (run, seed) = (self.run + 1, self.secret.draw().number());
        let told_seed = (!self.game?.seating.hides_seed).then_some(seed);
        let message = RoomMessage::Start {
            run,
            setup: setup.to_string(),
            seed: told_seed,
        };
        let invitation = self.invite(run, setup, seed)?;
        self.seats = vec![None];
        for index in 0..self.members.len() {
            let member = &mut self.members[index];
            member.greeting.is_ready = false;
            let peer = member.peer;
            self.seats.push(Some(peer));
            self.send(peer, &message);
        }
        self.tell_roster();
        Some(invitation)
    }

    pub(super) fn hear_guest(
        &mut self,
        peer: Peer,
        message: Option<RoomMessage>,
    ) -> Option<RoomEvent> {
        match message {
            Some(RoomMessage::Hello(greeting)) => self.greet(peer, greeting),
            Some(RoomMessage::Run(run, message)) if run == self.run => {
                return Some(RoomEvent::Run(Incoming::Message(
                    self.seat_of(peer)?,
                    message,
                )));
            }
            Some(RoomMessage::Run(..)) => {}
            _ => return self.expel(peer),
        }
        None
    }

    fn greet(&mut self, peer: Peer, greeting: Greeting) {
        let most_guests = self.game.map_or(0, |game| game.seating.most_players - 1);
        match self.members.iter().position(|member| member.peer == peer) {
            Some(index) => self.members[index].greeting = greeting,
            None if greeting.edition != self.greeting.edition => {
                return self.refuse(peer, &RoomMessage::OtherVersion);
            }
            None if self.members.len() >= most_guests => {
                return self.refuse(peer, &RoomMessage::Full);
            }
            None => {
                self.arrivals += 1;
                let number = self.arrivals + 1;
                self.members.push(Member {
                    peer,
                    number,
                    greeting,
                });
            }
        }
        self.tell_roster();
    }

    fn refuse(&mut self, peer: Peer, why: &RoomMessage) {
        self.send(peer, why);
        self.requests.push(Request::Dismiss(peer));
    }

    pub(super) fn expel(&mut self, peer: Peer) -> Option<RoomEvent> {
        self.requests.push(Request::Dismiss(peer));
        self.lose(peer)
    }

    pub(super) fn lose(&mut self, peer: Peer) -> Option<RoomEvent> {
        self.members.retain(|member| member.peer != peer);
        self.round_trips.remove(&peer);
        self.introduce();
        self.vacate(peer)
    }

    pub(super) fn tell_roster(&mut self) {
        let Some(game) = self.game else { return };
        let roster = Roster {
            people: self.people(game.seating),
            own: 0,
            game: game.cabinet.id.to_owned(),
            level: game.level.digit().parse().expect("a level is one digit"),
            is_practice: game.is_practice,
        };
        let peers: Vec<Peer> = self.members.iter().map(|member| member.peer).collect();
        for (own, peer) in (1..).zip(peers) {
            let theirs = Roster {
                own,
                ..roster.clone()
            };
            self.send(peer, &RoomMessage::Roster(theirs));
        }
        self.set_roster(roster);
    }

    fn people(&self, seating: Seating) -> Vec<(String, bool)> {
        let guests = self
            .members
            .iter()
            .map(|member| (member.number, &member.greeting));
        let mut people: Vec<(String, bool)> = Vec::new();
        for (number, greeting) in [(1, &self.greeting)].into_iter().chain(guests) {
            let numbered = (number..).map(by_number);
            let mut names = fit_name(&greeting.name).into_iter().chain(numbered);
            let name = names.find(|name| {
                let goes_with = |(taken, _): &(String, bool)| {
                    taken != name && (seating.can_seat)(&[taken.clone(), name.clone()])
                };
                (seating.can_seat)(std::slice::from_ref(name)) && people.iter().all(goes_with)
            });
            people.extend(name.map(|name| (name, greeting.is_ready)));
        }
        people
    }
}
