//! What the drills teach, all at once, coloured by how well it is known.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use strum::VariantArray;

use super::mastery;
use crate::games::blackjack::coach::chart::{Kind, Place};
use crate::games::blackjack::drill::indices::Index;
use crate::games::blackjack::drill::screen::DrillScreen;
use crate::games::blackjack::view::chart::{BLOCK_WIDTH, draw_block, legend};
use crate::games::blackjack::words::house_rules;
use crate::input::Key;
use crate::play::Pending;
use crate::text::{signed, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

const PAGE: Size = Size::new(2 * BLOCK_WIDTH + 4, 22);
const NAME_WIDTH: usize = 22;

pub fn draw_chart(drill: &DrillScreen, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let Some(chart) = drill.chart.as_ref().and_then(Pending::get) else {
        return draw_waiting(painter, area);
    };
    painter.hotspots.add(area, [Key::Esc]);
    let [title, body] =
        Layout::vertical([Length(1), Fill(1)]).areas(centered(area, area.width, PAGE.height));
    painter.center(
        title,
        bold(
            language.say(&house_rules(&drill.study.house())),
            theme.accent,
        ),
    );
    let [left, right] =
        Layout::horizontal([Fill(1); 2])
            .spacing(2)
            .areas(centered(body, PAGE.width, body.height));
    let rows = |kind: Kind| 1 + kind.rows().count() as u16;
    let [hard, marks, colours] =
        Layout::vertical([Length(rows(Kind::Hard)), Fill(1), Length(2)]).areas(left);
    let [soft, pairs] = Layout::vertical([Length(rows(Kind::Soft) + 1), Fill(1)]).areas(right);
    let cell =
        |place: Place| mastery::styled(chart.play(place).mark(), drill.study.mastery(place), theme);
    for (area, kind) in [(hard, Kind::Hard), (soft, Kind::Soft), (pairs, Kind::Pair)] {
        draw_block(painter, area, kind, None, cell);
    }
    let lines = legend(chart.legend(Kind::VARIANTS), marks.width, painter, |_| {
        theme.text
    });
    painter.lines(centered(marks, marks.width, lines.len() as u16), lines);
    let knowledge = plain(language.say(&drill.study.knowledge()), theme.gold);
    painter.lines(
        colours,
        [mastery::legend(painter, |_| "H"), knowledge.into()],
    );
}

pub fn draw_indices(drill: &DrillScreen, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let Some(comparison) = drill.comparison.as_ref().and_then(Pending::get) else {
        return draw_waiting(painter, area);
    };
    painter.hotspots.add(area, [Key::Esc]);
    let half = comparison.0.len().div_ceil(2);
    let [title, table, colours, findings] =
        Layout::vertical([Length(2), Length(half as u16 + 2), Length(2), Fill(1)]).areas(centered(
            area,
            PAGE.width,
            PAGE.height,
        ));
    painter.center(
        title,
        bold(language.get(text!(drill.indices)), theme.accent),
    );
    let heading = format!(
        "{:NAME_WIDTH$}{}",
        "",
        language.get(text!(drill.index_columns))
    );
    let line = |&(index, solved): &(Index, f64)| {
        let known = drill.study.learning.mastery(&index.item());
        Line::from(vec![
            mastery::styled(mastery::sign(known), known, theme),
            plain(
                format!(" {}", fit(&language.say(&index.name()), NAME_WIDTH)),
                theme.text,
            ),
            bold(
                format!("{:>3}", signed(index.published().into())),
                theme.gold,
            ),
            plain(format!("{solved:>+8.1}"), theme.dim),
        ])
    };
    let columns: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(table);
    for (column, entries) in columns.into_iter().zip(comparison.0.chunks(half)) {
        let heading = Line::from(plain(heading.as_str(), theme.dim));
        painter.lines(
            column,
            std::iter::once(heading).chain(entries.iter().map(line)),
        );
    }
    painter.center(colours, mastery::legend(painter, mastery::sign));
    let words: Vec<String> = comparison
        .findings()
        .iter()
        .map(|finding| language.say(finding))
        .collect();
    painter.centered_paragraph(findings, &words.join("\n"), theme.text);
}

fn draw_waiting(painter: &mut Painter, area: Rect) {
    let words = plain(painter.get(text!(review.thinking)), painter.theme.dim);
    painter.center(centered(area, area.width, 1), words);
}
