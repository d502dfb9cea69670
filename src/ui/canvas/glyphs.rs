//! Characters laid over a picture.

use super::{Canvas, Patch};
use crate::ui::ink::Ink;

pub(super) struct Glyph {
    pub column: usize,
    pub row: usize,
    pub character: char,
    pub ink: Ink,
    /// The dots that it was laid on, if it shows only until they are drawn over.
    pub only_on: Option<[Ink; 4]>,
}

impl Canvas<'_> {
    /// Lays a character over the cell that holds the point.
    pub fn glyph(&mut self, point: (f32, f32), character: char, ink: Ink) {
        self.lay(point, character, ink, None);
    }

    /// The same, but whatever is drawn there later hides it.
    pub fn low_glyph(&mut self, point: (f32, f32), character: char, ink: Ink) {
        self.lay(point, character, ink, self.ground(point));
    }

    fn lay(&mut self, point: (f32, f32), character: char, ink: Ink, only_on: Option<[Ink; 4]>) {
        if let Some((column, row)) = self.cell_at(point) {
            self.glyphs.push(Glyph {
                column,
                row,
                character,
                ink,
                only_on,
            });
        }
    }

    /// Patterns the patch with a character, in the cells that are all of its colour to the end.
    pub fn texture(&mut self, patch: Patch, character: char, ink: Ink) {
        let (across, down) = self.dots_under(patch);
        let cell_height = self.rows_a_cell();
        for row in down.start / cell_height..down.end.div_ceil(cell_height) {
            for column in across.start / 2..across.end.div_ceil(2) {
                let dots = self.row((row * cell_height).max(down.start));
                let only_on = Some([dots[(column * 2).max(across.start)]; 4]);
                self.glyphs.push(Glyph {
                    column,
                    row,
                    character,
                    ink,
                    only_on,
                });
            }
        }
    }

    /// So many whole cells, with their middle as near the point as can be.
    pub fn cells_round(&self, (x, y): (f32, f32), columns: f32, rows: f32) -> Patch {
        let left = (x + self.origin.0 - columns / 2.0).round();
        let top = ((y + self.origin.1 - rows) / 2.0).round() * 2.0;
        Patch::new(
            left - self.origin.0,
            top - self.origin.1,
            columns,
            2.0 * rows,
        )
    }

    /// Writes a short text of narrow characters on a plate, centred on the point but kept inside
    /// the picture.
    pub fn label(&mut self, (x, y): (f32, f32), text: &str, ink: Ink, plate: Ink) {
        let width = text.chars().count() as f32;
        let first = self.clip.0.start.div_ceil(2) as f32;
        let last = (self.clip.0.end / 2) as f32 - width;
        let left = (x + self.origin.0 - width / 2.0)
            .round()
            .min(last)
            .max(first)
            - self.origin.0;
        let first_row = self.clip.1.start.div_ceil(self.rows_a_cell());
        let row = (((y + self.origin.1) / 2.0) as usize).max(first_row);
        let top = row as f32 * 2.0 - self.origin.1;
        self.fill(Patch::new(left, top, width, 2.0), plate);
        for (index, character) in text.chars().enumerate() {
            self.low_glyph((left + index as f32 + 0.5, top + 0.5), character, ink);
        }
    }

    /// The corners of the cell that holds the point.
    pub fn ground(&self, point: (f32, f32)) -> Option<[Ink; 4]> {
        self.cell_at(point)
            .map(|(column, row)| self.corners(column, row))
    }

    /// Top left, top right, bottom left, bottom right.
    pub(super) fn corners(&self, column: usize, row: usize) -> [Ink; 4] {
        let across = usize::from(self.size.width) * 2;
        let top = row * self.rows_a_cell() * across + column * 2;
        let bottom = top + (self.rows_a_cell() - 1) * across;
        [top, top + 1, bottom, bottom + 1].map(|index| self.dots[index])
    }

    pub(super) fn rows_a_cell(&self) -> usize {
        2 * self.rows_a_pixel
    }

    fn cell_at(&self, (x, y): (f32, f32)) -> Option<(usize, usize)> {
        let x = (x + self.origin.0) * 2.0;
        let y = (y + self.origin.1) * self.rows_a_pixel as f32;
        let inside = x >= 0.0
            && y >= 0.0
            && self.clip.0.contains(&(x as usize))
            && self.clip.1.contains(&(y as usize));
        inside.then_some((x as usize / 2, y as usize / self.rows_a_cell()))
    }
}
