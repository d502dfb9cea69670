//! Colours as this terminal can show them, and the shortest codes that select them.

use std::fmt::Write;

use ratatui::style::Color;

use crate::ui::ink::Ink;
use crate::ui::interface::Depth;

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const CUBE_START: u8 = 16;
const GREYS_START: u8 = 232;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Default,
    /// Sent as the classic codes, which even the Linux console knows.
    Classic(u8),
    Palette(u8),
    True([u8; 3]),
}

impl Shade {
    pub fn of(color: Color, depth: Depth) -> Self {
        let Color::Rgb(red, green, blue) = color else { return Self::Default };
        let ink = Ink::new([red, green, blue]);
        match depth {
            Depth::None => Self::Default,
            Depth::Sixteen => Self::Classic((0..16).min_by_key(|&index| classic(index).distance(ink)).unwrap_or(0)),
            Depth::Palette => Self::Palette(nearest_in_palette(ink).0),
            Depth::True => match nearest_in_palette(ink) {
                // The palette's greys are closer together than the eye can tell, and shorter to send.
                (index, nearest) if nearest == ink || red == green && green == blue => Self::Palette(index),
                _ => Self::True(ink.rgb()),
            },
        }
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
    Ink::new([1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { 0xaa } + if index < 8 { 0 } else { 0x55 }))
}

/// The first sixteen colours are left out: players set those to their own taste.
pub fn nearest_in_palette(ink: Ink) -> (u8, Ink) {
    let steps = ink.rgb().map(|channel| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 });
    let cube = (
        CUBE_START + 36 * steps[0] + 6 * steps[1] + steps[2],
        Ink::new(steps.map(|step| CUBE_LEVELS[usize::from(step)])),
    );
    let mean = ink.rgb().into_iter().map(u16::from).sum::<u16>() / 3;
    let step = (mean.saturating_sub(3) / 10).min(23) as u8;
    let grey = (GREYS_START + step, Ink::new([8 + 10 * step; 3]));
    if grey.1.distance(ink) < cube.1.distance(ink) { grey } else { cube }
}
