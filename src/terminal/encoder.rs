//! Turns a frame into as few bytes as will change the last frame into it.
//!
//! ratatui's backend would do, at several times the bytes: it sets both colours for every change,
//! always moves the cursor absolutely, and knows only one colour depth.

use std::fmt::Write;

use crossterm::{cursor, terminal};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};
use unicode_width::UnicodeWidthStr;

use super::claim::add;
use super::digest::Digest;
use super::glyphs;
use super::pen::{Pen, PenGroup};
use crate::input::is_hangul;
use crate::text::{is_control, simplified};
use crate::ui::interface::{Blocks, Depth, Interface};
use crate::ui::painter::Cursor;

#[derive(Default)]
pub struct Encoder {
    shown: Vec<Digest>,
    /// How `shown` was sent.
    shown_as: Option<(Size, Depth, bool, Blocks)>,
    /// None where the terminal's state is not known.
    pen: Option<Pen>,
    position: Option<Position>,
    shows_cursor: Option<bool>,
    changes: Vec<Change>,
    codes: String,
}

/// A cell that has yet to be sent.
struct Change {
    at: Position,
    pen: Pen,
    group: PenGroup,
}

impl Encoder {
    /// Has the next frame sent whole.
    pub fn forget(&mut self) {
        self.shown_as = None;
        self.pen = None;
        self.position = None;
        self.shows_cursor = None;
    }

    /// Empty if nothing has changed.
    pub fn encode(
        &mut self,
        frame: &Buffer,
        cursor: Option<Cursor>,
        interface: &Interface,
    ) -> String {
        let manner = Some((
            frame.area.as_size(),
            interface.depth,
            interface.ascii,
            interface.blocks,
        ));
        if std::mem::replace(&mut self.shown_as, manner) != manner {
            self.shown = vec![Digest::UNKNOWN; frame.content.len()];
        }
        add(&mut self.codes, &terminal::BeginSynchronizedUpdate);
        let start = self.codes.len();
        let mut shown = std::mem::take(&mut self.shown);
        let width = usize::from(frame.area.width.max(1));
        for ((y, row), shown) in (0..)
            .zip(frame.content.chunks(width))
            .zip(shown.chunks_mut(width))
        {
            self.compare_row(y, row, shown, interface);
        }
        self.shown = shown;
        self.write_changes(frame, interface);
        self.place_cursor(cursor);
        if self.codes.len() == start {
            self.codes.clear();
        } else {
            add(&mut self.codes, &terminal::EndSynchronizedUpdate);
        }
        std::mem::take(&mut self.codes)
    }

    fn compare_row(&mut self, y: u16, row: &[Cell], shown: &mut [Digest], interface: &Interface) {
        let mut next = 0;
        while let Some(offset) = Digest::note_first_change(&row[next..], &mut shown[next..]) {
            let x = next + offset;
            // A wide character's second half is never taken as known, since writing over either half wipes both.
            if x > 0 && is_wide(&row[x - 1]) && shown[x - 1] != Digest::UNKNOWN {
                shown[x] = Digest::UNKNOWN;
                next = x + 1;
                continue;
            }
            next = row.len().min(x + 1 + usize::from(is_wide(&row[x])));
            let at = Position::new(x as u16, y);
            if has_agreed_width(&row[x]) {
                self.note_change(&row[x], at, interface);
                shown[x + 1..next].fill(Digest::UNKNOWN);
            } else {
                self.write_cell_of_any_width(&row[x], at, interface);
                // It may have run over any of the cells after it.
                shown[x + 1..].fill(Digest::UNKNOWN);
            }
        }
    }

    fn note_change(&mut self, cell: &Cell, at: Position, interface: &Interface) {
        let pen = Pen::of(cell, interface.depth);
        let before = self.changes.last().map(|change| change.group);
        let group = pen.group(first_character(cell), before);
        self.changes.push(Change { at, pen, group });
    }

    /// Colour by colour, since moving the cursor takes fewer bytes than changing the pen.
    fn write_changes(&mut self, frame: &Buffer, interface: &Interface) {
        let mut changes = std::mem::take(&mut self.changes);
        changes.sort_by_key(|change| change.group);
        for Change { at, pen, .. } in changes.drain(..) {
            let cell = &frame[at];
            self.move_to(at);
            self.write_cell(cell, pen, interface);
            let next = at.x + 1 + u16::from(is_wide(cell));
            self.position = (next < frame.area.width).then_some(Position::new(next, at.y));
        }
        self.changes = changes;
    }

    /// Terminals draw an emoji anywhere from no columns wide to several.
    fn write_cell_of_any_width(&mut self, cell: &Cell, at: Position, interface: &Interface) {
        let pen = Pen::of(cell, interface.depth);
        self.move_to(at);
        self.set_pen(pen);
        self.codes.push_str(if is_wide(cell) { "  " } else { " " });
        self.position = None;
        self.move_to(at);
        // The last guard: whatever a screen has put in a cell, it does not command the terminal.
        let mut safe = cell.clone();
        if cell.symbol().contains(is_control) {
            safe.set_char('?');
        } else {
            safe.set_symbol(&simplified(cell.symbol()));
        }
        self.write_cell(&safe, pen, interface);
        self.position = None;
    }

    fn write_cell(&mut self, cell: &Cell, pen: Pen, interface: &Interface) {
        let mut characters = cell.symbol().chars();
        let character = characters.next().unwrap_or(' ');
        let (pen, character) = self.pen.map_or((pen, character), |current| {
            pen.nearer_to(current, character)
        });
        self.set_pen(pen);
        let shown = if interface.ascii {
            glyphs::to_ascii(character)
        } else if interface.blocks == Blocks::Halves {
            glyphs::to_common(character)
        } else {
            character
        };
        self.codes.push(shown);
        if shown == character {
            self.codes.push_str(characters.as_str());
        } else if is_wide(cell) {
            self.codes.push(shown);
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        pen.write_after(self.pen.replace(pen), &mut self.codes);
    }

    fn move_to(&mut self, to: Position) {
        write_move(self.position.replace(to), to, &mut self.codes);
    }

    fn place_cursor(&mut self, cursor: Option<Cursor>) {
        if let Some(cursor) = cursor {
            self.move_to(cursor.position);
        }
        let is_shown = cursor.is_some_and(|cursor| cursor.is_shown);
        if self.shows_cursor.replace(is_shown) != Some(is_shown) {
            if is_shown {
                add(&mut self.codes, &cursor::Show)
            } else {
                add(&mut self.codes, &cursor::Hide)
            }
        }
    }
}

fn first_character(cell: &Cell) -> char {
    cell.symbol().chars().next().unwrap_or(' ')
}

fn is_wide(cell: &Cell) -> bool {
    cell.symbol().width() > 1
}

/// Whether it is one plain character, of a kind whose width every terminal knows.
fn has_agreed_width(cell: &Cell) -> bool {
    let mut characters = cell.symbol().chars();
    match (characters.next(), characters.next()) {
        (Some(' '..='~' | '\u{2500}'..='\u{259f}'), None) => true,
        (Some(only), None) => is_hangul(only) || glyphs::is_ours(only),
        _ => false,
    }
}

/// More backspaces than this are no shorter than naming the place.
const MOST_BACKSPACES: u16 = 3;

/// `from` is none where the cursor's place is not known.
pub fn write_move(from: Option<Position>, to: Position, codes: &mut String) {
    let step = from.and_then(|from| Some((from.x, to.y.checked_sub(from.y)?)));
    let _ = match step {
        Some((x, 0)) if x < to.x => write_steps(to.x - x, 'C', codes),
        Some((x, down)) if (to.x..=to.x + MOST_BACKSPACES).contains(&x) => {
            codes.extend((to.x..x).map(|_| '\x08'));
            write_steps(down, 'B', codes)
        }
        Some((_, 0)) => write!(codes, "\x1b[{}G", to.x + 1),
        _ => write!(codes, "\x1b[{};{}H", to.y + 1, to.x + 1),
    };
}

fn write_steps(count: u16, way: char, codes: &mut String) -> std::fmt::Result {
    match count {
        0 => Ok(()),
        1 => write!(codes, "\x1b[{way}"),
        _ => write!(codes, "\x1b[{count}{way}"),
    }
}
