//! A room, for whoever has no seat in a run. The host chooses a game and starts it; everyone can
//! talk, and watch the run under way.

pub mod joining;
mod popups;
mod view;
mod watching;

use ratatui::layout::Rect;

use self::joining::Joining;
use self::popups::{Chat, Removal};
use super::naming::Naming;
use super::people::PeopleScreen;
use crate::app::room::{Host, Pick, Role, Room};
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::engine::{Level, cycle};
use crate::input::{Key, Stroke};
use crate::netplay::link::Failure;
use crate::text::{Message, Text, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

/// The one after the levels' digits.
const VARIANT_KEY: Key = Key::Char('4');
const CHAT_KEY: Key = Key::Char('/');
const SIT_OUT_KEY: Key = Key::Char('s');
const REMOVE_KEY: Key = Key::Char('x');
const INVITE_KEY: Key = Key::Char('i');
const END_KEY: Key = Key::Char('e');
const FEWEST_PLAYERS: usize = 2;

#[derive(Default)]
pub struct RoomScreen {
    /// The host has pressed it once, and it would end things for everyone.
    unconfirmed: Option<Key>,
}

impl RoomScreen {
    pub fn enter(role: Role, game: Option<Pick>, context: &mut Context) -> Self {
        context.enter_room(role, game);
        Self::default()
    }

    /// After a run, which others may still be playing.
    pub fn again(context: &mut Context) -> Self {
        if let Some(room) = &mut context.room {
            room.set_ready(true);
            if room.is_under_way() {
                room.watch(None);
            }
        }
        Self::default()
    }
}

/// Why the host cannot start yet.
fn obstacle(room: &Room) -> Option<Message> {
    let people = &room.roster.as_ref()?.people;
    let players = people.iter().filter(|person| person.is_next).count();
    match people.len() {
        1 => Some(msg!(room.alone)),
        _ => (players < FEWEST_PLAYERS).then(|| msg!(room.too_few)),
    }
}

fn start(context: &mut Context) -> Option<()> {
    let room = context
        .room
        .as_mut()
        .filter(|room| obstacle(room).is_none())?;
    let game = room.game?;
    let launch = game.launch(
        &context.config,
        &context.library.progress.career(game.cabinet.id),
    );
    match launch.objection() {
        Some(objection) => context.warn(objection),
        None => room.start(launch.setup)?,
    }
    Some(())
}

fn choose(key: Key, context: &mut Context) -> Option<()> {
    let (games, room) = (Pick::all(context.catalog), context.room.as_mut()?);
    let game = room.game?;
    let index = games
        .iter()
        .position(|other| other.cabinet.id == game.cabinet.id)?;
    let with_level = |level: Level| game.seating.has_levels().then_some(Pick { level, ..game });
    let chosen = match (key.menu_step(), key) {
        (Some((0, down)), _) => {
            with_level(Level::ALL[cycle(game.level.index(), down, Level::ALL.len())])?
        }
        (Some((across, _)), _) => Pick {
            level: game.level,
            ..games[cycle(index, across, games.len())]
        },
        (None, VARIANT_KEY) => game.seating.variant(game.level).map(|_| Pick {
            is_variant: !game.is_variant,
            ..game
        })?,
        (None, Key::Char(digit)) => with_level(Level::from_digit(digit)?)?,
        (None, _) => return None,
    };
    room.as_host(|host| host.choose(chosen));
    Some(())
}

/// A guest gets the chance to mend what was wrong.
fn try_again(context: &mut Context) -> Option<Transition> {
    let room = context.room.as_ref()?;
    let (role, game, failure) = (room.role.clone(), room.game, room.failure.clone()?);
    context.leave_room();
    let screen: Box<dyn Screen> = match (role, failure) {
        (Role::Guest(address, code), Failure::WrongCode) => {
            Box::new(Joining::new(Some(address), Some(code), context))
        }
        (
            Role::Guest(address, code),
            Failure::NobodyThere(_) | Failure::CannotSend(..) | Failure::UnknownAddress(_),
        ) => Box::new(Joining::new(Some(address), Some(code), context).at_address()),
        (role, _) => Box::new(RoomScreen::enter(role, game, context)),
    };
    Some(Transition::Replace(screen))
}

fn hint(key: Key, label: Text) -> Hint {
    Hint::fixed(&key.name(), label)
}

impl Screen for RoomScreen {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let is_confirmed = self.unconfirmed.take() == Some(stroke.key);
        if context.cheer(stroke) {
            return None;
        }
        let is_at_home = context.is_at_home();
        let room = context.room.as_mut()?;
        let can_end = room.is_hosted_here() && room.is_under_way();
        match stroke.key {
            CHAT_KEY if room.roster.is_some() => return Transition::open(Chat::default()),
            key if context.watch.is_some() => watching::press(key, context),
            Key::Esc if room.has_guests() && !is_confirmed => self.unconfirmed = Some(Key::Esc),
            Key::Esc => return Some(Transition::Lobby),
            Key::Enter if room.failure.is_some() && is_at_home && room.can_be_reentered() => {
                return try_again(context);
            }
            Key::Enter if room.failure.is_some() => return Some(Transition::Lobby),
            _ if room.roster.is_none() => {}
            INVITE_KEY if !is_at_home => return Transition::open(PeopleScreen::new(None, context)),
            Key::Tab if is_at_home => return Transition::open(Naming::new(None, context)),
            SIT_OUT_KEY => room.toggle_sitting_out(),
            REMOVE_KEY if room.has_guests() => {
                return Transition::open(Removal::new(&room.roster.as_ref()?.people));
            }
            END_KEY if can_end && is_confirmed => room.as_host(Host::stop),
            END_KEY if can_end => self.unconfirmed = Some(END_KEY),
            Key::Enter if room.is_under_way() => room.watch(None),
            _ if !room.is_hosted_here() => {}
            Key::Enter => _ = start(context),
            key => _ = choose(key, context),
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        match (&context.watch, &context.room) {
            (Some(watch), _) => watch.draw(painter, area),
            (None, Some(room)) => view::draw(room, self.unconfirmed, context, painter, area),
            (None, None) => {}
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let room = match &context.room {
            _ if context.watch.is_some() => return watching::hints(context),
            Some(room) if room.roster.is_some() => room,
            Some(room) if room.failure.is_some() => {
                let again = Hint::fixed("Enter", text!(room.try_again));
                let again = (context.is_at_home() && room.can_be_reentered()).then_some(again);
                return again
                    .into_iter()
                    .chain([Hint::fixed("Esc", text!(action.lobby))])
                    .collect();
            }
            _ => return vec![Hint::fixed("Esc", text!(hint.cancel))],
        };
        let (is_host, is_under_way) = (room.is_hosted_here(), room.is_under_way());
        let sit_out = match room.sits_out() {
            true => text!(room.sit_in),
            false => text!(room.sit_out),
        };
        let hints = [
            (is_host && is_under_way).then(|| hint(END_KEY, text!(room.end))),
            (is_host && !is_under_way).then(|| Hint::fixed("←→", text!(hint.game))),
            Some(hint(CHAT_KEY, text!(room.chat))),
            (!context.is_at_home()).then(|| hint(INVITE_KEY, text!(hall.invite))),
            Some(hint(SIT_OUT_KEY, sit_out)),
            room.has_guests()
                .then(|| hint(REMOVE_KEY, text!(room.remove))),
            Some(Hint::fixed("Esc", text!(room.leave_hint))),
            context
                .is_at_home()
                .then(|| Hint::fixed("Tab", text!(hint.name))),
        ];
        hints.into_iter().flatten().collect()
    }

    fn more_hints(&self, context: &Context) -> Vec<Hint> {
        let mut hints = context.cheer_hints();
        hints.retain(|_| context.watch.is_none());
        hints
    }

    fn caption(&self, context: &Context) -> Option<Message> {
        Some(watching::caption(
            context.watch.as_ref()?,
            &context.interface.company,
        ))
    }

    fn status(&self, context: &Context) -> ScreenStatus {
        ScreenStatus {
            turn: context.watch.is_some().into(),
            guards_quit: context.room.as_ref().is_some_and(Room::has_guests),
            ..ScreenStatus::default()
        }
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(room.help))
    }
}
