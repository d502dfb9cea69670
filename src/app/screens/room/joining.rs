//! Joining a room: first one nearby or an address, and then its code.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::RoomScreen;
use crate::app::room::{Role, fit_name};
use crate::app::{Context, Screen, ScreenStatus, Task, Transition, chrome};
use crate::input::{Key, Stroke};
use crate::netplay::link;
use crate::netplay::link::{Code, NearbyRoom};
use crate::text::{Message, is_control, msg, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Item, Menu};

const LARGEST: Size = Size::new(72, 22);
const WIDTH: u16 = 50;

#[derive(Default)]
pub struct Joining {
    nearby: Menu,
    address: TextField,
    code: TextField,
    /// The address, once it has been given.
    chosen: Option<String>,
    is_searching: bool,
}

impl Joining {
    /// With an address, nothing is searched for.
    pub fn new(address: Option<String>, code: Option<Code>, context: &mut Context) -> Self {
        let mut joining = Self {
            is_searching: address.is_none(),
            ..Self::default()
        };
        joining
            .address
            .insert(address.as_deref().unwrap_or_default());
        joining
            .code
            .insert(&code.map(|code| code.to_string()).unwrap_or_default());
        joining.chosen = address;
        context.nearby.clear();
        if joining.is_searching {
            context.tasks.push(Task::Network(link::Request::Search));
        }
        joining
    }

    /// For mending an address.
    pub fn at_address(self) -> Self {
        Self {
            chosen: None,
            ..self
        }
    }

    /// Returns whether it is the command that the host's screen shows.
    fn take_command(&mut self, text: &str) -> bool {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["oraksil", "join", address, "--code", code] if !address.contains(is_control) => {
                self.chosen = Some(address.to_owned());
                for (field, text) in [(&mut self.address, address), (&mut self.code, code)] {
                    field.clear();
                    field.insert(text);
                }
                true
            }
            _ => false,
        }
    }

    fn choose_address(&mut self, stroke: Stroke, context: &Context) {
        let rooms = &context.nearby;
        if matches!(stroke.key, Key::Up | Key::Down) && !rooms.is_empty() {
            return self.nearby.steer(stroke.key, rooms.len());
        }
        let Some(typed) = self.address.stroke(stroke) else {
            return;
        };
        match (typed.trim(), rooms.get(self.nearby.selected(rooms.len()))) {
            (typed, _) if self.take_command(typed) => {}
            ("", Some(room)) => self.chosen = Some(room.address.to_string()),
            ("", None) => self.address.problem = Some(msg!(room.no_address)),
            (typed, _) => self.chosen = Some(typed.to_owned()),
        }
    }

    fn draw_nearby(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let (theme, title) = (painter.theme, painter.get(text!(room.nearby)));
        let inside = painter.frame(
            centered(area, WIDTH, area.height),
            title,
            theme.border,
            false,
        );
        if context.nearby.is_empty() {
            let words = plain(painter.get(text!(room.searching)), theme.dim);
            return painter.center(centered(inside, inside.width, 1), words);
        }
        let item = |room: &NearbyRoom| {
            let name = fit_name(&room.name).unwrap_or_else(|| tr!(painter.language, room.title));
            (name, room.address.to_string())
        };
        let items: Vec<Item> = context.nearby.iter().map(item).collect();
        self.nearby.draw(painter, inside, &items);
    }
}

impl Screen for Joining {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        match (stroke.key, &self.chosen) {
            (Key::Esc, Some(_)) => self.chosen = None,
            (Key::Esc, None) => {
                context.tasks.push(Task::Network(link::Request::Close));
                return Some(Transition::Back);
            }
            (_, None) => self.choose_address(stroke, context),
            (_, Some(address)) => match Code::read(&self.code.stroke(stroke)?) {
                Ok(code) => {
                    let room = RoomScreen::enter(Role::Guest(address.clone(), code), None, context);
                    return Some(Transition::Replace(Box::new(room)));
                }
                Err(problem) => self.code.problem = Some(problem),
            },
        }
        None
    }

    fn paste(&mut self, text: String, _context: &mut Context) -> Option<Transition> {
        if self.take_command(&text) {
            return None;
        }
        match self.chosen {
            None => self.address.insert(&text),
            Some(_) => self.code.insert(&text),
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, text!(room.join));
        let [above, _, prompt, field] =
            Layout::vertical([Length(8), Length(1), Length(1), Fill(1)]).areas(area);
        let (theme, language) = (painter.theme, painter.language);
        if let Some(address) = &self.chosen {
            let words = tr!(language, room.at, address = address);
            painter.center(centered(above, above.width, 1), plain(words, theme.text));
            painter.center(prompt, bold(tr!(language, room.ask_code), theme.text));
            return self.code.draw(painter, field, 22, "XXXX-XXXX-XXXX");
        }
        if self.is_searching {
            self.draw_nearby(context, painter, above);
        }
        let question = match context.nearby[..] {
            [] => text!(room.ask_address),
            _ => text!(room.ask_room),
        };
        painter.center(prompt, bold(language.get(question), theme.text));
        self.address.draw(painter, field, WIDTH, "");
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let has_list = self.chosen.is_none() && !context.nearby.is_empty();
        let choose = has_list.then(|| Hint::fixed("↑↓", text!(hint.choose)));
        let rest = [
            Hint::fixed("Enter", text!(hint.select)),
            Hint::fixed("Esc", text!(hint.back)),
        ];
        choose.into_iter().chain(rest).collect()
    }

    fn about(&self) -> Option<Message> {
        None
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_typing: true,
            turn: self.chosen.is_some().into(),
            ..ScreenStatus::default()
        }
    }
}
