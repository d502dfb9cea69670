//! What opens over a room: the line of chat, and the host's choice of whom to remove.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::app::room::message::Person;
use crate::app::room::talk::{MOST_COLUMNS, SafeText};
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::input::{Key, Stroke};
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Item, Menu};

const FIELD_ROWS: u16 = 3;
const PROBLEM_ROWS: u16 = 2;
const MENU_WIDTH: u16 = 36;

#[derive(Default)]
pub struct Chat {
    field: TextField,
}

impl Screen for Chat {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        if stroke.key == Key::Esc {
            return Some(Transition::Back);
        }
        let typed = self.field.stroke(stroke)?;
        if typed.trim().is_empty() {
            return Some(Transition::Back);
        }
        let room = context.room.as_mut()?;
        self.field.problem = Some(match SafeText::try_from(typed).map(|text| room.say(text)) {
            Ok(true) => return Some(Transition::Back),
            Ok(false) => msg!(talk.too_fast),
            Err(_) => msg!(talk.too_long, most = MOST_COLUMNS),
        });
        None
    }

    fn paste(&mut self, text: String, _context: &mut Context) -> Option<Transition> {
        self.field.insert(&text);
        None
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let rows = FIELD_ROWS + self.field.problem.as_ref().map_or(0, |_| PROBLEM_ROWS);
        let [_, strip] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        painter.fill(strip, painter.theme.background);
        let inside = strip.inner(Margin::new(1, 0));
        self.field
            .draw(painter, inside, MOST_COLUMNS as u16 + 6, "");
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("Enter", text!(talk.send)),
            Hint::fixed("Esc", text!(hint.cancel)),
        ]
    }

    fn about(&self) -> Option<Message> {
        None
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_typing: true,
            reads_hangul: true,
            ..ScreenStatus::popup()
        }
    }
}

/// It lists the guests as they were when it opened, so that no row changes under the cursor.
pub struct Removal {
    guests: Vec<Person>,
    menu: Menu,
}

impl Removal {
    pub fn new(people: &[Person]) -> Self {
        let guests = people.iter().filter(|person| !person.is_host);
        Self {
            guests: guests.cloned().collect(),
            menu: Menu::default(),
        }
    }
}

impl Screen for Removal {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        match stroke.key {
            Key::Esc => {}
            Key::Enter => {
                let name = &self.guests[self.menu.selected(self.guests.len())].name;
                context.room.as_mut()?.as_host(|host| host.remove(name));
            }
            key => {
                self.menu.steer(key, self.guests.len());
                return None;
            }
        }
        Some(Transition::Back)
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let item = |guest: &Person| (guest.name.to_string(), String::new());
        let items: Vec<Item> = self.guests.iter().map(item).collect();
        let title = painter.get(text!(room.remove_whom));
        let inside = painter.popup(area, title, MENU_WIDTH, items.len() as u16);
        self.menu.draw(painter, inside, &items);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("↑↓", text!(hint.choose)),
            Hint::fixed("Enter", text!(room.remove)),
            Hint::fixed("Esc", text!(hint.cancel)),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(room.help))
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::popup()
    }
}
