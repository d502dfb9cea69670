//! The choice between hosting a room and joining one. Until it is made, no socket is opened.

use ratatui::layout::{Layout, Rect, Size};

use super::room::RoomScreen;
use super::room::joining::Joining;
use crate::app::room::{Pick, Role};
use crate::app::{Context, Screen, Transition, chrome};
use crate::input::{Key, Stroke};
use crate::netplay::link::{DEFAULT_PORT, Hosting};
use crate::text::{Message, Text, msg, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

const LARGEST: Size = Size::new(72, 18);
/// Each one's name, and what it means.
const CHOICES: [(Text, Text); 2] = [
    (text!(room.host), text!(room.host_about)),
    (text!(room.join), text!(room.join_about)),
];

#[derive(Default)]
pub struct Rooms {
    menu: Menu,
}

fn host(context: &mut Context) -> Box<dyn Screen> {
    let hosting = Hosting {
        bind: None,
        port: DEFAULT_PORT,
        code: None,
        name: context.config.player.name.get().unwrap_or_default(),
    };
    // A game of rivals is the likeliest reason to open a room.
    let games = Pick::all(context.catalog).into_iter();
    let game = games.min_by_key(|game| game.cabinet.ladder().is_none());
    Box::new(RoomScreen::enter(Role::Host(hosting), game, context))
}

impl Screen for Rooms {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        match (stroke.key, self.menu.selected(CHOICES.len())) {
            (Key::Esc, _) => Some(Transition::Back),
            (Key::Enter, 0) => Some(Transition::Replace(host(context))),
            (Key::Enter, _) => {
                let joining = Joining::new(None, None, context);
                Some(Transition::Replace(Box::new(joining)))
            }
            (key, _) => {
                self.menu.steer(key, CHOICES.len());
                None
            }
        }
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, text!(room.rooms));
        let [games, menu, about, reach] = Layout::vertical([3, 3, 4, 3]).areas(area);
        let theme = painter.theme;
        painter.centered_paragraph(games, painter.get(text!(room.games)), theme.text);
        let items = CHOICES.map(|(name, _)| (painter.get(name).to_owned(), String::new()));
        self.menu
            .draw(painter, centered(menu, 24, menu.height), &items);
        let (_, meaning) = CHOICES[self.menu.selected(CHOICES.len())];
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
        Some(msg!(room.help, reach = text!(room.reach)))
    }
}
