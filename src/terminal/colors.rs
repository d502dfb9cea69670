//! Colours as this terminal can show them, and the shortest codes that select them.

use std::fmt::Write;

use ratatui::style::Color;

use crate::ui::ink::Ink;
use crate::ui::interface::Depth;

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const CUBE_START: u8 = 16;
const GREYS_START: u8 = 232;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    Default,
    /// Sent as the classic codes, which even the Linux console knows.
    Classic(u8),
    Palette(u8),
    True([u8; 3]),
}

impl Shade {
    pub fn of(color: Color, depth: Depth) -> Self {
        match (Self::exactly(color), depth) {
            (_, Depth::None) => Self::Default,
            (Self::Palette(index), Depth::Console | Depth::Sixteen) => {
                Self::Classic(nearest_classic(in_palette(index)))
            }
            (Self::True(rgb), Depth::Console | Depth::Sixteen) => {
                Self::Classic(nearest_classic(Ink::new(rgb)))
            }
            (Self::True(rgb), Depth::Palette) => Self::Palette(nearest_in_palette(Ink::new(rgb)).0),
            (Self::True(rgb @ [red, green, blue]), Depth::True) => {
                let (index, nearest) = nearest_in_palette(Ink::new(rgb));
                // The palette's greys are closer together than the eye can tell, and shorter to
                // send.
                let is_grey = red == green && green == blue;
                if is_grey || nearest.rgb() == rgb {
                    Self::Palette(index)
                } else {
                    Self::True(rgb)
                }
            }
            (shade, _) => shade,
        }
    }

    /// As a terminal with every colour would be told it.
    pub fn exactly(color: Color) -> Self {
        match color {
            Color::Rgb(red, green, blue) => Self::True([red, green, blue]),
            Color::Indexed(index @ ..CUBE_START) => Self::Classic(index),
            Color::Indexed(index) => Self::Palette(index),
            Color::Reset => Self::Default,
            Color::Black => Self::Classic(0),
            Color::Red => Self::Classic(1),
            Color::Green => Self::Classic(2),
            Color::Yellow => Self::Classic(3),
            Color::Blue => Self::Classic(4),
            Color::Magenta => Self::Classic(5),
            Color::Cyan => Self::Classic(6),
            Color::Gray => Self::Classic(7),
            Color::DarkGray => Self::Classic(8),
            Color::LightRed => Self::Classic(9),
            Color::LightGreen => Self::Classic(10),
            Color::LightYellow => Self::Classic(11),
            Color::LightBlue => Self::Classic(12),
            Color::LightMagenta => Self::Classic(13),
            Color::LightCyan => Self::Classic(14),
            Color::White => Self::Classic(15),
        }
    }

    pub fn is_bright(self) -> bool {
        matches!(self, Self::Classic(8..))
    }

    pub fn write(self, codes: &mut String, background: bool) {
        let base = if background { 40 } else { 30 };
        let _ = match self {
            Self::Default => write!(codes, "{}", base + 9),
            Self::Classic(index @ 0..8) => write!(codes, "{}", base + index),
            Self::Classic(index) => write!(codes, "{}", base + 60 + index - 8),
            Self::Palette(index) => write!(codes, "{};5;{index}", base + 8),
            Self::True([red, green, blue]) => write!(codes, "{};2;{red};{green};{blue}", base + 8),
        };
    }
}

fn classic(index: u8) -> Ink {
    Ink::new(
        [1, 2, 4]
            .map(|bit| if index & bit == 0 { 0 } else { 0xaa } + if index < 8 { 0 } else { 0x55 }),
    )
}

fn nearest_classic(ink: Ink) -> u8 {
    (0..CUBE_START)
        .min_by_key(|&index| classic(index).distance(ink))
        .unwrap_or(0)
}

fn in_palette(index: u8) -> Ink {
    match index {
        ..CUBE_START => classic(index),
        CUBE_START..GREYS_START => Ink::new(
            [36, 6, 1].map(|place| CUBE_LEVELS[usize::from((index - CUBE_START) / place % 6)]),
        ),
        GREYS_START.. => Ink::new([8 + 10 * (index - GREYS_START); 3]),
    }
}

/// The first sixteen colours are left out: players set those to their own taste.
pub fn nearest_in_palette(ink: Ink) -> (u8, Ink) {
    let steps = ink.rgb().map(|channel| {
        if channel < 48 {
            0
        } else {
            (channel.max(75) - 35) / 40
        }
    });
    let in_cube = CUBE_START + 36 * steps[0] + 6 * steps[1] + steps[2];
    let mean = ink.rgb().into_iter().map(u16::from).sum::<u16>() / 3;
    let among_greys = GREYS_START + (mean.saturating_sub(3) / 10).min(23) as u8;
    let [cube, grey] = [in_cube, among_greys].map(|index| (index, in_palette(index)));
    if grey.1.distance(ink) < cube.1.distance(ink) {
        grey
    } else {
        cube
    }
}
