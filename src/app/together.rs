//! Where the room meets the rest of the app: runs that it starts, their messages, and the tally.

use super::room::{Invitation, Pick, Role, Room, RoomEvent};
use super::{App, Context, Task, Transition};
use crate::config::is_nameless;
use crate::engine::recording::{Header, IdAndSeed, RoomSeats};
use crate::engine::{Ending, Standing};
use crate::game::{Launch, Scoreboard};
use crate::netplay::link::{Report, Request};
use crate::store::Lifetime;
use crate::text::msg;
use crate::ui::interface::Company;

impl App {
    pub(super) fn hear_network(&mut self, report: Report) -> Option<Transition> {
        if let Report::Nearby(rooms) = report {
            self.context.nearby = rooms;
            return None;
        }
        match self.context.room.as_mut()?.hear(report)? {
            RoomEvent::Run(incoming) => self.run.as_mut()?.hear(incoming, &mut self.context),
            RoomEvent::Start(invitation) => {
                self.finish();
                self.context.accept(*invitation)
            }
        }
    }

    pub(super) fn send_outgoing(&mut self) {
        let Some(room) = &mut self.context.room else {
            return;
        };
        room.rename(&self.context.config.player.name.get().unwrap_or_default());
        if let Some(run) = &mut self.run {
            room.send_for_run(run.take_outgoing());
        }
        let requests = room.take_requests().into_iter();
        self.context.tasks.extend(requests.map(Task::Network));

        // Between runs the roster shows it, and a run for two ends with it.
        let leavers = room.take_leavers().into_iter();
        let plays_on =
            self.run.is_some() && room.game.is_some_and(|game| game.seating.most_players > 2);
        for name in leavers.filter(|_| plays_on) {
            self.context
                .notices
                .mention(msg!(room.has_left, name = &name));
        }
    }
}

impl Context {
    pub(super) fn enter_room(&mut self, role: Role, game: Option<Pick>) {
        let name = self.config.player.name.get().unwrap_or_default();
        self.room = Some(Room::new(role, game, &name, self.catalog));
    }

    pub(super) fn leave_room(&mut self) {
        self.interface.company = Company::default();
        if let Some(mut room) = self.room.take() {
            let requests = room.take_requests().into_iter().chain([Request::Close]);
            self.tasks.extend(requests.map(Task::Network));
        }
    }

    /// The run is played by the host's settings, and judged by this machine's defaults.
    pub(super) fn accept(&mut self, invitation: Invitation) -> Option<Transition> {
        let Invitation {
            game,
            setup,
            seed,
            party,
        } = invitation;
        let launch = Launch::of(
            Scoreboard::new(game.cabinet, game.selection().board()),
            setup,
        );
        let IdAndSeed { id, .. } = self.draw_id_and_seed();
        let header = Header {
            unranked: !game.seating.is_team,
            room: Some(RoomSeats {
                seat: party.own,
                names: party.names.clone(),
            }),
            ..launch.header(&self.defaults, IdAndSeed { id, seed })
        };
        self.interface.company = Company {
            own: Some(party.own),
            names: party.names.clone(),
        };
        let Some(session) = game.cabinet.game.open_together(&header, party) else {
            self.warn(msg!(link.other_version));
            return Some(Transition::Lobby);
        };
        Some(Transition::Start(launch.scoreboard, session))
    }

    /// For the screens. The store counts for itself, from the recording.
    pub(super) fn add_to_tally(&mut self, run: &Header, standing: &Standing) {
        if let (None, Ending::WonBy(seat)) = (&run.room, standing.ending)
            && !run.is_second_try()
        {
            self.sitting.tally[seat] += 1;
        }
        for (name, result) in run.results(standing) {
            let tallies = if is_nameless(name) {
                &mut self.sitting.nameless
            } else {
                &mut self.library.progress.lifetime
            };
            tallies.add(&Lifetime::against(name, result));
        }
    }

    /// Wins and losses.
    pub(super) fn tally_against(&self, name: &str) -> [u32; 2] {
        if is_nameless(name) {
            self.sitting.nameless.tally(name)
        } else {
            self.library.progress.lifetime.tally(name)
        }
    }

    /// How many matches each of two has won, by seat: against each other ever, if they are at two
    /// machines, and otherwise since the lobby.
    pub(super) fn tally(&self) -> [u32; 2] {
        let Company {
            own: Some(own),
            names,
        } = &self.interface.company
        else {
            return self.sitting.tally;
        };
        let [first, second] = &names[..] else {
            return [0; 2];
        };
        let mut tally = self.tally_against([second, first][*own]);
        tally.rotate_left(*own);
        tally
    }
}
