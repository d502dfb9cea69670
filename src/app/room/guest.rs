//! A guest's part in a room: it follows the host, and leaves one that makes no sense.

use super::letter::{Letter, Roster, fit_name};
use super::{Happening, Pick, Room};
use crate::engine::Level;
use crate::netplay::News;
use crate::netplay::link::{Failure, HOST};
use crate::text::toml_text;

impl Room {
    pub(super) fn hear_host(&mut self, letter: Option<Letter>) -> Option<Happening> {
        let understood = match letter {
            Some(Letter::Full) => return self.fail(Failure::Full),
            Some(Letter::Note(run, note)) => {
                let seat = self.seat_of(HOST).filter(|_| run == self.run)?;
                return Some(Happening::News(News::Note(seat, note)));
            }
            Some(Letter::Roster(roster)) => self.follow_roster(roster).map(|()| None),
            Some(Letter::Start(run, setup, seed)) => self.follow_start(run, &setup, seed).map(Some),
            Some(Letter::OtherVersion | Letter::Hello(_)) | None => None,
        };
        understood.unwrap_or_else(|| self.fail(Failure::OtherVersion))
    }

    fn follow_roster(&mut self, roster: Roster) -> Option<()> {
        let cabinet = self.catalog.cabinet(&roster.game).ok()?;
        let is_fit = |(name, _): &(String, bool)| fit_name(name).as_ref() == Some(name);
        let is_sound =
            (1..roster.people.len()).contains(&roster.own) && roster.people.iter().all(is_fit);
        self.game = Some(Pick::of(cabinet, Level::from_digit(roster.level)?)?);
        is_sound.then(|| self.set_roster(roster))
    }

    fn follow_start(&mut self, run: u32, setup: &str, seed: Option<u64>) -> Option<Happening> {
        let invitation =
            self.invite(run, toml_text::parse_table(setup).ok()?, seed.unwrap_or(0))?;
        let players = invitation.party.names.len();
        self.seats = vec![None; players];
        self.seats[0] = Some(HOST);
        let fits = players <= invitation.game.seating.most_players;
        fits.then(|| Happening::Start(Box::new(invitation)))
    }
}
