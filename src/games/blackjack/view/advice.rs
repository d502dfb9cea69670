//! The coach's panel, and the basic-strategy chart.

use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use strum::VariantArray;

use crate::games::blackjack::coach::chart::{Chart, Kind};
use crate::games::blackjack::coach::odds::{Odds, Question};
use crate::games::blackjack::coach::review::Asked;
use crate::games::blackjack::coach::{
    percent, {self},
};
use crate::games::blackjack::rules::{ACE, Move, Phase, Table};
use crate::games::blackjack::words::move_name;
use crate::text::{text, tr};
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, bold, centered, columns, fit, plain, row, rows};
use crate::ui::theme::Theme;

pub const PANEL_WIDTH: u16 = 41;
/// In the order of [`Move::VARIANTS`], as charts have always written them.
const LETTERS: [&str; 5] = ["H", "S", "D", "P", "R"];

/// `asked` is none while cards are on their way, so that the coach gives none away.
pub fn draw_coach(painter: &mut Painter, area: Rect, table: Option<&Table>, asked: Option<&Asked>) {
    let (theme, language) = (painter.theme, painter.language);
    painter.fill(area, theme.panel);
    let inside = painter.frame(area, painter.get(text!(coach.title)), theme.cool, false).inner(Margin::new(1, 0));
    let Some(table) = table else { return };
    let unseen = table.unseen();
    painter.center(
        row(area, area.height.saturating_sub(1)),
        plain(format!(" {} ", language.say(&coach::hi_lo(&unseen))), theme.dim),
    );
    match asked.map(|asked| (&asked.question, asked.odds())) {
        Some((question, Some(odds))) => draw_odds(painter, inside, question, odds),
        Some((_, None)) => {}
        None if matches!(table.phase, Phase::Insuring(_)) => {
            _ = painter.paragraph(inside, &language.say(&coach::insurance_advice(&unseen)), theme.text)
        }
        None => _ = painter.paragraph(inside, painter.get(text!(coach.waiting)), theme.dim),
    }
}

fn draw_odds(painter: &mut Painter, area: Rect, question: &Question, odds: &Odds) {
    let (theme, language) = (painter.theme, painter.language);
    let area = centered(area, area.width, 14);
    let gap = u16::from(area.height >= 14);
    let [caption, moves, reason, bust, dealer] =
        Layout::vertical([gap, 5 + gap, area.height.saturating_sub(8 + 2 * gap), 1, 2]).areas(area);
    painter.left(caption, plain(painter.get(text!(coach.caption)), theme.dim));
    for (index, &(chosen, gain)) in (0..).zip(&odds.gains) {
        let is_best = chosen == odds.best().0;
        let [name, number, loss, axis, win] = Layout::horizontal([11, 7, 9, 1, 9]).areas(row(moves, index));
        let text = format!("{}{}", if is_best { "★" } else { " " }, fit(painter.get(move_name(chosen)), 10));
        painter.left(name, if is_best { bold(text, theme.gold) } else { plain(text, theme.text) });
        painter.left(number, plain(format!("{gain:+.3}"), if is_best { theme.gold } else { theme.text }));
        draw_gain(painter, if gain < 0.0 { loss } else { win }, gain);
        painter.left(axis, plain("│", theme.dim));
    }
    painter.paragraph(reason, &language.say(&coach::reason(question, odds)), theme.text);
    painter.left(bust, plain(tr!(language, coach.bust, bust = percent(odds.bust)), theme.dim));
    let heads = ["17", "18", "19", "20", "21", painter.get(text!(blackjack.bust))];
    painter.left(row(dealer, 0), plain(painter.get(text!(blackjack.dealer)), theme.dim));
    for (index, (head, chance)) in (0..).zip(heads.into_iter().zip(odds.dealer)) {
        let place = columns(dealer, 6 + 5 * index, 6);
        let place = if index < 5 { columns(place, 0, 4) } else { place };
        painter.right(row(place, 0), plain(head, theme.dim));
        painter.right(row(place, 1), plain(format!("{}%", percent(chance)), theme.text));
    }
}

/// A bar that runs left for a loss and right for a gain. It is thin, to stand apart from the next move's.
fn draw_gain(painter: &mut Painter, area: Rect, gain: f64) {
    let halves = (gain.abs().min(1.0) * f64::from(area.width) * 2.0).ceil() as usize;
    let (whole, halves) =
        if painter.interface.fine_glyphs() { (halves / 2, halves % 2) } else { (halves.div_ceil(2), 0) };
    if gain < 0.0 {
        painter.right(area, plain("╺".repeat(halves) + &"━".repeat(whole), painter.theme.bad));
    } else {
        painter.left(area, plain("━".repeat(whole) + &"╸".repeat(halves), painter.theme.good));
    }
}

fn move_ink(chosen: Move, theme: &Theme) -> Ink {
    [theme.text, theme.gold, theme.good, theme.cool, theme.bad][chosen as usize]
}

pub fn draw_chart(painter: &mut Painter, area: Rect, table: &Table, question: Option<&Question>) {
    let (theme, Some(stakes)) = (painter.theme, table.stakes) else { return };
    let chart = Chart::new(stakes.house.dealer_hits_soft_17);
    let here = question.map(|question| chart.place(&question.hand, question.up, question.moves.contains(&Move::Split)));
    let area = centered(area, 80, 14);
    painter.fill(area, theme.panel);
    let inside = painter.frame(area, painter.get(text!(coach.chart)), theme.cool, false);
    for (&kind, block) in Kind::VARIANTS.iter().zip(Layout::horizontal([26; 3]).areas::<3>(inside)) {
        let title = fit(
            painter.get(match kind {
                Kind::Hard => text!(coach.hard),
                Kind::Soft => text!(coach.soft),
                Kind::Pair => text!(coach.pair),
            }),
            6,
        );
        painter.left(row(block, 0), plain(format!("{title}2 3 4 5 6 7 8 9 T A"), theme.dim));
        for (index, line) in chart.rows(kind).iter().enumerate() {
            let label = match (kind, line.number) {
                (Kind::Pair, ACE) => "A,A".to_owned(),
                (Kind::Pair, 10) => "T,T".to_owned(),
                (Kind::Pair, points) => format!("{points},{points}"),
                (Kind::Hard, total) if index == 0 => format!("4-{total}"),
                (Kind::Hard, total) if index + 1 == chart.rows(kind).len() => format!("{total}+"),
                (_, total) => total.to_string(),
            };
            let is_here = |column: Option<usize>| {
                here.is_some_and(|(at_kind, at_row, at_column)| {
                    (at_kind, at_row) == (kind, index) && column.is_none_or(|column| column == at_column)
                })
            };
            let mut spans = vec![if is_here(None) {
                bold(format!("▸{label:<5}"), theme.accent)
            } else {
                plain(format!(" {label:<5}"), theme.dim)
            }];
            for (column, &(first, otherwise)) in line.moves.iter().enumerate() {
                let is_allowed = question
                    .filter(|_| is_here(Some(column)))
                    .map_or(first != Move::Surrender || stakes.house.surrender, |question| {
                        question.moves.contains(&first)
                    });
                let chosen = if is_allowed { first } else { otherwise };
                let span = plain(LETTERS[chosen as usize], move_ink(chosen, theme));
                spans.extend([if is_here(Some(column)) { span.bold().reversed() } else { span }, Span::raw(" ")]);
            }
            painter.left(row(rows(block, 1, block.height), index as u16), spans);
        }
    }
    let legend = Move::VARIANTS.iter().map(|&chosen| {
        plain(format!(" {} {} ", LETTERS[chosen as usize], painter.get(move_name(chosen))), move_ink(chosen, theme))
    });
    painter.center(row(area, area.height.saturating_sub(1)), legend.collect::<Vec<_>>());
}
