//! Turns a frame into as few bytes as will change the last frame into it.
//!
//! ratatui's backend would do, at several times the bytes: it sets both colours for every change,
//! always moves the cursor absolutely, and knows only one colour depth.

use std::fmt::Write;

use crossterm::{cursor, terminal};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};
use ratatui::style::Modifier;

use super::claim::add;
use super::colors::Shade;
use super::digest::{Digest, first_change};
use super::glyphs;
use crate::ui::interface::{Depth, Interface};

#[derive(Default)]
pub struct Encoder {
    shown: Vec<Digest>,
    /// How `shown` was sent.
    shown_as: Option<(Size, Depth, bool)>,
    /// None where the terminal's state is not known.
    pen: Option<Pen>,
    position: Option<Position>,
    shows_cursor: Option<bool>,
    codes: String,
}

#[derive(Clone, Copy, PartialEq)]
struct Pen {
    front: Shade,
    back: Shade,
    modifier: Modifier,
}

impl Encoder {
    /// Has the next frame sent whole.
    pub fn forget(&mut self) {
        (self.shown_as, self.pen, self.position, self.shows_cursor) = (None, None, None, None);
    }

    /// Empty if nothing has changed.
    pub fn encode(&mut self, frame: &Buffer, cursor: Option<Position>, interface: &Interface) -> String {
        let manner = Some((frame.area.as_size(), interface.depth, interface.ascii));
        if std::mem::replace(&mut self.shown_as, manner) != manner {
            self.shown = vec![Digest::UNKNOWN; frame.content.len()];
        }
        add(&mut self.codes, &terminal::BeginSynchronizedUpdate);
        let start = self.codes.len();
        let (mut shown, width) = (std::mem::take(&mut self.shown), usize::from(frame.area.width.max(1)));
        for ((y, row), shown) in (0..).zip(frame.content.chunks(width)).zip(shown.chunks_mut(width)) {
            self.encode_row(y, row, shown, interface);
        }
        self.shown = shown;
        self.place_cursor(cursor);
        if self.codes.len() == start {
            self.codes.clear();
        } else {
            add(&mut self.codes, &terminal::EndSynchronizedUpdate);
        }
        std::mem::take(&mut self.codes)
    }

    fn encode_row(&mut self, y: u16, row: &[Cell], shown: &mut [Digest], interface: &Interface) {
        let mut next = 0;
        while let Some(x) = first_change(&row[next..], &shown[next..]).map(|offset| next + offset) {
            // A wide character's second half is never taken as known, since writing over either half wipes both.
            if x > 0 && shown[x - 1].is_wide() {
                next = x + 1;
                continue;
            }
            shown[x] = Digest::of(&row[x]);
            next = row.len().min(x + 1 + usize::from(shown[x].is_wide()));
            shown[x + 1..next].fill(Digest::UNKNOWN);
            self.move_to(Position::new(x as u16, y));
            let is_sure = self.write_cell(&row[x], interface);
            self.position = (is_sure && next < row.len()).then(|| Position::new(next as u16, y));
        }
    }

    /// Returns whether the terminal is sure to agree on how wide that was.
    fn write_cell(&mut self, cell: &Cell, interface: &Interface) -> bool {
        let mut characters = cell.symbol().chars();
        let mut character = characters.next().unwrap_or(' ');
        let mut pen = Pen {
            front: Shade::of(cell.fg, interface.depth),
            back: Shade::of(cell.bg, interface.depth),
            modifier: cell.modifier,
        };
        if matches!(pen.front, Shade::Classic(0..8)) {
            // Many terminals would show the bright colour instead.
            pen.modifier.remove(Modifier::BOLD);
        }
        if let Some(current) = self.pen {
            if character == ' ' && !pen.modifier.contains(Modifier::REVERSED) {
                pen.front = current.front;
            } else if let Some(inverse) = glyphs::inverse(character).filter(|_| interface.blends())
                && (pen.front == current.back || pen.back == current.front)
            {
                (character, pen.front, pen.back) = (inverse, pen.back, pen.front);
            }
        }
        self.set_pen(pen);
        let shown = if interface.ascii { glyphs::to_ascii(character) } else { character };
        self.codes.push(shown);
        if shown == character {
            self.codes.push_str(characters.as_str());
        } else if Digest::of(cell).is_wide() {
            self.codes.push(shown);
        }
        characters.as_str().is_empty() && (character < '\u{2900}' || crate::input::is_hangul(character))
    }

    fn set_pen(&mut self, pen: Pen) {
        let current = self.pen.replace(pen);
        if current == Some(pen) {
            return;
        }
        self.codes.push_str("\x1b[");
        let current = current.filter(|current| current.modifier == pen.modifier).unwrap_or_else(|| {
            self.codes.push_str("0;");
            for (modifier, code) in [(Modifier::BOLD, "1;"), (Modifier::REVERSED, "7;")] {
                if pen.modifier.contains(modifier) {
                    self.codes.push_str(code);
                }
            }
            Pen { front: Shade::Default, back: Shade::Default, ..pen }
        });
        for (shade, old, background) in [(pen.front, current.front, false), (pen.back, current.back, true)] {
            if shade != old {
                shade.write(&mut self.codes, background);
                self.codes.push(';');
            }
        }
        self.codes.pop();
        self.codes.push('m');
    }

    fn move_to(&mut self, to: Position) {
        let _ = match self.position.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x + 1 == to.x => write!(self.codes, "\x1b[C"),
            Some(from) if from.y == to.y && from.x < to.x => write!(self.codes, "\x1b[{}C", to.x - from.x),
            _ => write!(self.codes, "\x1b[{};{}H", to.y + 1, to.x + 1),
        };
    }

    fn place_cursor(&mut self, cursor: Option<Position>) {
        if let Some(position) = cursor {
            self.move_to(position);
        }
        if self.shows_cursor.replace(cursor.is_some()) != Some(cursor.is_some()) {
            if cursor.is_some() { add(&mut self.codes, &cursor::Show) } else { add(&mut self.codes, &cursor::Hide) }
        }
    }
}
