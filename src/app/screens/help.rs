//! The rules and keys of the screen beneath.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::{Context, Screen, ScreenStatus, Transition, chrome};
use crate::input::Stroke;
use crate::text::{Message, text};
use crate::ui::painter::{Painter, bold, columns, fit, plain, row, wrap};
use crate::ui::widgets::footer::Hint;

const WIDTH: u16 = 72;
const COLUMNS: usize = 3;

pub struct Help {
    about: Message,
    hints: Vec<Hint>,
}

impl Help {
    pub fn of(screen: &dyn Screen, context: &Context) -> Option<Self> {
        let mut hints = screen.hints(context);
        hints.extend(chrome::always(screen.status(context), &context.interface));
        hints.retain(Hint::has_keys);
        Some(Self { about: screen.about()?, hints })
    }
}

impl Screen for Help {
    fn key(&mut self, stroke: Stroke, _context: &mut Context) -> Option<Transition> {
        stroke.is_press().then_some(Transition::Back)
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let (theme, text) = (painter.theme, painter.language.say(&self.about));
        let (lines, key_rows) = (wrap(&text, WIDTH).len() as u16, self.hints.len().div_ceil(COLUMNS));
        let inside = painter.popup(area, painter.get(text!(app.help)), WIDTH, lines + 1 + key_rows as u16);
        painter.paragraph(inside, &text, theme.text);
        for (column, hints) in (0..).zip(self.hints.chunks(key_rows)) {
            let keys_width = hints.iter().map(|hint| hint.keys.width()).max().unwrap_or(0);
            for (line, hint) in (lines + 1..).zip(hints) {
                let width = WIDTH / COLUMNS as u16;
                let spans =
                    vec![bold(fit(&hint.keys, keys_width + 1), theme.cool), plain(painter.get(hint.label), theme.dim)];
                painter.left(columns(row(inside, line), column * width, width), spans);
            }
        }
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::fixed("Esc", text!(hint.back))]
    }

    fn about(&self) -> Option<Message> {
        None
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus { is_popup: true, ..ScreenStatus::default() }
    }
}
