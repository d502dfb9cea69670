//! The coach's panel.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;

use crate::games::blackjack::coach::advice::Advice;
use crate::games::blackjack::coach::count::HiLo;
use crate::games::blackjack::coach::odds::Odds;
use crate::games::blackjack::coach::review::Asked;
use crate::games::blackjack::coach::{self, percent};
use crate::games::blackjack::rules::{Phase, Table};
use crate::games::blackjack::words::move_name;
use crate::text::{text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

pub const PANEL_WIDTH: u16 = 41;
pub const PANEL_HEIGHT: u16 = 16;

/// `asked` is none while cards are on their way, so that the coach gives none away.
pub fn draw_coach(painter: &mut Painter, area: Rect, table: Option<&Table>, asked: Option<&Asked>) {
    let theme = painter.theme;
    let language = painter.language;
    painter.fill(area, theme.panel);
    let inside = painter
        .frame(area, painter.get(text!(coach.title)), theme.cool, false)
        .inner(Margin::new(1, 0));
    let Some(table) = table else { return };
    let unseen = table.unseen();
    let [_, bottom_edge] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    if table.shows_count() {
        painter.center(
            bottom_edge,
            plain(
                format!(" {} ", language.say(&HiLo::at(table).message())),
                theme.dim,
            ),
        );
    }
    match asked.map(Asked::advice) {
        Some(Some(advice)) => draw_advice(painter, inside, advice),
        Some(None) => {}
        None if matches!(table.phase, Phase::Insuring(_)) => painter.paragraph(
            inside,
            &language.say(&coach::insurance_advice(&unseen)),
            theme.text,
        ),
        None => painter.paragraph(inside, painter.get(text!(coach.waiting)), theme.dim),
    }
}

fn draw_advice(painter: &mut Painter, area: Rect, advice: &Advice) {
    let odds = &advice.odds;
    let theme = painter.theme;
    let language = painter.language;
    let area = centered(area, area.width, 14);
    let gap = u16::from(area.height >= 14);
    let [caption, moves, reason, bust, dealer] = Layout::vertical([
        Length(gap),
        Length(odds.gains.len() as u16 + gap),
        Fill(1),
        Length(1),
        Length(2),
    ])
    .areas(area);
    painter.left(caption, plain(painter.get(text!(coach.caption)), theme.dim));
    for (row, &(chosen, gain)) in moves.rows().zip(&odds.gains) {
        let is_best = chosen == odds.best().0;
        let [name, number, loss, axis, win] = Layout::horizontal([11, 7, 9, 1, 9]).areas(row);
        let text = format!(
            "{}{}",
            if is_best { "★" } else { " " },
            fit(painter.get(move_name(chosen)), 10)
        );
        painter.left(
            name,
            if is_best {
                bold(text, theme.gold)
            } else {
                plain(text, theme.text)
            },
        );
        painter.left(
            number,
            plain(
                format!("{gain:+.3}"),
                if is_best { theme.gold } else { theme.text },
            ),
        );
        draw_gain(painter, if gain < 0.0 { loss } else { win }, gain);
        painter.left(axis, plain("│", theme.dim));
    }
    painter.paragraph(reason, &language.say(advice.explanation()), theme.text);
    painter.left(
        bust,
        plain(
            tr!(language, coach.bust, bust = percent(odds.bust)),
            theme.dim,
        ),
    );
    draw_dealers_chances(painter, dealer, odds);
}

fn draw_dealers_chances(painter: &mut Painter, area: Rect, odds: &Odds) {
    let theme = painter.theme;
    let heads = [
        "17",
        "18",
        "19",
        "20",
        "21",
        painter.get(text!(blackjack.bust)),
    ];
    let [label, columns @ ..] = Layout::horizontal([6, 4, 5, 5, 5, 5, 7]).areas::<7>(area);
    painter.left(
        label,
        plain(painter.get(text!(blackjack.dealer)), theme.dim),
    );
    for ((column, head), chance) in columns.into_iter().zip(heads).zip(odds.dealer) {
        let cells = [
            plain(head, theme.dim),
            plain(format!("{}%", percent(chance)), theme.text),
        ];
        painter.lines(column, cells.map(|cell| Line::from(cell).right_aligned()));
    }
}

/// A bar that runs left for a loss and right for a gain. It is thin, to stand apart from the next
/// move's.
fn draw_gain(painter: &mut Painter, area: Rect, gain: f64) {
    let halves = (gain.abs().min(1.0) * f64::from(area.width) * 2.0).ceil() as usize;
    let (whole, halves) = if painter.interface.fine_glyphs() {
        (halves / 2, halves % 2)
    } else {
        (halves.div_ceil(2), 0)
    };
    if gain < 0.0 {
        painter.right(
            area,
            plain("╺".repeat(halves) + &"━".repeat(whole), painter.theme.bad),
        );
    } else {
        painter.left(
            area,
            plain("━".repeat(whole) + &"╸".repeat(halves), painter.theme.good),
        );
    }
}
