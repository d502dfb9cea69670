//! The chart, a kind of hand at a time.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::engine::Choice;
use crate::games::blackjack::coach::chart::{Chart, Kind, Place, Play, Row, UP_CARDS};
use crate::games::blackjack::rules::Move;
use crate::games::blackjack::words::{kind_name, play_name, value_name};
use crate::input::Key;
use crate::text::text;
use crate::ui::ink::Ink;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, fit, plain, plate};
use crate::ui::theme::Theme;

const MARGIN: usize = 7;
const CELL: usize = 3;
pub const BLOCK_WIDTH: u16 = (MARGIN + CELL * UP_CARDS.len()) as u16;
/// The frame, the longest block, and a legend.
pub const PANEL_HEIGHT: u16 = 19;

/// The hands of one kind, under the dealer's cards.
pub fn draw_block(
    painter: &mut Painter,
    area: Rect,
    kind: Kind,
    marked: Option<Place>,
    cell: impl Fn(Place) -> Span<'static>,
) {
    let theme = painter.theme;
    let marked = marked.filter(|place| place.row.kind == kind);
    let label = |text: String, is_marked: bool| {
        if is_marked {
            bold(text, theme.accent)
        } else {
            plain(text, theme.dim)
        }
    };
    let mut heading = Line::from(bold(fit(painter.get(kind_name(kind)), MARGIN), theme.text));
    heading.extend(UP_CARDS.map(|up| {
        label(
            fit(value_name(up), CELL),
            marked.is_some_and(|place| place.up == up),
        )
    }));
    let line = |row: Row| {
        let is_marked = marked.is_some_and(|place| place.row == row);
        let pointer = if is_marked { '▸' } else { ' ' };
        let mut line = Line::from(label(
            fit(&format!("{pointer}{}", row.label()), MARGIN),
            is_marked,
        ));
        for place in row.places() {
            let span = cell(place);
            let gap = " ".repeat(CELL - span.width());
            line.extend([
                if marked == Some(place) {
                    span.bold().reversed()
                } else {
                    span
                },
                gap.into(),
            ]);
        }
        line
    };
    painter.lines(area, std::iter::once(heading).chain(kind.rows().map(line)));
}

/// As many entries to a row as fit.
pub fn legend(
    plays: Vec<Play>,
    width: u16,
    painter: &Painter,
    ink: impl Fn(Play) -> Ink,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for play in plays {
        let meaning = format!(" {}  ", painter.language.say(&play_name(play)));
        let entry = Line::from(vec![
            bold(play.mark(), ink(play)),
            plain(meaning, painter.theme.dim),
        ]);
        match lines.last_mut() {
            Some(line) if line.width() + entry.width() - 2 <= width.into() => line.extend(entry),
            _ => lines.push(entry),
        }
    }
    lines
}

pub fn move_ink(chosen: Move, theme: &Theme) -> Ink {
    match chosen {
        Move::Hit => theme.text,
        Move::Stand => theme.gold,
        Move::Double => theme.good,
        Move::Split => theme.cool,
        Move::Surrender => theme.bad,
    }
}

/// The chart beside the table.
pub struct Panel<'a> {
    /// None until it has been worked out.
    pub chart: Option<&'a Chart>,
    /// The hand in play.
    pub marked: Option<Place>,
    /// How often the player has turned from that hand's kind to the next.
    pub turns: isize,
}

impl Panel<'_> {
    /// All three kinds, if that leaves as much as `felt` columns; otherwise one.
    pub fn width(room: u16, felt: u16) -> u16 {
        let all = Kind::VARIANTS.len() as u16 * (BLOCK_WIDTH + 1) + 2;
        if all + felt <= room {
            all
        } else {
            BLOCK_WIDTH + 3
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        painter.fill(area, theme.panel);
        let inside = painter.frame(area, "", theme.cool, false);
        let [_, inside] = Layout::horizontal([Length(1), Fill(1)]).areas(inside);
        let Some(chart) = self.chart else {
            return painter.center(inside, plain(painter.get(text!(chart.thinking)), theme.dim));
        };
        let kind = self
            .marked
            .map_or(Kind::Hard, |place| place.row.kind)
            .cycled(self.turns);
        let rows = |kind: &Kind| 1 + kind.rows().count() as u16;
        let ink = |play: Play| move_ink(play.first, theme);
        let legend_rows =
            legend(chart.legend(Kind::VARIANTS), inside.width, painter, ink).len() as u16;
        let is_wide = inside.width > 2 * BLOCK_WIDTH;
        let is_tall = inside.height >= Kind::VARIANTS.iter().map(rows).sum::<u16>() + legend_rows;
        let kinds = if is_wide || is_tall {
            Kind::VARIANTS
        } else {
            &[kind]
        };
        draw_tabs(painter, area.inner(Margin::new(1, 0)), kinds);
        let (layout, height) = if is_tall && !is_wide {
            (
                Layout::vertical(kinds.iter().map(rows)),
                kinds.iter().map(rows).sum(),
            )
        } else {
            let height = rows(&Kind::Hard) + u16::from(area.height > PANEL_HEIGHT);
            (
                Layout::horizontal(vec![BLOCK_WIDTH; kinds.len()]).spacing(1),
                height,
            )
        };
        let [blocks, beneath] = Layout::vertical([Length(height), Fill(1)]).areas(inside);
        let places = layout.split(blocks);
        for (&place, &kind) in places.iter().zip(kinds) {
            draw_block(painter, place, kind, self.marked, |place| {
                let play = chart.play(place);
                plain(play.mark(), ink(play))
            });
        }
        painter.lines(
            beneath,
            legend(chart.legend(kinds), inside.width, painter, ink),
        );
    }
}

fn draw_tabs(painter: &mut Painter, area: Rect, shown: &[Kind]) {
    let theme = painter.theme;
    let &[shown] = shown else {
        return painter.center(
            area,
            bold(
                format!(" {} ", painter.get(text!(subject.strategy))),
                theme.cool,
            ),
        );
    };
    let mut tabs = vec![(bold(" Tab ", theme.cool), Some(Key::Tab))];
    for &kind in Kind::VARIANTS {
        let name = painter.get(kind_name(kind));
        let tab = if kind == shown {
            plate(name, theme.cool)
        } else {
            plain(format!(" {name} "), theme.dim)
        };
        tabs.push((tab, Some(Key::Tab)));
    }
    painter.buttons(area, tabs);
}
