//! After a sitting: the Classic table's runs of wins, or one player's review.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::games::blackjack::coach::review::{Ledger, Report, Review};
use crate::games::blackjack::rules::{MOST_COLUMNS, Player, Table};
use crate::text::{Message, grouped, text, tr};
use crate::ui::canvas::Patch;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

const RECORD_WIDTH: u16 = 64;
const SMALLEST_REVIEW: Size = Size::new(78, 14);
const FIGURES_WIDTH: u16 = 33;

pub fn draw(
    table: &Table,
    review: &Review,
    chosen: usize,
    painter: &mut Painter,
    area: Rect,
) -> u16 {
    let theme = painter.theme;
    let language = painter.language;
    let Some(stakes) = table.stakes else {
        draw_records(table, review, painter, area);
        return table.seats.len() as u16;
    };
    let (Some(player), Some(ledger)) = (table.seats.get(chosen), review.ledgers.get(chosen)) else {
        return 0;
    };
    let width = SMALLEST_REVIEW.width.max(area.width * 2 / 3);
    let height = SMALLEST_REVIEW.height.max(area.height / 2);
    let [area] = Layout::vertical([height]).areas(centered(area, width, area.height));
    let [heading, middle, mistakes] = Layout::vertical([Length(1), Fill(1), Length(4)])
        .spacing(1)
        .areas(area);
    let [chart, figures] = Layout::horizontal([Fill(1), Length(FIGURES_WIDTH)])
        .spacing(2)
        .areas(middle);

    let score = table.score(player);
    let mut title = tr!(
        language,
        review.heading,
        name = &player.name,
        chips = grouped(score)
    );
    if table.seats.len() > 1 {
        title = format!("◂ {title} ▸  {}/{}", chosen + 1, table.seats.len());
    }
    painter.center(heading, bold(title, theme.text));
    let mut chips = ledger.chips.clone();
    if chips.last() != Some(&score) {
        chips.push(score);
    }
    draw_chart(painter, chart, &chips);
    match ledger.report(&stakes, score) {
        Some(report) => draw_report(&report, painter, figures, mistakes),
        None => painter.left(
            figures,
            plain(painter.get(text!(review.thinking)), theme.dim),
        ),
    }
    area.height
}

fn draw_records(table: &Table, review: &Review, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let language = painter.language;
    let line = |(player, ledger): (&Player, &Ledger)| {
        let [won, pushed, lost] = ledger.hands;
        let record = tr!(
            language,
            blackjack.record,
            best = player.best_streak,
            won = won,
            pushed = pushed,
            lost = lost
        );
        vec![
            bold(fit(&player.name, MOST_COLUMNS + 2), theme.text),
            plain(record, theme.text),
        ]
    };
    painter.lines(
        centered(area, RECORD_WIDTH, area.height),
        table.seats.iter().zip(&review.ledgers).map(line),
    );
}

fn draw_report(report: &Report, painter: &mut Painter, figures: Rect, mistakes: Rect) {
    let theme = painter.theme;
    let language = painter.language;
    let line = |message: &Message| plain(language.say(message), theme.text);
    painter.lines(
        centered(figures, figures.width, report.lines.len() as u16),
        report.lines.iter().map(line),
    );
    let caption = if report.mistakes.is_empty() {
        text!(review.flawless)
    } else {
        text!(review.costliest)
    };
    let caption = plain(language.get(caption), theme.dim);
    painter.lines(
        mistakes,
        std::iter::once(caption).chain(report.mistakes.iter().map(line)),
    );
}

/// Chips after each round, against a line at where they began.
fn draw_chart(painter: &mut Painter, area: Rect, chips: &[i64]) {
    let theme = painter.theme;
    let (low, high) = chips
        .iter()
        .fold((chips[0], chips[0]), |(low, high), &value| {
            (low.min(value), high.max(value))
        });
    let [axis, plot] = Layout::horizontal([Length(grouped(high).len() as u16), Fill(1)])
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
