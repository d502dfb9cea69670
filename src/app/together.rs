//! Where the room meets the rest of the app: runs to play or watch, their messages, and the tally.

use super::room::talk::{Cheer, Line};
use super::room::{Invitation, Pick, Role, Room, RoomEvent};
use super::screens::room::RoomScreen;
use super::watch::Watch;
use super::{App, Context, Screen, Task, Transition};
use crate::config::is_nameless;
use crate::engine::recording::{Header, IdAndSeed, RoomSeats};
use crate::engine::{Ending, Standing};
use crate::input::{Key, Stroke};
use crate::netplay::link::Report;
use crate::netplay::{Place, RefereeMessage};
use crate::store::{Lifetime, Request};
use crate::text::msg;
use crate::ui::interface::Company;
use crate::ui::sound::Cue;
use crate::ui::widgets::footer::Hint;

impl App {
    pub(super) fn hear_network(&mut self, report: Report) {
        match (report, &mut self.context.room) {
            (Report::Nearby(rooms), _) => self.context.nearby = rooms,
            (report, Some(room)) => room.hear(report),
            (_, None) => {}
        }
    }

    /// The room goes on whatever covers it.
    pub(super) fn tick_room(&mut self) {
        let context = &mut self.context;
        context.room.iter_mut().for_each(Room::tick);
        let Some(watch) = &mut context.watch else {
            return;
        };
        let sounds = watch.tick(&context.interface);
        if context.watch.take_if(|watch| watch.is_done()).is_some() {
            match context.room.as_mut().filter(|room| room.is_under_way()) {
                Some(room) => room.watch(None),
                None => _ = context.stop_watching(),
            }
        }
        context.play(sounds);
    }

    /// Trades messages between the run and the room, until neither has any.
    pub(super) fn follow_room(&mut self) {
        while let Some(room) = &mut self.context.room {
            room.rename(&self.context.config.player.name.get().unwrap_or_default());
            if let Some(run) = &mut self.run {
                room.send_for_run(run.take_outgoing());
            }
            let Some(event) = room.next_event() else {
                break;
            };
            let next = self.hear_room(event);
            self.follow(next);
        }
    }

    fn hear_room(&mut self, event: RoomEvent) -> Option<Transition> {
        match (event, &mut self.run, &mut self.context.watch) {
            (RoomEvent::Start(invitation), ..) => return self.accept(*invitation),
            (RoomEvent::Run(incoming), Some(run), _) => {
                return run.hear(incoming, &mut self.context);
            }
            (RoomEvent::Run(incoming), None, Some(watch)) => watch.session.hear(incoming),
            (RoomEvent::Scores(scores), ..) => self.context.interface.company.scores = scores,
            (RoomEvent::Heard(line), ..) => self.mention(&line),
            (RoomEvent::SeatLost, None, _) => {
                self.context.send_for_room();
                self.context.ask(Request::Refresh);
            }
            (RoomEvent::Run(_) | RoomEvent::SeatLost, ..) => {}
        }
        None
    }

    /// A player is not disturbed by chat, and the room's own screen shows it anyway.
    fn mention(&mut self, line: &Line) {
        let is_in_view = self.is_at_room_screen() && self.context.watch.is_none();
        let is_wanted = match line {
            Line::Said(..) => self.run.is_none(),
            Line::Came(_) | Line::Left(_) | Line::Removed(_) => true,
            _ => false,
        };
        if is_wanted && !is_in_view {
            self.context.notices.mention(line.words());
        }
        if line.speaker().is_some() && self.run.is_none() {
            self.context.sounds.play(Cue::Chime);
        }
    }

    fn is_at_room_screen(&self) -> bool {
        let lowest = self.above.first();
        lowest.is_some_and(|screen| screen.name() == RoomScreen::default().name())
    }

    /// The run is played by the host's settings, and judged by this machine's defaults.
    fn accept(&mut self, invitation: Invitation) -> Option<Transition> {
        let Invitation {
            key,
            game,
            setup,
            seed,
            party,
            place,
            history,
        } = invitation;
        if party.own.is_some() && self.context.room.as_ref()?.has_seat_in(key) {
            self.run = None;
        } else if let Some(run) = self.run.take() {
            run.abandon(&mut self.context);
        }
        let mut id = self.context.draw_id_and_seed().id;
        if let Some(room) = self.context.room.as_mut() {
            room.set_ready(party.own.is_none());
            if party.own.is_some() {
                id = room.sit_down(key, id);
            }
        }
        let launch = game.with_setup(setup);
        let header = Header {
            unranked: !game.seating.is_ranked(),
            room: party.own.map(|seat| RoomSeats {
                seat,
                names: party.names.clone(),
            }),
            ..launch.header(&self.context.defaults, IdAndSeed { id, seed })
        };
        self.context.interface.company = company(&party.names, place, &history);
        self.context.watch = None;
        let Some(session) = game.cabinet.game.open_together(&header, party, history) else {
            self.context.warn(msg!(link.other_version));
            return Some(Transition::Lobby);
        };
        if let Place::Seat(_) = place {
            return Some(Transition::Start(launch.scoreboard, session));
        }
        self.context.watch = Some(Watch::new(game.cabinet, session, &self.context.interface));
        if self.is_at_room_screen() {
            return None;
        }
        self.above.clear();
        Transition::open(RoomScreen::default())
    }
}

fn company(names: &[String], place: Place, history: &[RefereeMessage]) -> Company {
    let (own, watched) = match place {
        Place::Seat(seat) => (Some(seat), None),
        Place::Watching(run) => (None, Some(run)),
    };
    let scores = history.iter().find_map(|message| match message {
        RefereeMessage::Scores(scores) => Some(scores.clone()),
        _ => None,
    });
    Company {
        own,
        names: names.to_vec(),
        watched,
        scores: scores.unwrap_or_default(),
    }
}

impl Context {
    pub(super) fn enter_room(&mut self, role: Role, game: Option<Pick>) {
        self.leave_room();
        let tickets = &self.library.tickets;
        self.room = Some(Room::new(role, game, tickets, self.catalog, &self.defaults));
    }

    /// Into a room that may still be keeping the player's place.
    pub(super) fn way_back(&self) -> Option<Role> {
        let ticket = self.library.tickets.first().filter(|ticket| ticket.is_in)?;
        Role::of(ticket, &self.config.player.name.get().unwrap_or_default())
    }

    /// The ticket is written first, so that it is never behind what the others have been told.
    pub(super) fn send_for_room(&mut self) {
        let Some(room) = &mut self.room else { return };
        let ticket = room.take_ticket().map(Box::new).map(Request::Ticket);
        self.tasks.extend(ticket.map(Task::Store));
        self.tasks
            .extend(room.take_requests().into_iter().map(Task::Network));
    }

    pub(super) fn leave_room(&mut self) {
        self.room.iter_mut().for_each(Room::leave);
        self.send_for_room();
        // For whoever comes straight back.
        let ticket = self.room.as_ref().and_then(Room::ticket);
        if let Some(ticket) = ticket.filter(|ticket| !ticket.is_in) {
            self.library
                .tickets
                .retain(|old| old.secret != ticket.secret);
            self.library.tickets.insert(0, ticket.clone());
        }
        (self.room, self.watch) = (None, None);
        self.interface.company = Company::default();
    }

    fn cheer_of(&self, key: Key) -> Option<Cheer> {
        let cheer = Cheer::ALL.into_iter().find(|cheer| cheer.key() == key);
        cheer.filter(|_| self.room.is_some() && !self.interface.keys.is_bound(key))
    }

    /// Returns whether the key is one that cheers.
    pub(super) fn cheer(&mut self, stroke: Stroke) -> bool {
        let cheer = self.cheer_of(stroke.key);
        if let Some((room, cheer)) = self.room.as_mut().zip(cheer).filter(|_| stroke.is_press()) {
            room.cheer(cheer);
        }
        cheer.is_some()
    }

    pub(super) fn cheer_hints(&self) -> Vec<Hint> {
        let cheers = Cheer::ALL
            .into_iter()
            .filter_map(|cheer| self.cheer_of(cheer.key()));
        cheers
            .map(|cheer| Hint::fixed(&cheer.key().name(), cheer.words()))
            .collect()
    }

    /// For the screens. The store counts for itself, from the recording.
    pub(super) fn add_to_tally(&mut self, run: &Header, standing: &Standing) {
        if let (None, Ending::WonBy(seat)) = (&run.room, standing.ending)
            && !run.is_second_try()
        {
            self.since_lobby.tally[seat] += 1;
        }
        for (name, result) in run.results(standing) {
            let tallies = if is_nameless(name) {
                &mut self.since_lobby.nameless
            } else {
                &mut self.library.progress.lifetime
            };
            tallies.add(&Lifetime::against(name, &run.game, result));
        }
    }

    /// Wins and losses.
    pub(super) fn tally_against(&self, name: &str, game: &str) -> [u32; 2] {
        if is_nameless(name) {
            self.since_lobby.nameless.tally(name, Some(game))
        } else {
            self.library.progress.lifetime.tally(name, Some(game))
        }
    }

    /// How many matches of the game each of two has won, by seat: against each other ever, if they
    /// are at two machines, and otherwise since the lobby.
    pub(super) fn tally(&self, game: &str) -> [u32; 2] {
        let Company {
            own: Some(own),
            names,
            ..
        } = &self.interface.company
        else {
            return self.since_lobby.tally;
        };
        let [first, second] = &names[..] else {
            return [0; 2];
        };
        let mut tally = self.tally_against([second, first][*own], game);
        tally.rotate_left(*own);
        tally
    }
}
