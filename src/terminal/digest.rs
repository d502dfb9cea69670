//! A cell boiled down to two numbers. Comparing frames is most of a frame's work, and these compare
//! quickly.

use ratatui::buffer::Cell;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::colors::Shade;

/// Beyond the modifiers' bits, which lie beyond the symbol's four bytes.
const WIDE: u64 = 1 << 48;

#[derive(Clone, Copy, PartialEq)]
pub struct Digest {
    /// The symbol's bytes, which are zero if there are too many to keep; its modifiers; and
    /// whether it is wide.
    shape: u64,
    colors: u64,
}

impl Digest {
    pub const UNKNOWN: Self = Self {
        shape: 0,
        colors: 0,
    };

    pub fn of(cell: &Cell) -> Self {
        let symbol = match *cell.symbol().as_bytes() {
            [ascii] => ascii.into(),
            // Box and block characters, U+2500 to U+25BF, are too common to look up.
            [0xe2, second @ 0x94..=0x96, third] => {
                u32::from_be_bytes([0, 0xe2, second, third]).into()
            }
            _ => rare_symbol(cell.symbol()),
        };
        Self {
            shape: symbol | u64::from(cell.modifier.bits()) << 32,
            colors: number(cell.fg) | number(cell.bg) << 32,
        }
    }

    pub fn is_wide(self) -> bool {
        self.shape & WIDE != 0
    }
}

/// The first cell that is not known to be shown already.
pub fn first_change(cells: &[Cell], shown: &[Digest]) -> Option<usize> {
    cells
        .iter()
        .zip(shown)
        .position(|(cell, &shown)| Digest::of(cell) != shown || shown.shape as u32 == 0)
}

fn rare_symbol(symbol: &str) -> u64 {
    let bytes = if symbol.len() > 4 {
        0
    } else {
        symbol
            .bytes()
            .fold(0, |bytes, byte| bytes << 8 | u64::from(byte))
    };
    if symbol.width() > 1 {
        bytes | WIDE
    } else {
        bytes
    }
}

fn number(color: Color) -> u64 {
    let bytes = match Shade::exactly(color) {
        Shade::True([red, green, blue]) => [red, green, blue, 1],
        Shade::Classic(index) | Shade::Palette(index) => [index, 0, 0, 2],
        Shade::Default => [0; 4],
    };
    u32::from_le_bytes(bytes).into()
}
