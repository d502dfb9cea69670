//! The grid of wins: a row for each ship that has been earned, and how to earn the next.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::app::Context;
use crate::engine::Level;
use crate::game::Cabinet;
use crate::goals::{Career, Ship};
use crate::text::text;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, fit, plain};

const NAME_WIDTH: usize = 8;

/// Draws it at the foot of the area, once the game has been played and if that leaves `kept` rows.
/// Returns the room above it.
pub fn draw_beneath(
    cabinet: &Cabinet,
    kept: u16,
    context: &Context,
    painter: &mut Painter,
    area: Rect,
) -> Rect {
    let career = context.library.progress.career(cabinet.id);
    let (earned, others): (Vec<&Ship>, Vec<&Ship>) = cabinet
        .ships
        .iter()
        .partition(|ship| career.has_earned(ship));
    let height = 1 + (earned.len() + others.len().min(1)) as u16;
    if earned.is_empty() || career == Career::default() || area.height < kept + height {
        return area;
    }
    let [above, grid] = Layout::vertical([Fill(1), Length(height)]).areas(area);
    let theme = painter.theme;
    let line = |name: &str, rest: Vec<Span<'static>>| {
        [
            vec![plain(format!("   {}", fit(name, NAME_WIDTH)), theme.dim)],
            rest,
        ]
        .concat()
    };
    let digits = Level::ALL.map(|level| plain(format!("{} ", level.digit()), theme.dim));
    let mut lines = vec![line(painter.get(text!(ship.wins)), digits.into())];
    for ship in earned {
        let mark = |level: Level| match career.has_won(ship.id, level) {
            true => bold("★ ", theme.gold),
            false => plain("· ", theme.dim),
        };
        lines.push(line(painter.get(ship.name), Level::ALL.map(mark).into()));
    }
    if let Some(next) = others.first() {
        lines.push(line(
            painter.get(next.name),
            vec![plain(painter.get(next.how), theme.cool)],
        ));
    }
    painter.lines(grid, lines);
    above
}
