//! The choice between hosting a room and joining one. Until it is made, no socket is opened.

use ratatui::layout::{Layout, Rect, Size};

use super::people::PeopleScreen;
use super::room::RoomScreen;
use super::room::joining::Joining;
use crate::app::room::{Pick, Role};
use crate::app::{Context, Screen, Transition, chrome};
use crate::input::{Key, Stroke};
use crate::netplay::link::DEFAULT_PORT;
use crate::text::{Message, Text, msg, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Item, Menu};

const LARGEST: Size = Size::new(72, 18);

#[derive(Clone, Copy)]
enum Way {
    /// Into the room that a crash has cut the player off from.
    Back,
    Host,
    Join,
}

impl Way {
    fn all(context: &Context) -> Vec<Self> {
        let back = context.way_back().map(|_| Self::Back);
        back.into_iter().chain([Self::Host, Self::Join]).collect()
    }

    /// Its name, and what it means.
    fn words(self) -> (Text, Text) {
        match self {
            Self::Back => (text!(room.go_back), text!(room.go_back_about)),
            Self::Host => (text!(room.host), text!(room.host_about)),
            Self::Join => (text!(room.join), text!(room.join_about)),
        }
    }
}

#[derive(Default)]
struct Rooms {
    menu: Menu,
}

/// A hall has its own, with its people.
pub fn open(context: &Context) -> Box<dyn Screen> {
    match context.is_at_home() {
        true => Box::new(Rooms::default()),
        false => Box::new(PeopleScreen::new(Some(enter), context)),
    }
}

fn enter(role: Role, game: Option<Pick>, context: &mut Context) -> Box<dyn Screen> {
    Box::new(RoomScreen::enter(role, game, context))
}

fn host(context: &mut Context) -> Box<dyn Screen> {
    let name = context.config.player.name.get().unwrap_or_default();
    enter(Role::host(None, DEFAULT_PORT, name), None, context)
}

impl Screen for Rooms {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let ways = Way::all(context);
        let screen: Box<dyn Screen> = match (stroke.key, ways[self.menu.selected(ways.len())]) {
            (Key::Esc, _) => return Some(Transition::Back),
            (Key::Enter, Way::Back) => {
                Box::new(RoomScreen::enter(context.way_back()?, None, context))
            }
            (Key::Enter, Way::Host) => host(context),
            (Key::Enter, Way::Join) => Box::new(Joining::new(None, None, context)),
            (key, _) => {
                self.menu.steer(key, ways.len());
                return None;
            }
        };
        Some(Transition::Replace(screen))
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, text!(room.rooms));
        let [games, menu, about, reach] = Layout::vertical([3, 4, 3, 3]).areas(area);
        let theme = painter.theme;
        painter.centered_paragraph(games, painter.get(text!(room.games)), theme.text);
        let ways = Way::all(context);
        let item = |way: &Way| (painter.get(way.words().0).to_owned(), String::new());
        let items: Vec<Item> = ways.iter().map(item).collect();
        self.menu
            .draw(painter, centered(menu, 24, menu.height), &items);
        let (_, meaning) = ways[self.menu.selected(ways.len())].words();
        painter.centered_paragraph(about, painter.get(meaning), theme.text);
        painter.centered_paragraph(reach, painter.get(text!(room.reach)), theme.dim);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("↑↓", text!(hint.choose)),
            Hint::fixed("Enter", text!(hint.select)),
            Hint::fixed("Esc", text!(hint.back)),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(room.help))
    }
}
