//! The list of actions and their keys, where a key can be changed.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::app::{Context, Screen, ScreenStatus, Transition, chrome};
use crate::config::edit::Change;
use crate::input::{Action, Key, Stroke};
use crate::text::{Message, msg, text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Item, Menu};

const WIDTH: u16 = 64;
/// The title, a problem, and the space round them.
const OTHER_ROWS: u16 = 5;

#[derive(Default)]
pub struct Rebinding {
    menu: Menu,
    is_listening: bool,
    problem: Option<Message>,
}

impl Rebinding {
    /// None on the last row, which resets all the keys.
    fn action(&self, context: &Context) -> Option<Action> {
        context
            .config
            .keys
            .actions()
            .get(self.menu.selected(row_count(context)))
            .copied()
    }

    fn item(&self, action: Action, context: &Context) -> Item {
        let Interface { language, keys, .. } = &context.interface;
        let label = format!(
            "{}: {}",
            language.get(keys.scope_of(action).title),
            language.get(action.label)
        );
        let value = if self.is_listening && self.action(context) == Some(action) {
            language.get(text!(keys.press)).to_owned()
        } else if keys.keys(action).is_empty() {
            language.get(text!(value.none)).to_owned()
        } else {
            keys.all(action)
        };
        (label, value)
    }

    fn bind(&mut self, action: Action, keys: &[Key], context: &mut Context) {
        match context.config.keys.bind(action, keys) {
            Ok(()) => context.configure(vec![change(action, keys)]),
            Err(conflict) => self.problem = Some(conflict.message()),
        }
    }
}

fn row_count(context: &Context) -> usize {
    context.config.keys.actions().len() + 1
}

fn change(action: Action, keys: &[Key]) -> Change {
    Change::words(
        "keys",
        action.name,
        keys.iter().map(|key| key.name()).collect(),
    )
}

fn reset_all(context: &mut Context) {
    let own = &context.config.keys;
    let defaults = context.defaults.keys.clone();
    let changed = own
        .actions()
        .into_iter()
        .filter(|&action| own.keys(action) != defaults.keys(action));
    let changes = changed
        .map(|action| change(action, defaults.keys(action)))
        .collect();
    context.config.keys = defaults;
    context.configure(changes);
}

impl Screen for Rebinding {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        self.problem = None;
        match (
            stroke.key,
            self.action(context),
            std::mem::take(&mut self.is_listening),
        ) {
            (Key::Esc, _, true) => {}
            (key, Some(action), true) => self.bind(action, &[key], context),
            (Key::Esc, ..) => return Some(Transition::Back),
            (Key::Enter, Some(_), _) => self.is_listening = true,
            (Key::Enter, None, _) => reset_all(context),
            (Key::Backspace | Key::Delete, Some(action), _) => self.bind(
                action,
                &Vec::from(context.defaults.keys.keys(action)),
                context,
            ),
            (key, ..) => self.menu.steer(key, row_count(context)),
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let language = painter.language;
        let largest = Size::new(WIDTH, row_count(context) as u16 + OTHER_ROWS);
        let area = chrome::page(painter, area, largest, text!(settings.keys));
        let [list, problem] = Layout::vertical([Fill(1), Length(2)]).areas(area);
        let mut items: Vec<Item> = context
            .config
            .keys
            .actions()
            .into_iter()
            .map(|action| self.item(action, context))
            .collect();
        items.push((
            language.get(text!(keys.reset_all)).to_owned(),
            String::new(),
        ));
        self.menu.draw(painter, list, &items);
        if let Some(message) = &self.problem {
            painter.centered_paragraph(problem, &language.say(message), painter.theme.bad);
        }
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        if self.is_listening {
            return vec![Hint::fixed("Esc", text!(hint.cancel))];
        }
        [
            ("↑↓", text!(hint.choose)),
            ("Enter", text!(hint.change)),
            ("Bksp", text!(hint.reset)),
            ("Esc", text!(hint.back)),
        ]
        .map(|(keys, label)| Hint::fixed(keys, label))
        .into()
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(settings.keys_about))
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_typing: self.is_listening,
            ..ScreenStatus::default()
        }
    }
}
