//! A number in the pixel font, as large as its area allows; in plain digits where it cannot be.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use crate::ui::art::Lettering;
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::spans::bold;

pub struct BigNumber<'a> {
    pub digits: &'a str,
    pub ink: Ink,
    pub ground: Ink,
    pub interface: &'a Interface,
}

impl Widget for &BigNumber<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut painter = Painter::over(buffer, self.interface);
        let digits = self.digits;
        let lettering = Lettering::new(digits);
        let by_height = f32::from(area.height) * 2.0 / Lettering::HEIGHT;
        let by_width = f32::from(area.width) / lettering.width();
        // Without half blocks a pixel is a whole row high, so only even scales keep their shape.
        let step = if self.interface.ascii { 2.0 } else { 1.0 };
        let scale = (by_height.min(by_width) / step).floor() * step;
        if scale < 1.0 {
            let [_, middle] = Layout::vertical([Length(area.height / 2), Fill(1)]).areas(area);
            return painter.center(middle, bold(digits, self.ink));
        }
        painter.picture(area, self.ground, |canvas| {
            let middle = (canvas.width() / 2.0, canvas.height() / 2.0);
            lettering.draw_centered(canvas, middle, scale, self.ink);
        });
    }
}
