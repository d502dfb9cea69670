//! A number in the pixel font, as large as its area allows; in plain digits where it cannot be.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::widgets::Widget;

use crate::ui::art::Lettering;
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::spans::bold;

pub struct BigNumber<'a> {
    pub digits: &'a str,
    pub alignment: Alignment,
    pub ink: Ink,
    pub ground: Ink,
    pub interface: &'a Interface,
}

impl BigNumber<'_> {
    /// The width and height of a pixel of its digits, if the area has room for any.
    pub fn pixel(&self, area: Rect) -> Option<(f32, f32)> {
        let by_height = f32::from(area.height) * 2.0 / Lettering::HEIGHT;
        let by_width = f32::from(area.width) / Lettering::new(self.digits).width();
        // Without half blocks a pixel is a whole row high, so only even scales keep their shape.
        let step = if self.interface.ascii { 2.0 } else { 1.0 };
        let scale = (by_height.min(by_width) / step).floor() * step;
        let can_narrow = by_height >= 1.0 && by_width >= 0.5 && self.interface.fine_glyphs();
        match scale {
            1.0.. => Some((scale, scale)),
            _ => can_narrow.then_some((0.5, 1.0)),
        }
    }
}

impl Widget for &BigNumber<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut painter = Painter::over(buffer, self.interface);
        let Some(pixel) = self.pixel(area) else {
            let [_, middle] = Layout::vertical([Length(area.height / 2), Fill(1)]).areas(area);
            return painter.center(middle, bold(self.digits, self.ink));
        };
        let lettering = Lettering::new(self.digits);
        painter.picture(area, self.ground, |canvas| {
            let spare = canvas.width() - lettering.width() * pixel.0;
            let left = match self.alignment {
                Alignment::Left => 0.0,
                Alignment::Center => (spare / 2.0).round(),
                Alignment::Right => spare,
            };
            let top = ((canvas.height() - Lettering::HEIGHT * pixel.1) / 2.0).round();
            lettering.draw_stretched(canvas, (left, top), pixel, self.ink);
        });
    }
}

impl Painter<'_> {
    /// A [`BigNumber`] for a figure that is also written out, and so only if there is room.
    pub fn big(&mut self, area: Rect, digits: &str, alignment: Alignment, ink: Ink) {
        let (ground, interface) = (self.theme.background, self.interface);
        let number = BigNumber {
            digits,
            alignment,
            ink,
            ground,
            interface,
        };
        if !area.is_empty() && number.pixel(area).is_some() {
            self.render(&number, area);
        }
    }
}
