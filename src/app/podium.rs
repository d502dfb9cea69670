//! A board's best five, as a podium that rises from fifth place to first.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::store::scores::{PODIUM, Place, RANK_NAMES};
use crate::text::grouped;
use crate::ui::painter::{Painter, bold, centered, fit, plain, plate, row, rows};

/// The least height that still shows it rising.
pub const LOWEST: u16 = 8;

/// `places` ascend. Those that `is_marked` picks stand out.
pub fn draw(painter: &mut Painter, area: Rect, places: &[Place], is_marked: impl Fn(&Place) -> bool) {
    let theme = painter.theme;
    let area = centered(area, area.width.min(100), area.height.min(20));
    let steps: [Rect; PODIUM] = Layout::horizontal([Constraint::Fill(1); PODIUM]).spacing(1).areas(area);
    let tallest = area.height.saturating_sub(3);
    for (index, column) in steps.into_iter().enumerate() {
        let rank = PODIUM - index;
        let place = places.iter().find(|place| place.rank == rank);
        let is_marked = place.is_some_and(&is_marked);
        let height = (tallest * (index as u16 + 1) / PODIUM as u16).max(1).min(tallest);
        let block = rows(column, 1 + tallest - height, height);
        let ink = match place {
            None => theme.panel,
            Some(_) if is_marked => theme.accent,
            Some(_) if rank == 1 => theme.gold,
            Some(_) => theme.dim,
        };
        painter.surface(block, ink, if place.is_some() { theme.background } else { theme.dim });
        painter.center(row(block, 0), painter.get(RANK_NAMES[rank - 1]));
        let Some(place) = place else { continue };
        if is_marked {
            painter.center(row(column, tallest - height), bold("▾", theme.accent));
        }
        let score = grouped(place.score);
        painter.center(
            row(column, tallest + 1),
            if is_marked { plate(score, theme.accent) } else { bold(score, theme.text) },
        );
        let label = fit(&painter.language.say(&place.label()), column.width.into());
        painter.center(row(column, tallest + 2), plain(label.trim_end(), theme.dim));
    }
}
