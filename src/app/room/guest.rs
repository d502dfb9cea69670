//! What every machine in a room does: it follows the host, and leaves one that makes no sense.

use super::message::{GuestMessage, HostMessage, Refusal, Roster, RunKey, Start};
use super::talk::{Line, SafeText};
use super::{Pick, Room, RoomEvent};
use crate::engine::TICKS_PER_SECOND;
use crate::engine::recording::RunId;
use crate::netplay::link::{Failure, MOST_PEOPLE, Request};
use crate::netplay::{Incoming, Party, Place, PlayerMessage, RefereeMessage, Ticket, TicketRun};
use crate::text::toml_text;

const MOST_LINES: usize = 40;
const CHEER_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;

/// To play in a run, or to watch it.
pub struct Invitation {
    pub key: RunKey,
    pub game: Pick,
    pub setup: toml::Table,
    pub seed: u64,
    pub party: Party,
    pub place: Place,
    pub history: Vec<RefereeMessage>,
}

fn texts(names: &[SafeText]) -> Vec<String> {
    names.iter().map(|name| name.to_string()).collect()
}

impl Room {
    /// None is a message that could not be read.
    pub(super) fn hear_host(&mut self, message: Option<HostMessage>) {
        let understood = message.and_then(|message| {
            match message {
                HostMessage::Refused(refusal) => self.fail(match refusal {
                    Refusal::Full => Failure::Full,
                    Refusal::OtherVersion => Failure::OtherVersion,
                    Refusal::Removed => Failure::Removed,
                    Refusal::Replaced => Failure::Replaced,
                }),
                HostMessage::Welcome(kept) => self.be_welcome(kept),
                HostMessage::Roster(roster) => return self.follow_roster(roster),
                HostMessage::Line(line) => self.hear_line(line),
                HostMessage::Start(start) => return self.follow_start(*start),
                HostMessage::Run(key, message) => self.hear_referee(key, message),
            }
            Some(())
        });
        if understood.is_none() {
            self.fail(Failure::OtherVersion);
        }
    }

    fn be_welcome(&mut self, kept: Option<RunKey>) {
        self.is_ticket_due = true;
        if kept != self.own_run().map(|run| run.key) {
            self.lose_seat();
        }
    }

    fn follow_roster(&mut self, roster: Roster) -> Option<()> {
        let game = Pick::read(&roster.choice, self.catalog)?;
        if roster.own >= roster.people.len() || roster.people.len() > MOST_PEOPLE {
            return None;
        }
        let before = self
            .roster
            .as_ref()
            .map_or(&[][..], |before| &before.players);
        if !before.is_empty() && !roster.players.is_empty() && before != roster.players {
            let names = Incoming::Names(texts(&roster.players));
            self.events.push_back(RoomEvent::Run(names));
        }
        (self.game, self.roster) = (Some(game), Some(roster));
        Some(())
    }

    fn hear_line(&mut self, line: Line) {
        self.events.push_back(RoomEvent::Heard(line.clone()));
        if let Line::Cheered(..) = line {
            self.cheer = Some((line, CHEER_TICKS));
            return;
        }
        if self.talk.len() == MOST_LINES {
            self.talk.pop_front();
        }
        self.talk.push_back(line);
    }

    fn own_run(&self) -> Option<&TicketRun> {
        self.ticket.as_ref()?.run.as_ref()
    }

    fn follow_start(&mut self, start: Start) -> Option<()> {
        let (key, game) = (start.key, Pick::read(&start.choice, self.catalog)?);
        let (own, followed) = match start.place {
            Place::Seat(seat) => (Some(seat), seat),
            Place::Watching(run) => (None, run),
        };
        if followed >= start.names.len() || start.names.len() > game.seating.most_players {
            return None;
        }
        let has_ended = start
            .history
            .iter()
            .any(|told| matches!(told, RefereeMessage::End(_)));
        let known = self.own_run().filter(|run| run.key == key);
        if own.is_some() && known.map_or(has_ended, |run| run.is_finished) {
            // The player is done with it, but the referee may not have heard.
            self.send(GuestMessage::Run(key, PlayerMessage::Leave(None)));
            self.watch(None);
            return Some(());
        }
        let invitation = Invitation {
            key,
            game,
            setup: toml_text::parse_table(&start.setup).ok()?,
            seed: start.seed.map_or(0, |seed| seed.0),
            party: Party {
                own,
                names: texts(&start.names),
                round_trip_ms: self.round_trip_ms().unwrap_or(0),
                secret: self.secret.draw(),
                lasting_secret: self.ticket.as_ref()?.secret,
            },
            place: start.place,
            history: start.history,
        };
        self.following = Some(key);
        self.events
            .push_back(RoomEvent::Start(Box::new(invitation)));
        Some(())
    }

    /// Whether the player is already in that run, whose screen is only being built again.
    pub fn has_seat_in(&self, key: RunKey) -> bool {
        self.own_run()
            .is_some_and(|run| run.key == key && !run.is_finished)
    }

    /// Returns the id that the run has here, which is `new` unless it has one already.
    pub fn sit_down(&mut self, key: RunKey, new: RunId) -> RunId {
        let known = self.own_run().filter(|run| run.key == key);
        let id = known.map_or(new, |run| run.id.clone());
        if let Some(ticket) = &mut self.ticket {
            ticket.run = Some(TicketRun {
                key,
                id: id.clone(),
                is_finished: false,
            });
        }
        self.is_ticket_due = true;
        id
    }

    fn hear_referee(&mut self, key: RunKey, message: RefereeMessage) {
        if self.following != Some(key) {
            return;
        }
        if let RefereeMessage::Scores(scores) = &message {
            self.events.push_back(RoomEvent::Scores(scores.clone()));
        }
        self.events
            .push_back(RoomEvent::Run(Incoming::Message(message)));
    }

    pub(super) fn lose_host(&mut self) {
        (self.is_cut_off, self.following) = (true, None);
        self.round_trips.clear();
        self.events.push_back(RoomEvent::Run(Incoming::Lost));
    }

    fn lose_seat(&mut self) {
        self.events.push_back(RoomEvent::Run(Incoming::CutOff));
        if self.own_run().is_some_and(|run| !run.is_finished) {
            self.finish_run();
            self.events.push_back(RoomEvent::SeatLost);
        }
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        if self.roster.is_some() {
            self.lose_seat();
            self.give_up_ticket();
        }
        self.roster = None;
        (self.failure, self.is_cut_off, self.following) = (Some(failure), false, None);
        self.round_trips.clear();
        self.requests.push(Request::Close);
    }

    /// Without a word, so that the player's place is kept.
    pub fn vanish(&mut self) {
        self.is_ticket_due |= self.roster.is_some();
        self.requests.push(Request::Vanish);
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.ticket.as_ref()
    }
}
