//! A list with one row selected.

use std::ops::Range;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::engine::cycle;
use crate::input::Key;
use crate::ui::painter::{Painter, bold, columns, fit, plain, plate, row};

#[derive(Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self { selected }
    }

    /// The list can shrink while it is open, so the caller says how long it is now.
    pub fn selected(&self, length: usize) -> usize {
        self.selected.min(length.saturating_sub(1))
    }

    /// Moves up or down if that is what the key does, and says whether it was.
    pub fn steer(&mut self, key: Key, length: usize) -> bool {
        self.selected = match (key, key.menu_step()) {
            (_, Some((0, down))) => cycle(self.selected(length), down, length),
            (Key::Home | Key::PageUp, _) => 0,
            (Key::End | Key::PageDown, _) => length.saturating_sub(1),
            _ => return false,
        };
        true
    }

    /// Draws each row's label at the left and its value at the right, scrolled to the selected one.
    pub fn draw(&self, painter: &mut Painter, area: Rect, items: &[(String, String)]) {
        let (theme, shown) = (painter.theme, self.window(items.len(), area.height));
        for (line, index) in (0..).zip(shown.clone()) {
            let (label, value) = &items[index];
            let is_selected = index == self.selected(items.len());
            let room = usize::from(area.width).saturating_sub(5 + value.width());
            let text = format!("{} {}{value}", if is_selected { '▸' } else { ' ' }, fit(label, room));
            painter.left(
                row(area, line),
                if is_selected { plate(text, theme.accent) } else { plain(format!(" {text}"), theme.text) },
            );
        }
        let edge = columns(area, area.width.saturating_sub(1), 1);
        if shown.start > 0 {
            painter.left(row(edge, 0), bold("↑", theme.cool));
        }
        if shown.end < items.len() {
            painter.left(row(edge, area.height.saturating_sub(1)), bold("↓", theme.cool));
        }
    }

    fn window(&self, length: usize, height: u16) -> Range<usize> {
        let height = usize::from(height);
        let first = self.selected(length).saturating_sub(height / 2).min(length.saturating_sub(height));
        first..length.min(first + height)
    }
}
