//! What a visitor's arcade hears from its hall, and tells it.

mod live;
pub mod message;
mod state;

pub use self::live::Broadcast;
use self::message::{HallReply, HallRequest, Presence, Visitor};
pub use self::state::{Fetching, Hall};
use super::room::{Role, Room};
use super::screens::people::PeopleScreen;
use super::{App, Context, Screen, Task, Transition};
use crate::config::Name;
use crate::engine::recording::Recording;
use crate::game::Scoreboard;
use crate::input::Action;
use crate::netplay::link::Code;
use crate::text::msg;

impl Context {
    pub fn enter_hall(&mut self, visitor: Visitor) {
        let hall = Hall::new(visitor);
        self.config.player.name = hall
            .name()
            .and_then(|name| Name::typed(name).ok())
            .unwrap_or_default();
        self.notices.hide_paths();
        if hall.visitor == Visitor::Guest {
            self.warn(msg!(hall.guest_run));
        }
        self.hall = Some(hall);
    }

    /// Sound, files, addresses and a name of one's own choosing have a meaning only here.
    pub(super) fn is_at_home(&self) -> bool {
        self.hall.is_none()
    }

    /// In a hall, with no name to keep anything under.
    pub(super) fn is_guest(&self) -> bool {
        self.hall.as_ref().is_some_and(|hall| hall.name().is_none())
    }

    pub(super) fn ask_hall(&mut self, request: HallRequest) {
        self.tasks.push(Task::Hall(request));
    }

    pub(super) fn share_run(&mut self, scoreboard: &Scoreboard, recording: &Recording) {
        let is_player = self.hall.as_ref().and_then(Hall::name).is_some();
        if is_player && scoreboard.is_shared(&recording.header) {
            self.ask_hall(HallRequest::Finished(recording.to_text()));
        }
    }
}

impl App {
    pub(super) fn hear_hall(&mut self, reply: HallReply) -> Option<Transition> {
        let context = &mut self.context;
        let hall = context.hall.as_mut()?;
        match reply {
            HallReply::Trouble => context.warn(msg!(hall.trouble)),
            HallReply::NotClaimed(why) => hall.bad_claim = Some(why),
            HallReply::People(people) => hall.people = people,
            HallReply::News(news) => {
                hall.news = news;
                if let Some(screen) = self.above.last_mut() {
                    screen.hear_of_hall(context);
                }
            }
            HallReply::Board(board) => hall.board = Some(board),
            HallReply::Recording(text) => {
                let recording = text.and_then(|text| Recording::parse(&text).ok());
                match (hall.fetching.take()?, recording.map(Box::new)) {
                    (Fetching::ToWatch, Some(run)) => return Some(Transition::Watch(run, None)),
                    (Fetching::ToRace, Some(run)) => return Some(Transition::Race(run)),
                    (_, None) => context.warn(msg!(hall.run_gone)),
                }
            }
            HallReply::Ranked(id, ranked) => hall.ranked = Some((id, ranked)),
            HallReply::Invited(inviter) => {
                hall.inviter = Some(inviter.visit);
                let key = context.interface.keys.first(&[Action::ROOMS]);
                context
                    .notices
                    .mention(msg!(hall.invited, name = inviter.label(), key = key));
            }
            HallReply::KeyCode(code) => hall.key_code = Some(code),
            HallReply::Watched(is_watched) => self.broadcast = is_watched.then(Broadcast::default),
            HallReply::Live(live) => _ = context.follow_live(live),
            HallReply::WindowTooLarge(columns, rows) => {
                context.warn(msg!(hall.window_too_large, columns = columns, rows = rows))
            }
            HallReply::FolderFull(limit) => hall.folder_limit = limit,
            HallReply::Welcome(_) | HallReply::Claimed | HallReply::Hold(_) => {}
        }
        None
    }

    /// Tells the hall what has changed here.
    pub(super) fn report_to_hall(&mut self) -> Option<()> {
        let hall = self.context.hall.as_mut()?;
        let is_list = |screen: &dyn Screen| screen.name() == std::any::type_name::<PeopleScreen>();
        let presence = Presence {
            game: self
                .run
                .as_ref()
                .and_then(Screen::game)
                .map(|game| game.id.to_owned()),
            room: self.context.room.as_ref().and_then(way_into),
            wants_everyone: self.above.iter().any(|screen| is_list(screen.as_ref())),
        };
        if presence != hall.presence {
            hall.presence = presence.clone();
            self.context
                .tasks
                .push(Task::Hall(HallRequest::Presence(presence)));
        }
        let run = self.run.as_ref().filter(|run| !run.is_remote());
        let news = self.broadcast.as_mut()?.follow(run, !self.above.is_empty());
        let requests = news.into_iter().map(HallRequest::Live);
        self.context.tasks.extend(requests.map(Task::Hall));
        Some(())
    }
}

fn way_into(room: &Room) -> Option<(u16, Code)> {
    room.roster.as_ref()?;
    match &room.role {
        Role::Host(hosting) => Some((hosting.port, hosting.code.clone()?)),
        Role::Guest(address, code) => {
            Some((address.rsplit_once(':')?.1.parse().ok()?, code.clone()))
        }
    }
}
