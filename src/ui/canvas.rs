//! A picture made of block characters.
//!
//! Coordinates are in square pixels: one column wide and half a row high. Each pixel is stored as
//! two dots side by side, so shapes can move and curve by half a pixel where quadrants can be
//! shown. Where sextants or octants can, it is two by two.

mod cells;
mod glyphs;
mod patch;

use std::ops::Range;

use ratatui::layout::Size;

pub use self::cells::Painted;
use self::glyphs::Glyph;
pub use self::patch::Patch;
use super::ink::Ink;
use super::interface::{Blocks, Depth, Interface};

pub struct Canvas<'a> {
    interface: &'a Interface,
    size: Size,
    dots: Vec<Ink>,
    glyphs: Vec<Glyph>,
    blends: bool,
    fine: bool,
    /// How many dots high a pixel is.
    rows_a_pixel: usize,
    origin: (f32, f32),
    /// The dots that drawing may touch, across and down.
    clip: (Range<usize>, Range<usize>),
}

impl<'a> Canvas<'a> {
    /// A canvas that covers `size` cells, in blocks no finer than these.
    pub fn new(size: Size, ground: Ink, finest: Blocks, interface: &'a Interface) -> Self {
        let is_finest = interface.blocks.min(finest) >= Blocks::Sextants
            && interface.depth != Depth::None
            && !interface.ascii;
        let rows_a_pixel: usize = if is_finest { 2 } else { 1 };
        let across = usize::from(size.width) * 2;
        let down = usize::from(size.height) * 2 * rows_a_pixel;
        Self {
            interface,
            size,
            dots: vec![ground; across * down],
            glyphs: Vec::new(),
            blends: interface.blends(),
            fine: interface.fine_glyphs(),
            rows_a_pixel,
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
        let period = period as usize * self.rows_a_pixel;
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
        let dot_height = 1.0 / self.rows_a_pixel as f32;
        for y in down {
            let row = self.row(y);
            for x in across.clone() {
                let middle = if fine {
                    x as f32 / 2.0 + 0.25
                } else {
                    (x / 2) as f32 + 0.5
                };
                match amount(middle - origin.0, (y as f32 + 0.5) * dot_height - origin.1) {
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
        let down = |y: f32| nearest(y * self.rows_a_pixel as f32);
        let within = |start: usize, end: usize, clip: &Range<usize>| {
            let start = start.clamp(clip.start, clip.end);
            start..end.clamp(start, clip.end)
        };
        (
            within(across(x), across(x + patch.width), &self.clip.0),
            within(down(y), down(y + patch.height), &self.clip.1),
        )
    }
}
