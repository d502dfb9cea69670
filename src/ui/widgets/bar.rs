//! A thin bar, filled from the left.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::ink::Ink;
use crate::ui::interface::Interface;

pub struct Bar<'a> {
    pub fraction: f32,
    pub ink: Ink,
    pub interface: &'a Interface,
}

impl Widget for &Bar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let halves = (self.fraction.clamp(0.0, 1.0) * f32::from(area.width) * 2.0).round() as usize;
        let Some(row) = area.intersection(buffer.area).rows().next() else {
            return;
        };
        for (index, position) in row.positions().enumerate() {
            let (character, ink) = match halves.saturating_sub(index * 2) {
                0 => ('─', self.interface.theme.border),
                1 if self.interface.fine_glyphs() => ('╸', self.ink),
                _ => ('━', self.ink),
            };
            buffer[position].set_char(character).set_fg(ink.into());
        }
    }
}
