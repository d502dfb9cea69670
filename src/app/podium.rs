//! A board's best five, as a podium that rises from fifth place to first.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use crate::store::scores::{PODIUM, Place, RANK_NAMES};
use crate::text::grouped;
use crate::ui::interface::Interface;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, fit, plain};

/// The least height that still shows it rising.
pub const LOWEST: u16 = 7;
pub const LARGEST: Size = Size::new(100, 20);
/// A row above each step for its marker, and two beneath for the score and its label.
const TEXT_ROWS: u16 = 3;

pub struct Podium<'a> {
    pub places: &'a [Place<'a>],
    /// The rank that stands out.
    pub marked: Option<usize>,
    pub interface: &'a Interface,
}

/// Where its steps go, fifth place first.
pub fn columns(area: Rect) -> [Rect; PODIUM] {
    let area = centered(area, LARGEST.width, LARGEST.height);
    Layout::horizontal([Fill(1); PODIUM]).spacing(1).areas(area)
}

impl Widget for &Podium<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut painter = Painter::over(buffer, self.interface);
        let columns = columns(area);
        let tallest = columns[0].height.saturating_sub(TEXT_ROWS);
        for (rank, column) in (1..=PODIUM).rev().zip(columns) {
            let fifths = (PODIUM + 1 - rank) as u16;
            let height = (tallest * fifths / PODIUM as u16).max(1);
            self.draw_step(&mut painter, column, rank, height);
        }
    }
}

impl Podium<'_> {
    fn draw_step(&self, painter: &mut Painter, area: Rect, rank: usize, height: u16) {
        let theme = painter.theme;
        let [_, marker, block, score, label] =
            Layout::vertical([Fill(1), Length(1), Length(height), Length(1), Length(1)])
                .areas(area);
        let place = self.places.iter().find(|place| place.rank == rank);
        let is_marked = self.marked == Some(rank);
        let (ground, ink) = match place {
            None => (theme.panel, theme.dim),
            Some(_) if is_marked => (theme.accent, theme.background),
            Some(_) if rank == 1 => (theme.gold, theme.background),
            Some(_) => (theme.dim, theme.background),
        };
        painter.surface(block, ground, ink);
        painter.center(block, painter.get(RANK_NAMES[rank - 1]));
        let Some(place) = place else { return };
        if is_marked {
            painter.center(marker, bold("▾", theme.accent));
        }
        let figure = Some(grouped(place.score)).filter(|figure| figure.len() <= area.width.into());
        let figure = figure.unwrap_or_else(|| place.score.to_string());
        painter.center(
            score,
            bold(figure, if is_marked { theme.accent } else { theme.text }),
        );
        let name = fit(
            &painter.language.say(&place.label(self.interface.zone)),
            area.width.into(),
        );
        painter.center(label, plain(name.trim_end(), theme.dim));
    }
}
