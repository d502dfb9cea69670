//! The lobby's offers that have a key of their own.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::input::Action;
use crate::ui::ink::Ink;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain};

pub const GAP: u16 = 3;

/// Returns the room to the left of it.
pub fn offer_on_right(
    action: Action,
    label: &str,
    ink: Ink,
    painter: &mut Painter,
    area: Rect,
) -> Rect {
    let line = keyed(action, label, ink, painter);
    let widths = [Fill(1), Length(line.width() as u16)];
    let [rest, place] = Layout::horizontal(widths).spacing(GAP).areas(area);
    painter.press_on_click(place, action);
    painter.left(place, line);
    rest
}

/// Nothing, if the action has no key.
pub fn keyed(action: Action, label: &str, ink: Ink, painter: &Painter) -> Line<'static> {
    match painter.interface.keys.first(&[action]) {
        key if key.is_empty() => Line::default(),
        key => vec![
            bold(key, painter.theme.cool),
            plain(format!(" {label}"), ink),
        ]
        .into(),
    }
}
