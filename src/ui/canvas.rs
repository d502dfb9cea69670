//! A picture made of block characters.
//!
//! Coordinates are in square pixels: one column wide and half a row high. Each pixel is stored as
//! two dots side by side, so shapes can move and curve by half a pixel where quadrants can be
//! shown.

mod cells;

use std::ops::Range;

use ratatui::layout::Size;

use super::ink::Ink;
use super::interface::{Depth, Interface};

pub struct Canvas<'a> {
    interface: &'a Interface,
    size: Size,
    dots: Vec<Ink>,
    glyphs: Vec<Glyph>,
    blends: bool,
    fine: bool,
    origin: (f32, f32),
    /// The dots that drawing may touch, across and down.
    clip: (Range<usize>, Range<usize>),
}

/// A character laid over the picture.
struct Glyph {
    column: usize,
    row: usize,
    character: char,
    ink: Ink,
    /// For a texture, the ink that it lies on: it shows only while the whole cell is still that
    /// ink.
    only_on: Option<Ink>,
}

/// A rectangle in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Patch {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn square((x, y): (f32, f32), side: f32) -> Self {
        Self::new(x - side / 2.0, y - side / 2.0, side, side)
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(
            self.x + by,
            self.y + by,
            self.width - 2.0 * by,
            self.height - 2.0 * by,
        )
    }

    /// The four strips that line it.
    pub fn edges(self, thickness: f32) -> [Self; 4] {
        let across = Self {
            height: thickness,
            ..self
        };
        let down = Self {
            width: thickness,
            ..self
        };
        let right = self.x + self.width - thickness;
        let bottom = self.y + self.height - thickness;
        [
            across,
            Self {
                y: bottom,
                ..across
            },
            down,
            Self { x: right, ..down },
        ]
    }

    pub fn center(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

impl<'a> Canvas<'a> {
    /// A canvas that covers `size` cells.
    pub fn new(size: Size, ground: Ink, interface: &'a Interface) -> Self {
        let (across, down) = (usize::from(size.width) * 2, usize::from(size.height) * 2);
        Self {
            interface,
            size,
            dots: vec![ground; across * down],
            glyphs: Vec::new(),
            blends: interface.blends(),
            fine: interface.fine_glyphs(),
            origin: (0.0, 0.0),
            clip: (0..across, 0..down),
        }
    }

    pub fn width(&self) -> f32 {
        f32::from(self.size.width)
    }

    pub fn height(&self) -> f32 {
        f32::from(self.size.height) * 2.0
    }

    /// Whether half a pixel can be shown.
    pub fn splits_pixels(&self) -> bool {
        self.fine && self.interface.depth != Depth::None
    }

    /// Confines all further drawing to `window`, whose corner becomes (0, 0).
    pub fn enter(&mut self, window: Patch) {
        self.clip = self.dots_under(window);
        self.origin = (self.origin.0 + window.x, self.origin.1 + window.y);
    }

    pub fn fill(&mut self, patch: Patch, ink: Ink) {
        let (across, down) = self.dots_under(patch);
        for y in down {
            self.row(y)[across.clone()].fill(ink);
        }
    }

    /// Copies the rows of the patch that lie `period` pixels higher, all the way down it.
    pub fn repeat_down(&mut self, patch: Patch, period: f32) {
        let (across, down) = self.dots_under(patch);
        let period = period as usize;
        let stride = usize::from(self.size.width) * 2;
        for y in down.skip(period) {
            let from = (y - period) * stride;
            self.dots.copy_within(
                from + across.start..from + across.end,
                y * stride + across.start,
            );
        }
    }

    /// Lays `ink` thinly over the patch; without colours to blend, all or nothing.
    pub fn tint(&mut self, patch: Patch, ink: Ink, amount: f32) {
        self.shade(patch, ink, |_, _| amount);
    }

    /// Lays `ink` over each dot of the patch as thickly as `amount` says for the dot's centre.
    pub fn shade(&mut self, patch: Patch, ink: Ink, amount: impl Fn(f32, f32) -> f32) {
        let (across, down) = self.dots_under(patch);
        let blends = self.blends;
        let fine = self.fine;
        let origin = self.origin;
        for y in down {
            let row = self.row(y);
            for x in across.clone() {
                let middle = if fine {
                    x as f32 / 2.0 + 0.25
                } else {
                    (x / 2) as f32 + 0.5
                };
                match amount(middle - origin.0, y as f32 + 0.5 - origin.1) {
                    amount if amount <= 0.0 => {}
                    amount if blends => row[x] = row[x].mix(ink, amount),
                    amount if amount >= 0.5 => row[x] = ink,
                    _ => {}
                }
            }
        }
    }

    pub fn outline(&mut self, patch: Patch, ink: Ink) {
        for edge in patch.edges(1.0) {
            self.fill(edge, ink);
        }
    }

    pub fn ring(&mut self, center: (f32, f32), radius: f32, thickness: f32, ink: Ink, amount: f32) {
        let band = (radius - thickness).max(0.0).powi(2)..=radius * radius;
        self.shade(Patch::square(center, 2.0 * radius + 2.0), ink, |x, y| {
            if band.contains(&((x - center.0).powi(2) + (y - center.1).powi(2))) {
                amount
            } else {
                0.0
            }
        });
    }

    /// A thick line with round ends.
    pub fn stroke(&mut self, from: (f32, f32), to: (f32, f32), radius: f32, ink: Ink) {
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let length_squared = (run * run + rise * rise).max(f32::EPSILON);
        let bounds = Patch::new(from.0.min(to.0), from.1.min(to.1), run.abs(), rise.abs())
            .inset(-radius - 1.0);
        self.shade(bounds, ink, |x, y| {
            let along =
                (((x - from.0) * run + (y - from.1) * rise) / length_squared).clamp(0.0, 1.0);
            let away = (x - from.0 - along * run).powi(2) + (y - from.1 - along * rise).powi(2);
            f32::from(away <= radius * radius)
        });
    }

    /// Lays a character over the cell that holds the point.
    pub fn glyph(&mut self, point: (f32, f32), character: char, ink: Ink) {
        let Some((column, row)) = self.cell_at(point) else {
            return;
        };
        self.glyphs.push(Glyph {
            column,
            row,
            character,
            ink,
            only_on: None,
        });
    }

    /// Patterns the patch with a character, which whatever is drawn there later hides.
    pub fn texture(&mut self, patch: Patch, character: char, ink: Ink) {
        let (across, down) = self.dots_under(patch);
        for row in down.start / 2..down.end.div_ceil(2) {
            for column in across.start / 2..across.end.div_ceil(2) {
                let only_on =
                    Some(self.row((row * 2).max(down.start))[(column * 2).max(across.start)]);
                self.glyphs.push(Glyph {
                    column,
                    row,
                    character,
                    ink,
                    only_on,
                });
            }
        }
    }

    /// Writes a short ASCII text on a plate, centred on the point but kept inside the picture.
    pub fn label(&mut self, (x, y): (f32, f32), text: &str, ink: Ink, plate: Ink) {
        let width = text.len() as f32;
        let first = self.clip.0.start.div_ceil(2) as f32;
        let last = (self.clip.0.end / 2) as f32 - width;
        let left = (x + self.origin.0 - width / 2.0)
            .round()
            .min(last)
            .max(first)
            - self.origin.0;
        let row = (((y + self.origin.1) / 2.0) as usize).max(self.clip.1.start.div_ceil(2));
        let top = row as f32 * 2.0 - self.origin.1;
        self.fill(Patch::new(left, top, width, 2.0), plate);
        for (index, character) in text.char_indices() {
            self.glyph((left + index as f32 + 0.5, top + 0.5), character, ink);
        }
    }

    /// The four dots of the cell that holds the point: top left, top right, bottom left, bottom
    /// right.
    pub fn ground(&self, point: (f32, f32)) -> Option<[Ink; 4]> {
        self.cell_at(point)
            .map(|(column, row)| self.quad(column, row))
    }

    fn cell_at(&self, (x, y): (f32, f32)) -> Option<(usize, usize)> {
        let (x, y) = ((x + self.origin.0) * 2.0, y + self.origin.1);
        let inside = x >= 0.0
            && y >= 0.0
            && self.clip.0.contains(&(x as usize))
            && self.clip.1.contains(&(y as usize));
        inside.then_some((x as usize / 2, y as usize / 2))
    }

    fn quad(&self, column: usize, row: usize) -> [Ink; 4] {
        let across = usize::from(self.size.width) * 2;
        let top = row * 2 * across + column * 2;
        [
            self.dots[top],
            self.dots[top + 1],
            self.dots[top + across],
            self.dots[top + across + 1],
        ]
    }

    fn row(&mut self, y: usize) -> &mut [Ink] {
        let across = usize::from(self.size.width) * 2;
        &mut self.dots[y * across..][..across]
    }

    fn dots_under(&self, patch: Patch) -> (Range<usize>, Range<usize>) {
        let (x, y) = (patch.x + self.origin.0, patch.y + self.origin.1);
        let nearest = |value: f32| (value + 0.5) as usize;
        let across = |x: f32| {
            if self.fine {
                nearest(x * 2.0)
            } else {
                nearest(x).saturating_mul(2)
            }
        };
        let within = |start: usize, end: usize, clip: &Range<usize>| {
            let start = start.clamp(clip.start, clip.end);
            start..end.clamp(start, clip.end)
        };
        (
            within(across(x), across(x + patch.width), &self.clip.0),
            within(nearest(y), nearest(y + patch.height), &self.clip.1),
        )
    }
}
