//! In a room, everyone's score as it stands.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::text::grouped;
use crate::ui::painter::Painter;
use crate::ui::spans::{fit, plain};

/// The score on this screen's own board is newer than the referee's.
pub fn draw(own_score: i64, painter: &mut Painter, area: Rect) {
    let (theme, company) = (painter.theme, &painter.interface.company);
    let own = company.own.or(company.watched);
    let mut places = company.places();
    for (seat, _, score) in &mut places {
        if Some(*seat) == own {
            score.points = Some(own_score);
        }
    }
    places.sort_by_key(|(.., score)| Reverse(score.points));
    for ((seat, name, score), row) in places.into_iter().zip(area.rows()) {
        let ink = match score.is_playing {
            _ if Some(seat) == own => theme.gold,
            true => theme.text,
            false => theme.dim,
        };
        let room = usize::from(row.width).saturating_sub(name.width() + 1);
        let figure = score
            .points
            .map_or("-".to_owned(), |points| within(points, room));
        let name = fit(name, usize::from(row.width).saturating_sub(figure.width()));
        painter.left(row, plain(name + &figure, ink));
    }
}

/// In thousands, if it is too wide in full.
fn within(points: i64, columns: usize) -> String {
    match grouped(points) {
        full if full.len() <= columns || points < 1000 => full,
        _ => format!("{}k", points / 1000),
    }
}
