//! Turns a canvas's dots into terminal cells, as well as this terminal can show them.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use ratatui::symbols::pixel::{OCTANTS, QUADRANTS, SEXTANTS};

use super::{Canvas, Glyph};
use crate::ui::ink::Ink;
use crate::ui::interface::{Blocks, Depth, Interface};

/// A picture as it went into a buffer.
pub struct Painted {
    dots: Vec<Ink>,
    glyphs: Vec<Glyph>,
}

impl Canvas<'_> {
    /// Where the buffer holds the picture `before`, only the cells that differ are written.
    pub fn show(self, area: Rect, buffer: &mut Buffer, before: Option<Painted>) -> Painted {
        let area = area.intersection(buffer.area);
        let before = before.filter(|before| before.dots.len() == self.dots.len());
        let place =
            |column: usize, row: usize| Position::new(area.x + column as u16, area.y + row as u16);
        let across = usize::from(self.size.width) * 2;
        let mut is_stale = vec![false; across / 2];
        for row in 0..area.height.into() {
            is_stale.fill(before.is_none());
            for y in row * self.rows_a_cell()..(row + 1) * self.rows_a_cell() {
                let Some(before) = &before else { break };
                let [old, new] = [&before.dots, &self.dots]
                    .map(|dots| dots[y * across..][..across].as_chunks::<2>().0);
                for ((is_stale, old), new) in is_stale.iter_mut().zip(old).zip(new) {
                    *is_stale |= (old[0] != new[0]) | (old[1] != new[1]);
                }
            }
            for column in (0..area.width.into()).filter(|&column| is_stale[column]) {
                self.show_cell(&mut buffer[place(column, row)], column, row);
            }
        }
        let is_inside = |glyph: &&Glyph| area.contains(place(glyph.column, glyph.row));
        for &Glyph { column, row, .. } in before
            .iter()
            .flat_map(|before| &before.glyphs)
            .filter(is_inside)
        {
            self.show_cell(&mut buffer[place(column, row)], column, row);
        }
        for glyph in self.glyphs.iter().filter(is_inside) {
            let quad = self.corners(glyph.column, glyph.row);
            if glyph.only_on.is_none_or(|ground| quad == ground) {
                let ground = commonest(quad);
                let is_reversed = self.interface.depth == Depth::None && ground.is_lit();
                set(
                    &mut buffer[place(glyph.column, glyph.row)],
                    glyph.character,
                    glyph.ink,
                    ground,
                    is_reversed,
                );
            }
        }
        Painted {
            dots: self.dots,
            glyphs: self.glyphs,
        }
    }

    fn show_cell(&self, cell: &mut Cell, column: usize, row: usize) {
        let quad = self.corners(column, row);
        if self.interface.depth == Depth::None || self.interface.ascii {
            return show_with_marks(cell, quad, self.interface);
        }
        if self.rows_a_pixel == 1 {
            return show_with_quadrants(cell, quad);
        }
        let across = usize::from(self.size.width) * 2;
        let dots: [Ink; 8] = std::array::from_fn(|dot| {
            self.dots[(row * 4 + dot / 2) * across + column * 2 + dot % 2]
        });
        // Quadrants keep a tile's edge exactly halfway, and take a byte less.
        if dots[..2] == dots[2..4] && dots[4..6] == dots[6..] {
            return show_with_quadrants(cell, quad);
        }
        let (pattern, front, back) = in_two_colors(dots);
        let character = match self.interface.blocks {
            Blocks::Octants => OCTANTS[pattern],
            // The middle two rows become one.
            _ => SEXTANTS[pattern & 0b1111 | pattern >> 2 & 0b11_1100],
        };
        set(cell, character, front, back, false);
    }
}

fn show_with_quadrants(cell: &mut Cell, quad: [Ink; 4]) {
    // Nearly every cell is one colour, or one above another.
    if quad[0] == quad[1] && quad[2] == quad[3] {
        let character = if quad[0] == quad[2] { ' ' } else { '▄' };
        return set(cell, character, quad[2], quad[0], false);
    }
    let (pattern, front, back) = in_two_colors(quad);
    set(cell, QUADRANTS[pattern], front, back, false);
}

/// A cell has two colours, so its dots are shared between the two that differ most. Returns which
/// dots are in front, and the inks in front and behind.
fn in_two_colors<const N: usize>(dots: [Ink; N]) -> (usize, Ink, Ink) {
    let back = commonest(dots);
    let front = dots
        .into_iter()
        .max_by_key(|dot| dot.distance(back))
        .unwrap_or(back);
    let pattern = mask(dots, |dot| dot.distance(front) < dot.distance(back));
    (pattern, front, back)
}

fn show_with_marks(cell: &mut Cell, quad: [Ink; 4], interface: &Interface) {
    let monochrome = interface.depth == Depth::None;
    // Where two marks share a cell, a piece shows rather than a wall or a frame.
    let marked = quad
        .into_iter()
        .filter(|dot| dot.mark().is_some() && count(quad, *dot) >= 2);
    let marked = marked.min_by_key(|dot| matches!(dot.mark(), Some('#' | '+' | ':')));
    let ground = marked.unwrap_or_else(|| commonest(quad));
    let contrast = if ground.is_bright() {
        interface.theme.bullet_head
    } else {
        interface.theme.bullet
    };
    let (character, reversed) = match ground.mark() {
        Some(mark) => (mark, monochrome && ground.is_lit()),
        None if !monochrome => (' ', false),
        None if interface.ascii => (if ground.is_lit() { '.' } else { ' ' }, ground.is_lit()),
        None => (QUADRANTS[mask(quad, Ink::is_lit)], false),
    };
    set(cell, character, contrast, ground, reversed);
}

fn set(cell: &mut Cell, character: char, front: Ink, back: Ink, reversed: bool) {
    // Most cells are blank, and emptying one costs less than setting its symbol.
    if character == ' ' {
        cell.reset();
    } else {
        cell.set_char(character);
    }
    cell.fg = front.into();
    cell.bg = back.into();
    cell.modifier = if reversed {
        Modifier::REVERSED
    } else {
        Modifier::empty()
    };
}

/// A bit for each dot, row by row from the top left.
fn mask<const N: usize>(dots: [Ink; N], is_front: impl Fn(Ink) -> bool) -> usize {
    (0..N)
        .filter(|&dot| is_front(dots[dot]))
        .map(|dot| 1 << dot)
        .sum()
}

fn count<const N: usize>(dots: [Ink; N], ink: Ink) -> usize {
    dots.into_iter().filter(|&dot| dot == ink).count()
}

fn commonest<const N: usize>(dots: [Ink; N]) -> Ink {
    if N == 4 && dots[0] == dots[3] {
        return dots[0];
    }
    dots.into_iter()
        .rev()
        .max_by_key(|&dot| count(dots, dot))
        .unwrap_or(dots[0])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, MODERN, drawn, text_of};
    use crate::ui::canvas::Patch;

    #[test]
    fn half_a_pixel_of_height_shows_as_finely_as_the_blocks_allow() {
        for (blocks, top_left_dot, lower_half) in [
            (Blocks::Octants, "\u{1cea8}", "▄"),
            (Blocks::Sextants, "\u{1fb00}", "▄"),
            (Blocks::Quadrants, "▘", "▄"),
        ] {
            let interface = Interface {
                blocks,
                ..testing::interface(MODERN)
            };
            let shown = |patch: Patch| {
                text_of(&drawn(&interface, (1, 1), |painter, area| {
                    let theme = painter.theme;
                    painter.picture(area, theme.background, |canvas| {
                        canvas.fill(patch, theme.text)
                    });
                }))
            };
            assert_eq!(shown(Patch::new(0.0, 0.0, 0.5, 0.5)), top_left_dot);
            assert_eq!(shown(Patch::new(0.0, 1.0, 1.0, 1.0)), lower_half);
        }
    }
}
