//! Turns a canvas's dots into terminal cells, as well as this terminal can show them.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use ratatui::symbols::pixel::{OCTANTS, QUADRANTS, SEXTANTS};
use ratatui::widgets::Widget;

use super::Canvas;
use crate::ui::ink::Ink;
use crate::ui::interface::{Blocks, Depth, Interface};

impl Widget for &Canvas<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = Rect::from((area.as_position(), self.size)).intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let is_monochrome = self.interface.depth == Depth::None;
        let dots_across = usize::from(self.size.width) * 2;
        let rows = self.dots.chunks_exact(self.rows_a_cell() * dots_across);
        for (row, dots) in area.rows().zip(rows) {
            let first = buffer.index_of(row.x, row.y);
            let cells = &mut buffer.content[first..first + usize::from(row.width)];
            if self.rows_a_pixel == 1 {
                show_two_rows(cells, dots, self.interface);
            } else {
                show_four_rows(cells, dots, self.interface.blocks);
            }
        }
        for glyph in &self.glyphs {
            let position = Position::new(area.x + glyph.column as u16, area.y + glyph.row as u16);
            let quad = self.corners(glyph.column, glyph.row);
            if area.contains(position) && glyph.only_on.is_none_or(|ground| quad == ground) {
                let ground = commonest(quad);
                set(
                    &mut buffer[position],
                    glyph.character,
                    glyph.ink,
                    ground,
                    is_monochrome && ground.is_lit(),
                );
            }
        }
    }
}

fn show_two_rows(cells: &mut [Cell], dots: &[Ink], interface: &Interface) {
    let has_marks = interface.depth == Depth::None || interface.ascii;
    let (top, bottom) = dots.as_chunks::<2>().0.split_at(dots.len() / 4);
    for (cell, (top, bottom)) in cells.iter_mut().zip(top.iter().zip(bottom)) {
        let quad = [top[0], top[1], bottom[0], bottom[1]];
        if has_marks {
            show_with_marks(cell, quad, interface);
        } else {
            show_with_quadrants(cell, quad);
        }
    }
}

fn show_four_rows(cells: &mut [Cell], dots: &[Ink], blocks: Blocks) {
    let pairs = dots.as_chunks::<2>().0;
    let width = pairs.len() / 4;
    for (column, cell) in cells.iter_mut().enumerate() {
        let rows: [[Ink; 2]; 4] = std::array::from_fn(|row| pairs[row * width + column]);
        // Quadrants keep a tile's edge exactly halfway, and take a byte less.
        if rows[0] == rows[1] && rows[2] == rows[3] {
            show_with_quadrants(cell, [rows[0][0], rows[0][1], rows[3][0], rows[3][1]]);
            continue;
        }
        let (pattern, front, back) =
            in_two_colors::<8>(std::array::from_fn(|dot| rows[dot / 2][dot % 2]));
        let character = match blocks {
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
