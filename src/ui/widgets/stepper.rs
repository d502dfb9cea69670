//! A value between two arrows, and a small whole number that is entered in one.

use ratatui::layout::Rect;

use super::footer::Hint;
use crate::input::Key;
use crate::text::{signed, text};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plate};

const LARGEST: i32 = 99;

/// The arrows change the value, and the value itself is Enter.
pub fn draw(painter: &mut Painter, area: Rect, before: &str, value: &str, after: &str) {
    let theme = painter.theme;
    let spans = vec![
        (bold(before, theme.text), None),
        (bold(" ◂ ", theme.cool), Some(Key::Left)),
        (plate(value, theme.gold), Some(Key::Enter)),
        (bold(" ▸ ", theme.cool), Some(Key::Right)),
        (bold(after, theme.text), None),
    ];
    painter.buttons(area, spans);
}

#[derive(Default)]
pub struct NumberField {
    size: i32,
    is_negative: bool,
    /// Until then, Enter is more likely left over from before than meant as 0.
    is_touched: bool,
    /// Otherwise a digit starts again.
    is_typing: bool,
}

impl NumberField {
    /// Returns the number when it is entered.
    pub fn press(&mut self, key: Key) -> Option<i32> {
        match (key, key.menu_step()) {
            (Key::Enter, _) if self.is_touched => return Some(std::mem::take(self).value()),
            (Key::Char(sign @ ('-' | '+')), _) => {
                self.start_typing();
                self.is_negative = sign == '-';
            }
            (Key::Char(digit @ '0'..='9'), _) => {
                self.start_typing();
                self.size = (10 * self.size + i32::from(digit as u8 - b'0')) % (LARGEST + 1);
            }
            (Key::Backspace, _) => *self = Self::default(),
            (Key::Up | Key::Down | Key::Left | Key::Right, Some((across, down))) => {
                let value = (self.value() + (across - down) as i32).clamp(-LARGEST, LARGEST);
                *self = Self {
                    size: value.abs(),
                    is_negative: value < 0,
                    is_touched: true,
                    is_typing: false,
                };
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, question: &str) {
        let value = match (self.is_touched, self.is_negative, self.size) {
            (false, ..) => "?".to_owned(),
            (_, true, 0) => "-".to_owned(),
            _ => signed(self.value().into()),
        };
        draw(
            painter,
            area,
            &format!("{question} "),
            &format!("{value:^3}"),
            "",
        );
    }

    pub fn hints() -> Vec<Hint> {
        vec![
            Hint::fixed("←→ - 0-9", text!(hint.number)),
            Hint::fixed("Enter", text!(hint.answer)),
        ]
    }

    fn start_typing(&mut self) {
        if !self.is_typing {
            *self = Self {
                is_touched: true,
                is_typing: true,
                ..Self::default()
            };
        }
    }

    fn value(&self) -> i32 {
        if self.is_negative {
            -self.size
        } else {
            self.size
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_typed_or_stepped_to_and_enter_alone_gives_none() {
        for (keys, number) in [
            ("", None),
            ("0", Some(0)),
            ("- 1 2", Some(-12)),
            ("3 -", Some(-3)),
            ("left left right", Some(-1)),
            ("up 7", Some(7)),
            ("5 backspace 2", Some(2)),
        ] {
            let mut field = NumberField::default();
            for key in keys.split_whitespace() {
                assert_eq!(field.press(Key::parse(key).unwrap()), None);
            }
            assert_eq!(field.press(Key::Enter), number, "{keys}");
        }
    }
}
