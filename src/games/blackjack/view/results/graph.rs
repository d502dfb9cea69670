//! Chips after each round, against a line at where they began.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::text::grouped;
use crate::ui::canvas::Patch;
use crate::ui::painter::Painter;
use crate::ui::spans::plain;

pub fn draw(painter: &mut Painter, area: Rect, chips: &[i64]) {
    let theme = painter.theme;
    let (low, high) = chips
        .iter()
        .fold((chips[0], chips[0]), |(low, high), &value| {
            (low.min(value), high.max(value))
        });
    let digits = grouped(high).len().max(grouped(low).len());
    let [axis, plot] = Layout::horizontal([Length(digits as u16), Fill(1)])
        .spacing(1)
        .areas(area);
    let [top, bottom] = Layout::vertical([Fill(1), Length(1)]).areas(axis);
    painter.right(top, plain(grouped(high), theme.dim));
    painter.right(bottom, plain(grouped(low), theme.dim));
    painter.picture(plot, theme.panel, |canvas| {
        let (width, height) = (canvas.width() - 1.0, canvas.height() - 1.0);
        let point = |index: usize| {
            let level = if high == low {
                0.5
            } else {
                (high - chips[index]) as f32 / (high - low) as f32
            };
            (
                0.5 + width * index as f32 / (chips.len() - 1).max(1) as f32,
                0.5 + height * level,
            )
        };
        canvas.fill(
            Patch::new(0.0, point(0).1 - 0.5, width + 1.0, 1.0),
            theme.border.marked(b'-'),
        );
        for index in 1..chips.len() {
            canvas.stroke(
                point(index - 1),
                point(index),
                0.6,
                if chips[index] >= chips[0] {
                    theme.good
                } else {
                    theme.bad
                },
            );
        }
    });
}
