//! A guest's part in a room: it follows the host, and leaves one that makes no sense.

use super::message::{RoomMessage, Roster, fit_name};
use super::{Pick, Room, RoomEvent};
use crate::engine::Level;
use crate::netplay::Incoming;
use crate::netplay::link::{Failure, HOST};
use crate::text::toml_text;

impl Room {
    pub(super) fn hear_host(&mut self, message: Option<RoomMessage>) -> Option<RoomEvent> {
        let understood = match message {
            Some(RoomMessage::Full) => return self.fail(Failure::Full),
            Some(RoomMessage::Run(run, message)) => {
                let seat = self.seat_of(HOST).filter(|_| run == self.run)?;
                return Some(RoomEvent::Run(Incoming::Message(seat, message)));
            }
            Some(RoomMessage::Roster(roster)) => self.follow_roster(roster).map(|()| None),
            Some(RoomMessage::Start { run, setup, seed }) => {
                self.follow_start(run, &setup, seed).map(Some)
            }
            Some(RoomMessage::OtherVersion | RoomMessage::Hello(_)) | None => None,
        };
        understood.unwrap_or_else(|| self.fail(Failure::OtherVersion))
    }

    fn follow_roster(&mut self, roster: Roster) -> Option<()> {
        let cabinet = self.catalog.cabinet(&roster.game).ok()?;
        let is_fit = |(name, _): &(String, bool)| fit_name(name).as_ref() == Some(name);
        let is_sound =
            (1..roster.people.len()).contains(&roster.own) && roster.people.iter().all(is_fit);
        self.game = Some(Pick {
            is_practice: roster.is_practice,
            ..Pick::of(cabinet, Level::from_digit(roster.level)?)?
        });
        is_sound.then(|| self.set_roster(roster))
    }

    fn follow_start(&mut self, run: u32, setup: &str, seed: Option<u64>) -> Option<RoomEvent> {
        let invitation =
            self.invite(run, toml_text::parse_table(setup).ok()?, seed.unwrap_or(0))?;
        let players = invitation.party.names.len();
        self.seats = vec![None; players];
        self.seats[0] = Some(HOST);
        let fits = players <= invitation.game.seating.most_players;
        fits.then(|| RoomEvent::Start(Box::new(invitation)))
    }
}
