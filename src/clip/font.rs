//! Letters and symbols, from GalmuriMono11. `assets/font/pack.py` gives the layout of its glyphs.

use super::stencil::{HEIGHT, Stencil, WIDTH};

const GLYPHS: &[u8] = include_bytes!("../../assets/font/glyphs.bin");
/// A glyph's height in dots, and the width of a wide one.
const SIDE: usize = 12;
const GLYPH_BYTES: usize = 2 * (2 + SIDE);

/// None if the font lacks it.
pub fn stencil(character: char, columns: usize) -> Option<Stencil> {
    let word = |glyph: &[u8; GLYPH_BYTES], index: usize| {
        u32::from(u16::from_be_bytes([glyph[2 * index], glyph[2 * index + 1]]))
    };
    let glyphs = GLYPHS.as_chunks::<GLYPH_BYTES>().0;
    let found = glyphs.binary_search_by_key(&u32::from(character), |glyph| word(glyph, 0));
    let glyph = &glyphs[found.ok()?];
    // Symbols that terminals set in one column are wide in the font, so their dots stay small.
    let scale = if 2 * word(glyph, 1) as usize <= columns * WIDTH {
        2
    } else {
        1
    };
    let top = (HEIGHT - SIDE * scale) / 2;
    let dots = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
    let inked = dots.filter(|&(x, y)| word(glyph, 2 + y) >> x & 1 == 1);
    let dot = |(x, y): (usize, usize)| {
        Stencil::rectangle(
            x * scale..(x + 1) * scale,
            top + y * scale..top + (y + 1) * scale,
        )
    };
    Some(inked.map(dot).collect())
}
