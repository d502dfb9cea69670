//! Turns a canvas's dots into terminal cells, as well as this terminal can show them.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

use super::Canvas;
use crate::ui::ink::Ink;
use crate::ui::interface::{Depth, Interface};

/// By which dots are in the foreground: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

impl Widget for &Canvas<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = Rect::from((area.as_position(), self.size)).intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let is_monochrome = self.interface.depth == Depth::None;
        let dots_across = usize::from(self.size.width) * 2;
        for (row, dots) in area.rows().zip(self.dots.chunks_exact(2 * dots_across)) {
            let (top, bottom) = dots.split_at(dots_across);
            let pairs = top.as_chunks::<2>().0.iter().zip(bottom.as_chunks::<2>().0);
            let first = buffer.index_of(row.x, row.y);
            let cells = &mut buffer.content[first..first + usize::from(row.width)];
            for (cell, (top, bottom)) in cells.iter_mut().zip(pairs) {
                let quad = [top[0], top[1], bottom[0], bottom[1]];
                if is_monochrome || self.interface.ascii {
                    show_with_marks(cell, quad, self.interface);
                } else if top[0] == top[1] && bottom[0] == bottom[1] {
                    // Nearly every cell is one colour, or one above another.
                    let character = if top[0] == bottom[0] { ' ' } else { '▄' };
                    set(cell, character, bottom[0], top[0], false);
                } else {
                    show_with_quadrants(cell, quad);
                }
            }
        }
        for glyph in &self.glyphs {
            let position = Position::new(area.x + glyph.column as u16, area.y + glyph.row as u16);
            let quad = self.quad(glyph.column, glyph.row);
            if area.contains(position) && glyph.only_on.is_none_or(|ink| quad == [ink; 4]) {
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

/// A cell has two colours, so its dots are shared between the two that differ most.
fn show_with_quadrants(cell: &mut Cell, quad: [Ink; 4]) {
    let back = commonest(quad);
    let front = quad
        .into_iter()
        .max_by_key(|dot| dot.distance(back))
        .unwrap_or(back);
    let is_front = |dot: Ink| dot.distance(front) < dot.distance(back);
    set(cell, QUADRANTS[mask(quad, is_front)], front, back, false);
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

fn mask(quad: [Ink; 4], is_front: impl Fn(Ink) -> bool) -> usize {
    (0..4)
        .filter(|&dot| is_front(quad[dot]))
        .map(|dot| 1 << dot)
        .sum()
}

fn count(quad: [Ink; 4], ink: Ink) -> usize {
    quad.into_iter().filter(|&dot| dot == ink).count()
}

fn commonest(quad: [Ink; 4]) -> Ink {
    if quad[0] == quad[3] {
        return quad[0];
    }
    quad.into_iter()
        .rev()
        .max_by_key(|&dot| count(quad, dot))
        .unwrap_or(quad[0])
}
