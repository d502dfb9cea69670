//! The basic-strategy chart, with the hand in play marked on it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use strum::VariantArray;

use crate::games::blackjack::Table;
use crate::games::blackjack::coach::chart::{Chart, Kind};
use crate::games::blackjack::coach::odds::Question;
use crate::games::blackjack::rules::{ACE, Move, TEN};
use crate::games::blackjack::words::move_name;
use crate::text::text;
use crate::ui::ink::Ink;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};
use crate::ui::theme::Theme;

const SIZE: Size = Size::new(80, 14);
const BLOCK_WIDTH: u16 = 26;

pub fn draw(painter: &mut Painter, area: Rect, table: &Table, question: Option<&Question>) {
    let theme = painter.theme;
    let language = painter.language;
    let Some(stakes) = table.stakes else { return };
    let view = ChartView {
        chart: Chart::new(stakes.house.dealer_hits_soft_17),
        has_surrender: stakes.house.surrender,
        question,
        theme,
    };
    let area = centered(area, SIZE.width, SIZE.height);
    painter.fill(area, theme.panel);
    let inside = painter.frame(area, language.get(text!(coach.chart)), theme.cool, false);
    let blocks: [Rect; 3] = Layout::horizontal([BLOCK_WIDTH; 3]).areas(inside);
    let kinds = [
        (Kind::Hard, text!(coach.hard)),
        (Kind::Soft, text!(coach.soft)),
        (Kind::Pair, text!(coach.pair)),
    ];
    for (block, (kind, title)) in blocks.into_iter().zip(kinds) {
        let [heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(block);
        painter.left(
            heading,
            plain(
                format!("{}2 3 4 5 6 7 8 9 T A", fit(language.get(title), 6)),
                theme.dim,
            ),
        );
        painter.lines(
            rows,
            (0..view.chart.rows(kind).len()).map(|index| view.line(kind, index)),
        );
    }
    let explain = |&chosen: &Move| {
        let (letter, ink) = mark(chosen, theme);
        plain(
            format!(" {letter} {} ", language.get(move_name(chosen))),
            ink,
        )
    };
    let [_, bottom_edge] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    painter.center(
        bottom_edge,
        Move::VARIANTS.iter().map(explain).collect::<Line>(),
    );
}

struct ChartView<'a> {
    chart: Chart,
    has_surrender: bool,
    question: Option<&'a Question>,
    theme: &'a Theme,
}

impl ChartView<'_> {
    fn line(&self, kind: Kind, index: usize) -> Line<'static> {
        let label = self.label(kind, index);
        let asked = self.asked_in(kind, index);
        let mut line = Line::from(match asked {
            Some(_) => bold(format!("▸{label:<5}"), self.theme.accent),
            None => plain(format!(" {label:<5}"), self.theme.dim),
        });
        for (column, &(first, otherwise)) in self.chart.rows(kind)[index].moves.iter().enumerate() {
            let question = self.question.filter(|_| asked == Some(column));
            let is_allowed = match question {
                Some(question) => question.moves.contains(&first),
                None => first != Move::Surrender || self.has_surrender,
            };
            let (letter, ink) = mark(if is_allowed { first } else { otherwise }, self.theme);
            line.push_span(if question.is_some() {
                bold(letter, ink).reversed()
            } else {
                plain(letter, ink)
            });
            line.push_span(" ");
        }
        line
    }

    /// The column of the hand in play, if it is in this row.
    fn asked_in(&self, kind: Kind, index: usize) -> Option<usize> {
        let question = self.question?;
        let (its_kind, row, column) = self.chart.place(
            &question.hand,
            question.up,
            question.moves.contains(&Move::Split),
        );
        ((its_kind, row) == (kind, index)).then_some(column)
    }

    fn label(&self, kind: Kind, index: usize) -> String {
        let rows = self.chart.rows(kind);
        match (kind, rows[index].number) {
            (Kind::Pair, ACE) => "A,A".to_owned(),
            (Kind::Pair, TEN) => "T,T".to_owned(),
            (Kind::Pair, points) => format!("{points},{points}"),
            (Kind::Hard, total) if index == 0 => format!("4-{total}"),
            (Kind::Hard, total) if index + 1 == rows.len() => format!("{total}+"),
            (_, total) => total.to_string(),
        }
    }
}

/// The letters are those that charts have always used.
fn mark(chosen: Move, theme: &Theme) -> (&'static str, Ink) {
    match chosen {
        Move::Hit => ("H", theme.text),
        Move::Stand => ("S", theme.gold),
        Move::Double => ("D", theme.good),
        Move::Split => ("P", theme.cool),
        Move::Surrender => ("R", theme.bad),
    }
}
