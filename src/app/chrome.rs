//! What surrounds every screen: the footer, the notices, and the word that the window is too small.

use ratatui::layout::{Margin, Rect, Size};

use super::{Context, Screen, ScreenStatus};
use crate::input::Action;
use crate::text::{text, tr};
use crate::ui::interface::Interface;
use crate::ui::painter::{Painter, bold, centered, row, rows, wrap};
use crate::ui::widgets::footer::Hint;

/// A row short of the classic window, which is what tmux leaves of it.
pub const SMALLEST: Size = Size::new(80, 23);
const MOST_NOTICE_LINES: usize = 6;

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// Draws the screens, bottom first.
pub fn draw(screens: &[&dyn Screen], context: &Context, painter: &mut Painter, area: Rect) {
    if !fits(area.as_size()) {
        let text = tr!(
            painter.language,
            app.too_small,
            width = SMALLEST.width,
            height = SMALLEST.height,
            now_width = area.width,
            now_height = area.height
        );
        let lines = wrap(&text, area.width).len() as u16;
        return painter.centered_paragraph(centered(area, area.width, lines), &text, painter.theme.text);
    }
    let body = rows(area, 0, area.height - 1);
    for screen in screens {
        screen.draw(context, painter, body);
    }
    draw_notices(context, painter, body);
    if let Some(top) = screens.last() {
        painter.footer(
            row(area, area.height - 1),
            &top.hints(context),
            &always(top.status(context), &context.interface),
        );
    }
}

/// The keys that the app handles on every screen.
pub fn always(status: ScreenStatus, interface: &Interface) -> Vec<Hint> {
    if status.is_typing {
        return vec![Hint::fixed("Ctrl-C", text!(action.quit))];
    }
    vec![
        Hint::bound(interface, &[Action::HELP], text!(action.help)),
        Hint::bound(interface, &[Action::QUIT], text!(action.quit)),
    ]
}

fn draw_notices(context: &Context, painter: &mut Painter, area: Rect) {
    let notices = context.notices.all();
    let lines: Vec<String> = notices
        .iter()
        .flat_map(|notice| wrap(&painter.language.say(notice), area.width - 2))
        .take(MOST_NOTICE_LINES)
        .collect();
    let area = rows(area, area.height - lines.len() as u16, area.height);
    painter.fill(area, painter.theme.panel);
    for (index, line) in (0..).zip(lines) {
        painter.center(row(area, index).inner(Margin::new(1, 0)), bold(line, painter.theme.gold));
    }
}

/// A full screen's title; returns the room beneath it.
pub fn title(painter: &mut Painter, area: Rect, text: &str) -> Rect {
    painter.center(row(area, 0), bold(text, painter.theme.accent));
    rows(area, 2, area.height)
}
