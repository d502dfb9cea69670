//! Frames of cells as a GIF. Each frame holds only the cells that changed, in a palette of its own.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::film::{FRAMES_PER_SECOND, SIZE};
use super::stencil::{HEIGHT, Stencil, WIDTH};
use super::{font, shapes};
use crate::ui::ink::Ink;

const UNCHANGED: u8 = 0;
const MOST_COLORS: usize = 255;

type Rgb = [u8; 3];

pub struct Gif<W: Write> {
    encoder: Encoder<W>,
    /// Row by row.
    shown: Vec<Tile>,
    stencils: HashMap<Glyph, Stencil>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Glyph {
    character: char,
    columns: usize,
    is_bold: bool,
}

/// How one cell looks.
#[derive(Clone, Copy, PartialEq)]
struct Tile {
    glyph: Glyph,
    /// 1 in the second half of a wide glyph.
    column: usize,
    ink: Rgb,
    ground: Rgb,
}

impl<W: Write> Gif<W> {
    pub fn new(output: W) -> io::Result<Self> {
        let (width, height) = (SIZE.width * WIDTH as u16, SIZE.height * HEIGHT as u16);
        let mut encoder = Encoder::new(output, width, height, &[]).map_err(as_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(as_io)?;
        Ok(Self {
            encoder,
            shown: Vec::new(),
            stencils: HashMap::new(),
        })
    }

    pub fn add(&mut self, frame: &Buffer) -> io::Result<()> {
        let tiles = tiles(frame);
        let changes: Vec<(Position, Tile)> = (frame.area.positions().zip(tiles.iter().copied()))
            .enumerate()
            .filter(|(index, (_, tile))| self.shown.get(*index) != Some(tile))
            .map(|(_, change)| change)
            .collect();
        self.shown = tiles;
        let picture = self.picture(&changes);
        self.encoder.write_frame(&picture).map_err(as_io)
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(as_io)
    }

    fn picture(&mut self, changes: &[(Position, Tile)]) -> Frame<'static> {
        let cells = changes.iter().map(|(at, _)| Rect::new(at.x, at.y, 1, 1));
        let area = cells.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
        let (palette, indices) =
            palette(changes.iter().flat_map(|(_, tile)| [tile.ink, tile.ground]));
        let across = usize::from(area.width) * WIDTH;
        let mut pixels = vec![UNCHANGED; across * usize::from(area.height) * HEIGHT];
        for (at, tile) in changes {
            let stencil = self
                .stencils
                .entry(tile.glyph)
                .or_insert_with(|| tile.glyph.stencil());
            let colors = [indices[&tile.ground], indices[&tile.ink]];
            let left = usize::from(at.x - area.x) * WIDTH;
            let rows = pixels
                .chunks_mut(across)
                .skip(usize::from(at.y - area.y) * HEIGHT);
            for (row, bits) in rows.zip(stencil.0) {
                for (x, pixel) in (tile.column * WIDTH..).zip(&mut row[left..][..WIDTH]) {
                    *pixel = colors[(bits >> x & 1) as usize];
                }
            }
        }
        Frame {
            delay: (100 / FRAMES_PER_SECOND) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.x * WIDTH as u16,
            top: area.y * HEIGHT as u16,
            width: across as u16,
            height: area.height * HEIGHT as u16,
            palette: Some(palette),
            buffer: pixels.into(),
            ..Frame::default()
        }
    }
}

impl Glyph {
    fn stencil(self) -> Stencil {
        let letter = || {
            let found = font::stencil(self.character, self.columns);
            let letter = found.or_else(|| font::stencil('?', self.columns))?;
            Some(if self.is_bold { letter.bold() } else { letter })
        };
        shapes::stencil(self.character)
            .or_else(letter)
            .unwrap_or_default()
    }
}

fn tiles(frame: &Buffer) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::with_capacity(frame.content.len());
    for cell in &frame.content {
        tiles.push(match tiles.last() {
            Some(&wide) if wide.column + 1 < wide.glyph.columns => Tile { column: 1, ..wide },
            _ => tile(cell),
        });
    }
    tiles
}

fn tile(cell: &Cell) -> Tile {
    let mut colors = [cell.fg, cell.bg].map(|color| match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        _ => Rgb::default(),
    });
    if cell.modifier.contains(Modifier::REVERSED) {
        colors.reverse();
    }
    let [ink, ground] = colors;
    let character = cell.symbol().chars().next().unwrap_or(' ');
    Tile {
        glyph: Glyph {
            character,
            columns: cell.symbol().width().clamp(1, 2),
            is_bold: cell.modifier.contains(Modifier::BOLD),
        },
        column: 0,
        ink: if character == ' ' { ground } else { ink },
        ground,
    }
}

/// The commonest colours, and for every colour the index of the nearest among them.
fn palette(colors: impl Iterator<Item = Rgb>) -> (Vec<u8>, HashMap<Rgb, u8>) {
    let mut counts: BTreeMap<Rgb, u32> = BTreeMap::new();
    for color in colors {
        *counts.entry(color).or_default() += 1;
    }
    let mut kept: Vec<Rgb> = counts.keys().copied().collect();
    kept.sort_by_key(|color| std::cmp::Reverse(counts[color]));
    kept.truncate(MOST_COLORS);
    let nearest = |color: Rgb| {
        let indexed = (UNCHANGED + 1..=u8::MAX).zip(&kept);
        let found = indexed.min_by_key(|&(_, &other)| Ink::new(color).distance(Ink::new(other)));
        (color, found.map_or(UNCHANGED, |(index, _)| index))
    };
    let indices = counts.keys().copied().map(nearest).collect();
    let unchanged = Rgb::default();
    ([&unchanged, kept.as_flattened()].concat(), indices)
}

/// Keeps the system's reason, which the player is told.
fn as_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
