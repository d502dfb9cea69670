//! After a sitting: the Classic table's runs of wins, or one player's review.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::games::blackjack::coach::review::Review;
use crate::games::blackjack::rules::{MOST_COLUMNS, Table};
use crate::text::{grouped, text, tr};
use crate::ui::canvas::Patch;
use crate::ui::painter::{Painter, bold, centered, fit, plain, row, rows};

pub fn draw(table: &Table, review: &Review, chosen: usize, painter: &mut Painter, area: Rect) -> u16 {
    let (theme, language) = (painter.theme, painter.language);
    let Some(stakes) = table.stakes else {
        for (index, (seat, ledger)) in (0..).zip(table.seats.iter().zip(&review.ledgers)) {
            let [won, pushed, lost] = ledger.hands;
            let record =
                tr!(language, blackjack.record, best = seat.best_streak, won = won, pushed = pushed, lost = lost);
            painter.left(
                centered(row(area, index), 64, 1),
                vec![bold(fit(&seat.name, MOST_COLUMNS + 2), theme.text), plain(record, theme.text)],
            );
        }
        return table.seats.len() as u16;
    };
    let (Some(seat), Some(ledger)) = (table.seats.get(chosen), review.ledgers.get(chosen)) else { return 0 };
    let area = rows(centered(area, 78.max(area.width * 2 / 3), area.height), 0, 14.max(area.height / 2));
    let [heading, _, middle, _, mistakes] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(4),
    ])
    .areas(area);
    let title = tr!(language, review.heading, name = &seat.name, chips = grouped(table.score(seat)));
    let title =
        if table.seats.len() > 1 { format!("◂ {title} ▸  {}/{}", chosen + 1, table.seats.len()) } else { title };
    painter.center(heading, bold(title, theme.text));
    let [chart, figures] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(33)]).spacing(2).areas(middle);
    let mut chips = ledger.chips.clone();
    chips.extend(Some(table.score(seat)).filter(|last| chips.last() != Some(last)));
    draw_chart(painter, chart, &chips);
    let Some(report) = ledger.report(&stakes, table.score(seat)) else {
        painter.left(figures, plain(painter.get(text!(review.thinking)), theme.dim));
        return area.height;
    };
    for (index, line) in (0..).zip(&report.lines) {
        painter.left(
            row(centered(figures, figures.width, report.lines.len() as u16), index),
            plain(language.say(line), theme.text),
        );
    }
    painter.left(
        row(mistakes, 0),
        plain(
            painter.get(if report.mistakes.is_empty() { text!(review.flawless) } else { text!(review.costliest) }),
            theme.dim,
        ),
    );
    for (index, line) in (1..).zip(&report.mistakes) {
        painter.left(row(mistakes, index), plain(language.say(line), theme.text));
    }
    area.height
}

/// Chips after each round, against a line at where they began.
fn draw_chart(painter: &mut Painter, area: Rect, chips: &[i64]) {
    let theme = painter.theme;
    let (low, high) = chips.iter().fold((chips[0], chips[0]), |(low, high), &value| (low.min(value), high.max(value)));
    let [axis, plot] = Layout::horizontal([Constraint::Length(grouped(high).len() as u16), Constraint::Fill(1)])
        .spacing(1)
        .areas(area);
    painter.right(row(axis, 0), plain(grouped(high), theme.dim));
    painter.right(row(axis, axis.height.saturating_sub(1)), plain(grouped(low), theme.dim));
    painter.picture(plot, theme.panel, |canvas| {
        let (width, height) = (canvas.width() - 1.0, canvas.height() - 1.0);
        let point = |index: usize| {
            let level = if high == low { 0.5 } else { (high - chips[index]) as f32 / (high - low) as f32 };
            (0.5 + width * index as f32 / (chips.len() - 1).max(1) as f32, 0.5 + height * level)
        };
        canvas.fill(Patch::new(0.0, point(0).1 - 0.5, width + 1.0, 1.0), theme.border.marked(b'-'));
        for index in 1..chips.len() {
            canvas.stroke(
                point(index - 1),
                point(index),
                0.6,
                if chips[index] >= chips[0] { theme.good } else { theme.bad },
            );
        }
    });
}
