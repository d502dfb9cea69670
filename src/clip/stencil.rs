//! Which pixels of a character are in ink.

use std::ops::Range;

/// Of a narrow cell, in pixels.
pub const WIDTH: usize = 12;
pub const HEIGHT: usize = 24;

/// Rows from the top, with the leftmost pixel in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stencil(pub [u32; HEIGHT]);

impl Stencil {
    pub fn rectangle(across: Range<usize>, down: Range<usize>) -> Self {
        let row = (1 << across.end) - (1 << across.start);
        Self(std::array::from_fn(
            |y| if down.contains(&y) { row } else { 0 },
        ))
    }

    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    pub fn bold(self) -> Self {
        Self(self.0.map(|row| row | row << 1))
    }
}

impl FromIterator<Stencil> for Stencil {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::with)
    }
}
