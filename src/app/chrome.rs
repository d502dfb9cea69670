//! What surrounds every screen: the footer, the notices, and the word that the window is too small.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;

use super::room::Room;
use super::{Context, Screen};
use crate::input::Action;
use crate::text::{Message, Text, text, tr};
use crate::ui::click::Hotspots;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate, sign, wrap};
use crate::ui::widgets::footer::{Footer, Hint};

/// A row short of the classic window, which is what tmux leaves of it.
pub const SMALLEST: Size = Size::new(80, 23);
const PROGRESS_WIDTH: u16 = 40;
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
        return painter.centered_paragraph(
            centered(area, area.width, lines),
            &text,
            painter.theme.text,
        );
    }
    let [body, bottom] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    for screen in screens {
        // Only the top one takes clicks.
        painter.hotspots = Hotspots::default();
        screen.draw(context, painter, body);
    }
    draw_notices(context, painter, body);
    if let Some(top) = screens.last() {
        let always = always(*top, context);
        let hints = top.hints(context);
        let aside = aside(*top, context, painter);
        let [keys, end] = Layout::horizontal([Fill(1), Length(aside.width() as u16)]).areas(bottom);
        let footer = Footer { hints, always };
        painter.keep(keys, &footer, |painter| footer.draw(painter, keys));
        painter.left(end, aside);
    }
}

/// The screen's caption, and in a room the round trip. A cheer takes the place of both.
fn aside(top: &dyn Screen, context: &Context, painter: &Painter) -> Line<'static> {
    let (theme, language) = (painter.theme, painter.language);
    let room = context.room.as_ref();
    if let Some(cheer) = room.and_then(Room::latest_cheer) {
        return plate(language.say(&cheer.words()), theme.accent).into();
    }
    let caption = top
        .caption(context)
        .map(|words| plate(language.say(&words), theme.gold));
    let round_trip = room.and_then(Room::round_trip_ms);
    let round_trip = round_trip.map(|ms| {
        plain(
            format!("{:>7}", tr!(language, room.round_trip, ms = ms)),
            theme.dim,
        )
    });
    caption.into_iter().chain(round_trip).collect()
}

/// The keys that the app handles on every screen.
pub fn always(screen: &dyn Screen, context: &Context) -> Vec<Hint> {
    if screen.status(context).is_typing {
        return vec![Hint::fixed("Ctrl-C", text!(action.quit))];
    }
    let help = screen.about().map(|_| Action::HELP);
    let bound = |action: Action| Hint::bound(&context.interface, &[action], action.label);
    help.into_iter().chain([Action::QUIT]).map(bound).collect()
}

fn draw_notices(context: &Context, painter: &mut Painter, area: Rect) {
    let notices: Vec<String> = context
        .notices
        .all()
        .iter()
        .map(|notice| painter.language.say(notice))
        .collect();
    if notices.is_empty() {
        return;
    }
    let text = notices.join("\n");
    let margin = Margin::new(1, 0);
    let mut lines = wrap(&text, area.inner(margin).width);
    lines.truncate(MOST_NOTICE_LINES);
    let [_, strip] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(area);
    painter.fill(strip, painter.theme.panel);
    painter.hotspots.add(strip, []);
    for (row, line) in strip.inner(margin).rows().zip(lines) {
        painter.center(row, bold(line, painter.theme.gold));
    }
}

/// Titles a full screen that is at most `largest`, and returns the room between the title and a
/// blank last row.
pub fn page(painter: &mut Painter, area: Rect, largest: Size, title: Text) -> Rect {
    let area = centered(area, largest.width, largest.height);
    let [heading, body, _] = Layout::vertical([Length(2), Fill(1), Length(1)]).areas(area);
    let [top, rule] = Layout::vertical([1, 1]).areas(heading);
    painter.left(top, sign(painter.interface));
    painter.left(
        rule,
        plain("═".repeat(rule.width.into()), painter.theme.accent),
    );
    painter.center(top, plate(painter.get(title), painter.theme.accent));
    body
}

/// A pop-up for slow work, which is so far along from 0 to 1.
pub fn draw_progress(title: &Message, fraction: f32, painter: &mut Painter, area: Rect) {
    let inside = painter.popup(area, &painter.language.say(title), PROGRESS_WIDTH, 1);
    painter.bar(inside, fraction, painter.theme.accent);
}
