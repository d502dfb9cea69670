//! A list with one row selected.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::engine::cycle;
use crate::input::Key;
use crate::ui::click;
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, fit, plain, plate};

/// The columns of a row that hold its pointer, its padding and the scrolling arrows.
const MARGINS: usize = 5;

#[derive(Clone, Default)]
pub struct Menu {
    selected: usize,
    /// A click only selects a row, to show more of it, and a second one chooses it.
    previews: bool,
}

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self {
            selected,
            ..Self::default()
        }
    }

    pub fn with_previews(self) -> Self {
        Self {
            previews: true,
            ..self
        }
    }

    /// The list can shrink while it is open, so the caller says how long it is now.
    pub fn selected(&self, length: usize) -> usize {
        self.selected.min(length.saturating_sub(1))
    }

    /// Moves up or down if that is what the key does.
    pub fn steer(&mut self, key: Key, length: usize) {
        self.selected = match (key, key.menu_step()) {
            (_, Some((0, down))) => cycle(self.selected(length), down, length),
            (Key::Home | Key::PageUp, _) => 0,
            (Key::End | Key::PageDown, _) => length.saturating_sub(1),
            _ => return,
        };
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, items: &[Item]) {
        let text = painter.theme.text;
        self.draw_in(painter, area, items, &|_| text);
    }

    /// With each row that is not selected in an ink of its own.
    pub fn draw_in(
        &self,
        painter: &mut Painter,
        area: Rect,
        items: &[Item],
        ink: &dyn Fn(usize) -> Ink,
    ) {
        let list = List {
            items,
            ink,
            selected: self.selected(items.len()),
            interface: painter.interface,
        };
        painter.render(&list, area);
        for (row, index) in area.rows().zip(list.window(area.height.into())) {
            let is_selected = index == list.selected;
            let then = |key: Option<Key>| {
                click::steps(list.selected, index, [Key::Up, Key::Down]).chain(key)
            };
            painter.targets.add(
                row,
                then((is_selected || !self.previews).then_some(Key::Enter)),
            );
            // A value between arrows turns either way.
            let (_, value) = &items[index];
            if value.starts_with('◂') {
                let [_, back, forth] =
                    Layout::horizontal([Fill(1), Length(3), Length(value.width() as u16)])
                        .areas(row);
                painter.targets.add(back, then(Some(Key::Left)));
                painter.targets.add(forth, then(Some(Key::Right)));
            }
            if is_selected {
                painter.select(row);
            }
        }
    }
}

/// A label for the left of its row, and a value for the right.
pub type Item = (String, String);

/// The rows, scrolled to the selected one.
struct List<'a> {
    items: &'a [Item],
    ink: &'a dyn Fn(usize) -> Ink,
    selected: usize,
    interface: &'a Interface,
}

impl Widget for &List<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut painter = Painter::over(buffer, self.interface);
        let theme = painter.theme;
        let shown = self.window(area.height.into());
        let line = |index: usize| {
            let (label, value) = &self.items[index];
            let label = fit(
                label,
                usize::from(area.width).saturating_sub(MARGINS + value.width()),
            );
            if index == self.selected {
                plate(format!("▸ {label}{value}"), theme.accent)
            } else {
                plain(format!("   {label}{value}"), (self.ink)(index))
            }
        };
        painter.lines(area, shown.clone().map(line));
        let [top, _, bottom] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        if shown.start > 0 {
            painter.right(top, bold("↑", theme.cool));
        }
        if shown.end < self.items.len() {
            painter.right(bottom, bold("↓", theme.cool));
        }
    }
}

impl List<'_> {
    fn window(&self, height: usize) -> Range<usize> {
        let last_start = self.items.len().saturating_sub(height);
        let start = self.selected.saturating_sub(height / 2).min(last_start);
        start..self.items.len().min(start + height)
    }
}
