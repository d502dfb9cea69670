//! Pixel pictures, from `assets/art/`.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::canvas::{Canvas, Patch};
use super::ink::Ink;

pub struct Sprite {
    rows: Vec<&'static str>,
}

/// A file of sprites. Each paragraph is a name and then rows of pixels.
pub struct Sheet {
    text: &'static str,
    sprites: OnceLock<HashMap<&'static str, Sprite>>,
}

/// The arcade's logo, its pixel font and its characters' faces.
pub static ARCADE: Sheet = Sheet::new(include_str!("../../assets/art/arcade.txt"));

impl Sheet {
    pub const fn new(text: &'static str) -> Self {
        Self {
            text,
            sprites: OnceLock::new(),
        }
    }

    pub fn sprite(&self, name: &str) -> &Sprite {
        self.find(name)
            .unwrap_or_else(|| panic!("no sprite is named {name}"))
    }

    pub fn find(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get_or_init(|| self.read()).get(name)
    }

    fn read(&self) -> HashMap<&'static str, Sprite> {
        let lines: Vec<&str> = self
            .text
            .lines()
            .filter(|line| !line.starts_with("//"))
            .collect();
        let paragraphs = lines.split(|line| line.is_empty());
        paragraphs
            .filter_map(<[&str]>::split_first)
            .map(|(&name, rows)| {
                (
                    name,
                    Sprite {
                        rows: rows.to_vec(),
                    },
                )
            })
            .collect()
    }
}

impl Sprite {
    pub fn width(&self) -> f32 {
        self.rows[0].len() as f32
    }

    pub fn height(&self) -> f32 {
        self.rows.len() as f32
    }

    /// Draws `#` in the first ink, `+` in the second and `o` in the third.
    pub fn draw(&self, canvas: &mut Canvas, corner: (f32, f32), scale: f32, inks: &[Ink]) {
        self.draw_stretched(canvas, corner, (scale, scale), inks);
    }

    /// The same, with left and right swapped.
    pub fn draw_mirrored(
        &self,
        canvas: &mut Canvas,
        (left, top): (f32, f32),
        scale: f32,
        inks: &[Ink],
    ) {
        let last_column = left + (self.width() - 1.0) * scale;
        self.draw_stretched(canvas, (last_column, top), (-scale, scale), inks);
    }

    fn draw_stretched(
        &self,
        canvas: &mut Canvas,
        (left, top): (f32, f32),
        (width, height): (f32, f32),
        inks: &[Ink],
    ) {
        for (y, row) in self.rows.iter().enumerate() {
            for (x, pixel) in row.char_indices() {
                if let Some(&ink) = "#+o".find(pixel).and_then(|index| inks.get(index)) {
                    canvas.fill(
                        Patch::new(
                            left + x as f32 * width,
                            top + y as f32 * height,
                            width.abs(),
                            height,
                        ),
                        ink,
                    );
                }
            }
        }
    }

    /// Draws one whose columns are dots, half as wide as its rows are high.
    pub fn draw_in_dots(&self, canvas: &mut Canvas, (x, y): (f32, f32), scale: f32, ink: Ink) {
        // Where a column cannot be split, each pair of dots shows as the one nearer the middle.
        let step = if canvas.splits_pixels() || scale >= 2.0 {
            1
        } else {
            2
        };
        let width = step as f32 * scale / 2.0;
        // On whole columns: half steps would double what a crowd costs to send.
        let left = (x - self.width() * scale / 4.0).round();
        let top = (y - self.height() * scale / 2.0).round();
        for (down, row) in self.rows.iter().enumerate() {
            for (across, dots) in row.as_bytes().chunks(step).enumerate() {
                let is_left_half = across * step * 2 < row.len();
                if dots[if is_left_half { dots.len() - 1 } else { 0 }] == b'#' {
                    let (x, y) = (left + across as f32 * width, top + down as f32 * scale);
                    canvas.fill(Patch::new(x, y, width, scale), ink);
                }
            }
        }
    }

    pub fn draw_centered(&self, canvas: &mut Canvas, (x, y): (f32, f32), scale: f32, inks: &[Ink]) {
        let corner = (
            (x - self.width() * scale / 2.0).round(),
            (y - self.height() * scale / 2.0).round(),
        );
        self.draw(canvas, corner, scale, inks);
    }
}

/// Digits, a few signs and card ranks in the pixel font, five pixels high.
pub struct Lettering(Vec<&'static Sprite>);

impl Lettering {
    pub const HEIGHT: f32 = 5.0;

    pub fn new(text: &str) -> Self {
        Self(
            text.chars()
                .map(|letter| ARCADE.sprite(letter.encode_utf8(&mut [0; 4])))
                .collect(),
        )
    }

    pub fn width(&self) -> f32 {
        self.0
            .iter()
            .map(|letter| letter.width() + 1.0)
            .sum::<f32>()
            - 1.0
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: (f32, f32), scale: f32, ink: Ink) {
        self.draw_stretched(canvas, corner, (scale, scale), ink);
    }

    /// With pixels of this width and height.
    pub fn draw_stretched(
        &self,
        canvas: &mut Canvas,
        (mut left, top): (f32, f32),
        pixel: (f32, f32),
        ink: Ink,
    ) {
        for letter in &self.0 {
            letter.draw_stretched(canvas, (left, top), pixel, &[ink]);
            left += (letter.width() + 1.0) * pixel.0;
        }
    }

    pub fn draw_centered(&self, canvas: &mut Canvas, (x, y): (f32, f32), scale: f32, ink: Ink) {
        let corner = (
            (x - self.width() * scale / 2.0).round(),
            (y - Self::HEIGHT * scale / 2.0).round(),
        );
        self.draw(canvas, corner, scale, ink);
    }
}
