//! Every player's result, the best first.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::engine::Seat;
use crate::games::blackjack::coach::review::Review;
use crate::games::blackjack::rules::Table;
use crate::input::Key;
use crate::text::{Language, grouped, signed, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

const CHIPS_WIDTH: usize = 24;

/// Returns the number of rows that it took.
pub fn draw(table: &Table, review: &Review, painter: &mut Painter, area: Rect) -> u16 {
    let (theme, language) = (painter.theme, painter.language);
    let score = |seat: Seat| table.score(&table.seats[seat]);
    let order = table.seats_best_first();
    let name_width = table
        .seats
        .iter()
        .map(|seat| seat.name.width())
        .max()
        .unwrap_or(0);
    let line = |&seat: &Seat| {
        let is_ahead =
            |other: &&Seat| !table.seats[**other].has_quit && score(**other) > score(seat);
        let rank = (!table.seats[seat].has_quit).then(|| 1 + order.iter().filter(is_ahead).count());
        let ink = if rank == Some(1) {
            theme.gold
        } else {
            theme.text
        };
        let rank = rank.map_or("-".to_owned(), |rank| rank.to_string());
        Line::from(vec![
            plain(format!("{rank}  "), theme.dim),
            bold(fit(&table.seats[seat].name, name_width + 2), ink),
            plain(result(table, review, seat, language), theme.text),
        ])
    };
    let lines: Vec<Line> = order.iter().map(line).collect();
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    let rows = lines.len() as u16;
    painter.lines(centered(area, width as u16, area.height), lines);
    let Some(row) = area
        .rows()
        .nth(rows.into())
        .filter(|_| table.stakes.is_some())
    else {
        return rows;
    };
    let words = plain(painter.get(text!(review.each_player)), theme.text);
    painter.buttons(
        row,
        vec![
            (bold("←→ ", theme.cool), Some(Key::Right)),
            (words, Some(Key::Right)),
        ],
    );
    rows + 1
}

fn result(table: &Table, review: &Review, seat: Seat, language: Language) -> String {
    let (score, ledger) = (table.score(&table.seats[seat]), &review.ledgers[seat]);
    if table.seats[seat].has_quit {
        return tr!(language, review.quit);
    }
    if table.stakes.is_none() {
        let [won, pushed, lost] = ledger.hands;
        return tr!(
            language,
            blackjack.record,
            best = score,
            won = won,
            pushed = pushed,
            lost = lost
        );
    }
    let chips = tr!(
        language,
        review.standing,
        chips = grouped(score),
        net = signed(score - ledger.chips[0])
    );
    let report = review
        .report(table, seat)
        .filter(|report| report.accuracy.1 > 0);
    let accuracy = report.map(|report| language.say(&report.lines[0]));
    fit(&chips, CHIPS_WIDTH.max(chips.width() + 1)) + &accuracy.unwrap_or_default()
}
