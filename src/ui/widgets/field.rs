//! A one-line text field.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Position, Rect};
use tui_input::{Input, InputRequest};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::input::{Key, Phase, Stroke};
use crate::text::{Message, is_control, msg};
use crate::ui::painter::{Cursor, Painter, centered};
use crate::ui::spans::{plain, plate};

pub const MOST_LINE_BYTES: usize = 4096;

pub fn line_too_long() -> Message {
    msg!(error.line_too_long, limit = "4 KiB")
}

#[derive(Default)]
pub struct TextField {
    input: Input,
    /// Why the last entry was refused; typing clears it.
    pub problem: Option<Message>,
}

impl TextField {
    /// Returns the text when it is entered.
    pub fn stroke(&mut self, stroke: Stroke) -> Option<String> {
        let request = match (stroke.key, stroke.text) {
            _ if stroke.phase == Phase::Release => return None,
            (Key::Enter, _) => return Some(self.input.value().to_owned()),
            (_, Some(character)) => {
                self.insert(character.encode_utf8(&mut [0; 4]));
                return None;
            }
            (Key::Backspace, _) => InputRequest::DeletePrevChar,
            (Key::Delete, _) => InputRequest::DeleteNextChar,
            (Key::Left, _) => InputRequest::GoToPrevChar,
            (Key::Right, _) => InputRequest::GoToNextChar,
            (Key::Home, _) => InputRequest::GoToStart,
            (Key::End, _) => InputRequest::GoToEnd,
            _ => return None,
        };
        self.problem = None;
        self.input.handle(request);
        None
    }

    pub fn insert(&mut self, text: &str) {
        let text = text.trim_end_matches(['\r', '\n']);
        self.problem = if self.input.value().len() + text.len() > MOST_LINE_BYTES {
            Some(line_too_long())
        } else {
            text.contains(is_control)
                .then(|| msg!(error.control_character))
        };
        if self.problem.is_none() {
            // Composing as it is typed makes 한 one character, however the system spells it.
            let value = self.input.value();
            let cursor = self.input.cursor();
            let before: String = value
                .chars()
                .take(cursor)
                .chain(text.chars())
                .nfc()
                .collect();
            let after: String = value.chars().skip(cursor).collect();
            let cursor = before.chars().count();
            self.input = Input::new(before + &after).with_cursor(cursor);
        }
    }

    pub fn clear(&mut self) {
        self.input.reset();
    }

    /// Answers for the mouse to give, side by side. They are offered until something is typed.
    pub fn draw_answers(&self, painter: &mut Painter, area: Rect, answers: &[&str]) {
        if !self.input.value().is_empty() || !painter.interface.mouse {
            return;
        }
        let plates = answers
            .iter()
            .map(|answer| plate(answer, painter.theme.cool));
        let widths = plates.clone().map(|plate| plate.width() as u16);
        let places = Layout::horizontal(widths)
            .flex(Flex::Center)
            .spacing(2)
            .split(area);
        for ((answer, plate), &place) in answers.iter().zip(plates).zip(places.iter()) {
            painter.left(place, plate);
            painter
                .hotspots
                .add(place, answer.chars().map(Key::Char).chain([Key::Enter]));
        }
    }

    /// Draws the field, `width` wide, in the area's first three rows, and any problem beneath.
    pub fn draw(&self, painter: &mut Painter, area: Rect, width: u16, placeholder: &str) {
        let theme = painter.theme;
        let [outside, beneath, _] = Layout::vertical([Length(3), Length(2), Fill(1)]).areas(area);
        let inside = painter
            .frame(
                centered(outside, width, outside.height),
                "",
                theme.accent,
                false,
            )
            .inner(Margin::new(1, 0));
        let scroll = self
            .input
            .visual_scroll(usize::from(inside.width.saturating_sub(2)));
        let mut skipped = 0;
        let is_scrolled_off = |character: &char| {
            let is_off = skipped < scroll;
            skipped += character.width().unwrap_or(0);
            is_off
        };
        let shown: String = self
            .input
            .value()
            .chars()
            .skip_while(is_scrolled_off)
            .collect();
        painter.left(
            inside,
            if shown.is_empty() {
                plain(placeholder, theme.dim)
            } else {
                plain(shown, theme.text)
            },
        );
        let column = self
            .input
            .visual_cursor()
            .saturating_sub(scroll)
            .min(usize::from(inside.width));
        painter.cursor = Some(Cursor {
            position: Position::new(inside.x + column as u16, inside.y),
            is_shown: true,
        });
        if let Some(problem) = &self.problem {
            let text = painter.language.say(problem);
            painter.centered_paragraph(beneath, &text, theme.bad);
        }
    }
}
