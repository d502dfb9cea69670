//! The colours and modifiers in which the terminal is writing.

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::colors::Shade;
use super::glyphs;
use crate::ui::interface::Depth;

const MODIFIER_CODES: [(Modifier, &str); 9] = [
    (Modifier::BOLD, "1;"),
    (Modifier::DIM, "2;"),
    (Modifier::ITALIC, "3;"),
    (Modifier::UNDERLINED, "4;"),
    (Modifier::SLOW_BLINK, "5;"),
    (Modifier::RAPID_BLINK, "6;"),
    (Modifier::REVERSED, "7;"),
    (Modifier::HIDDEN, "8;"),
    (Modifier::CROSSED_OUT, "9;"),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    front: Shade,
    back: Shade,
    modifier: Modifier,
}

/// Cells of one group can be written with one pen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PenGroup {
    modifier: u16,
    back: Shade,
    front: Shade,
}

impl Pen {
    pub fn of(cell: &Cell, depth: Depth) -> Self {
        let mut pen = Self {
            front: Shade::of(cell.fg, depth),
            back: Shade::of(cell.bg, depth),
            modifier: cell.modifier,
        };
        if depth == Depth::Console {
            pen = pen.on_a_dark_ground();
        }
        if depth <= Depth::Sixteen && matches!(pen.front, Shade::Classic(0..8)) {
            // Many such terminals would show the bright colour instead.
            pen.modifier.remove(Modifier::BOLD);
        }
        pen
    }

    /// The nearest that the Linux console can show. It would reverse a bright colour wrongly.
    fn on_a_dark_ground(mut self) -> Self {
        if self.modifier.contains(Modifier::REVERSED) {
            self.modifier.remove(Modifier::REVERSED);
            std::mem::swap(&mut self.front, &mut self.back);
        }
        if let Shade::Classic(bright @ 8..) = self.back {
            self.back = Shade::Classic(bright - 8);
            if self.front == self.back {
                self.front = Shade::Classic(bright);
            }
        }
        self
    }

    /// A blank shows no front colour, so it goes with the cell `before` it if it can.
    pub fn group(self, character: char, before: Option<PenGroup>) -> PenGroup {
        let (back, front) = match glyphs::inverse(character) {
            Some(_) => (self.back.max(self.front), self.back.min(self.front)),
            None => (self.back, self.front),
        };
        let modifier = self.modifier.bits();
        let own = PenGroup {
            modifier,
            back,
            front,
        };
        let suits = |other: &PenGroup| (other.modifier, other.back) == (modifier, back);
        match character {
            ' ' => before.filter(suits).unwrap_or(PenGroup {
                front: Shade::Default,
                ..own
            }),
            _ => own,
        }
    }

    /// A pen and a character that look the same as these, and change less of the `current` pen.
    pub fn nearer_to(self, current: Self, character: char) -> (Self, char) {
        let shows_front = self
            .modifier
            .intersects(Modifier::REVERSED | Modifier::UNDERLINED | Modifier::CROSSED_OUT);
        if character == ' ' && !shows_front {
            return (
                Self {
                    front: current.front,
                    ..self
                },
                character,
            );
        }
        // The first sixteen colours, and the terminal's own two, may differ between front and back.
        let is_fixed = |shade: Shade| matches!(shade, Shade::Palette(_) | Shade::True(_));
        let can_swap = self.modifier.is_empty() && is_fixed(self.front) && is_fixed(self.back);
        let saves_a_colour = self.front == current.back || self.back == current.front;
        match glyphs::inverse(character) {
            Some(inverse) if can_swap && saves_a_colour => (
                Self {
                    front: self.back,
                    back: self.front,
                    ..self
                },
                inverse,
            ),
            _ => (self, character),
        }
    }

    /// Writes the codes that change to this pen from `current`, which is none if it is not known.
    pub fn write_after(self, current: Option<Self>, codes: &mut String) {
        if current == Some(self) {
            return;
        }
        codes.push_str("\x1b[");
        // The Linux console brightens a colour by turning bold on, and only a reset turns that off.
        let is_dimming = |current: Self| current.front.is_bright() && !self.front.is_bright();
        let current = match current {
            Some(current) if current.modifier == self.modifier && !is_dimming(current) => current,
            _ => self.reset(codes),
        };
        for (shade, old, is_background) in [
            (self.front, current.front, false),
            (self.back, current.back, true),
        ] {
            if shade != old {
                shade.write(codes, is_background);
                codes.push(';');
            }
        }
        codes.pop();
        codes.push('m');
    }

    /// Starts afresh with this pen's modifiers, and returns the pen that the terminal then has.
    fn reset(self, codes: &mut String) -> Self {
        codes.push_str("0;");
        for (modifier, code) in MODIFIER_CODES {
            if self.modifier.contains(modifier) {
                codes.push_str(code);
            }
        }
        Self {
            front: Shade::Default,
            back: Shade::Default,
            ..self
        }
    }
}
