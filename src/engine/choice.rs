//! Enums whose variants are written as words in files.

use strum::VariantArray;

pub trait Choice: VariantArray + Copy + PartialEq + Into<&'static str> {
    fn name(self) -> &'static str {
        self.into()
    }

    /// In any case.
    fn named(name: &str) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// The choice `by` places further on, going round.
    fn cycled(self, by: isize) -> Self {
        let index = Self::VARIANTS
            .iter()
            .position(|&choice| choice == self)
            .unwrap_or(0);
        Self::VARIANTS[cycle(index, by, Self::VARIANTS.len())]
    }
}

impl<T: VariantArray + Copy + PartialEq + Into<&'static str>> Choice for T {}

/// The index `by` places after `index` in a ring of `length`.
pub fn cycle(index: usize, by: isize, length: usize) -> usize {
    (index as isize + by).rem_euclid(length.max(1) as isize) as usize
}
