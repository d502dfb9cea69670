//! A room between runs. The host chooses a game and starts it, and the guests wait.

pub mod joining;
mod view;

use ratatui::layout::Rect;

use self::joining::Joining;
use super::naming::Naming;
use crate::app::room::{Pick, Role, Room};
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::engine::{Level, cycle};
use crate::game::Launch;
use crate::input::{Key, Stroke};
use crate::netplay::link::Failure;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

/// The one after the levels' digits.
const PRACTICE_KEY: Key = Key::Char('4');

#[derive(Default)]
pub struct RoomScreen {
    /// The host has pressed Esc once.
    is_closing: bool,
}

impl RoomScreen {
    pub fn enter(role: Role, game: Option<Pick>, context: &mut Context) -> Self {
        context.enter_room(role, game);
        Self::default()
    }

    /// After a run.
    pub fn again(context: &mut Context) -> Self {
        context.room.iter_mut().for_each(Room::be_ready);
        Self::default()
    }
}

/// Why the host cannot start yet.
fn obstacle(room: &Room) -> Option<Message> {
    let (people, most) = (
        room.roster.as_ref()?.people.len(),
        room.game?.seating.most_players,
    );
    match people {
        1 => Some(msg!(room.alone)),
        _ => (people > most).then(|| msg!(room.too_many, most = most, people = people)),
    }
}

fn start(context: &mut Context) -> Option<Transition> {
    let room = context
        .room
        .as_mut()
        .filter(|room| obstacle(room).is_none())?;
    let game = room.game?;
    // The host lends what it has earned.
    let career = context.library.progress.career(game.cabinet.id);
    let launch = Launch::new(game.cabinet, game.selection(), &context.config).equipped(&career);
    if let Some(objection) = launch.objection() {
        context.warn(objection);
        return None;
    }
    let invitation = room.start(launch.setup)?;
    context.accept(invitation)
}

fn choose(key: Key, context: &mut Context) -> Option<()> {
    let (games, room) = (Pick::all(context.catalog), context.room.as_mut()?);
    let game = room.game?;
    let index = games
        .iter()
        .position(|other| other.cabinet.id == game.cabinet.id)?;
    let with_level = |level: Level| game.seating.has_levels().then_some(Pick { level, ..game });
    room.choose(match (key.menu_step(), key) {
        (Some((0, down)), _) => {
            with_level(Level::ALL[cycle(game.level.index(), down, Level::ALL.len())])?
        }
        (Some((across, _)), _) => Pick {
            level: game.level,
            ..games[cycle(index, across, games.len())]
        },
        (None, PRACTICE_KEY) => game.seating.practice.map(|_| Pick {
            is_practice: !game.is_practice,
            ..game
        })?,
        (None, Key::Char(digit)) => with_level(Level::from_digit(digit)?)?,
        (None, _) => return None,
    });
    Some(())
}

/// A guest gets the chance to mend what was wrong.
fn try_again(context: &mut Context) -> Option<Transition> {
    let Room {
        role,
        game,
        failure,
        ..
    } = context.room.take()?;
    let screen: Box<dyn Screen> = match (role, failure?) {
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

impl Screen for RoomScreen {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let room = context.room.as_ref()?;
        let was_closing = self.is_closing;
        self.is_closing = stroke.key == Key::Esc && room.has_guests();
        match stroke.key {
            Key::Esc if self.is_closing && !was_closing => None,
            Key::Esc => Some(Transition::Lobby),
            Key::Enter if room.failure.is_some() => try_again(context),
            Key::Tab if room.roster.is_some() => Transition::open(Naming::new(None, context)),
            _ if !room.is_hosted_here() || room.roster.is_none() => None,
            Key::Enter => start(context),
            key => choose(key, context).and(None),
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        if let Some(room) = &context.room {
            view::draw(room, self.is_closing, context, painter, area);
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let leave = Hint::fixed("Esc", text!(room.leave_hint));
        let name = Hint::fixed("Tab", text!(hint.name));
        match &context.room {
            Some(room) if room.failure.is_some() => vec![
                Hint::fixed("Enter", text!(room.try_again)),
                Hint::fixed("Esc", text!(action.lobby)),
            ],
            Some(room) if room.roster.is_none() => vec![Hint::fixed("Esc", text!(hint.cancel))],
            Some(room) if room.is_hosted_here() => vec![
                Hint::fixed("Enter", text!(hint.start)),
                Hint::fixed("←→", text!(hint.game)),
                leave,
                name,
            ],
            _ => vec![leave, name],
        }
    }

    fn status(&self, context: &Context) -> ScreenStatus {
        ScreenStatus {
            guards_quit: context.room.as_ref().is_some_and(Room::has_guests),
            ..ScreenStatus::default()
        }
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(room.help, reach = text!(room.reach)))
    }
}
