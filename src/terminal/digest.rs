//! A cell boiled down to a few numbers. Comparing frames is much of a frame's work, and these
//! compare more quickly than cells and take less than half the memory.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::colors::Shade;

#[derive(Clone, Copy, PartialEq)]
pub struct Digest {
    /// Its UTF-8 bytes, or zero if there are too many to keep.
    symbol: u32,
    modifier: Modifier,
    colors: u64,
}

impl Digest {
    pub const UNKNOWN: Self = Self {
        symbol: 0,
        colors: 0,
        modifier: Modifier::empty(),
    };

    /// Finds the first cell that is not known to be shown already, and notes it as shown.
    pub fn note_first_change(cells: &[Cell], shown: &mut [Self]) -> Option<usize> {
        cells.iter().zip(shown).position(|(cell, shown)| {
            let digest = Self::of(cell);
            let differs = digest != *shown || digest.symbol == 0;
            if differs {
                *shown = digest;
            }
            differs
        })
    }

    fn of(cell: &Cell) -> Self {
        let bytes = match *cell.symbol().as_bytes() {
            [first] => [first, 0, 0, 0],
            ref several => padded(several),
        };
        Self {
            symbol: u32::from_le_bytes(bytes),
            colors: u64::from(number(cell.fg)) << 32 | u64::from(number(cell.bg)),
            modifier: cell.modifier,
        }
    }
}

fn padded(symbol: &[u8]) -> [u8; 4] {
    match *symbol {
        [first, second] => [first, second, 0, 0],
        [first, second, third] => [first, second, third, 0],
        [first, second, third, fourth] => [first, second, third, fourth],
        _ => [0; 4],
    }
}

fn number(color: Color) -> u32 {
    match color {
        Color::Rgb(red, green, blue) => u32::from_le_bytes([1, red, green, blue]),
        other => match Shade::exactly(other) {
            Shade::Classic(index) | Shade::Palette(index) => u32::from_le_bytes([2, index, 0, 0]),
            _ => 0,
        },
    }
}
