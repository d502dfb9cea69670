//! A colour, with what stands in for it on a terminal that has no colour or no block characters.

use ratatui::style::Color;

const LIT: u8 = 0x80;

#[derive(Clone, Copy, Debug, Eq)]
#[repr(align(4))]
pub struct Ink {
    rgb: [u8; 3],
    /// The low bits are an ASCII mark, or zero; the high bit says that it shows lit in monochrome.
    stand_in: u8,
}

/// As one number, which a picture's thousands of dots compare several at a time.
impl PartialEq for Ink {
    fn eq(&self, other: &Self) -> bool {
        let bits =
            |ink: &Self| u32::from_le_bytes([ink.rgb[0], ink.rgb[1], ink.rgb[2], ink.stand_in]);
        bits(self) == bits(other)
    }
}

impl Ink {
    pub const fn new(rgb: [u8; 3]) -> Self {
        Self { rgb, stand_in: 0 }
    }

    /// Reads `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self::new(rgb))
    }

    pub const fn lit(self, lit: bool) -> Self {
        Self {
            stand_in: self.stand_in & !LIT | if lit { LIT } else { 0 },
            ..self
        }
    }

    pub const fn marked(self, mark: u8) -> Self {
        Self {
            stand_in: self.stand_in & LIT | mark,
            ..self
        }
    }

    pub fn rgb(self) -> [u8; 3] {
        self.rgb
    }

    pub fn is_lit(self) -> bool {
        self.stand_in & LIT != 0
    }

    pub fn mark(self) -> Option<char> {
        Some(self.stand_in & !LIT)
            .filter(|&mark| mark != 0)
            .map(char::from)
    }

    /// Part of the way to `other`, with the stand-in of whichever is nearer.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let weight = (amount.clamp(0.0, 1.0) * 256.0) as u32;
        let channel = |index: usize| {
            ((u32::from(self.rgb[index]) * (256 - weight) + u32::from(other.rgb[index]) * weight)
                >> 8) as u8
        };
        Self {
            rgb: [0, 1, 2].map(channel),
            ..if amount < 0.5 { self } else { other }
        }
    }

    /// Darker, with the same stand-in.
    pub fn darkened(self, amount: f32) -> Self {
        Self {
            rgb: self.mix(Self::new([0; 3]), amount).rgb,
            ..self
        }
    }

    pub fn distance(self, other: Self) -> u32 {
        let squared = |index: usize| u32::from(self.rgb[index].abs_diff(other.rgb[index])).pow(2);
        3 * squared(0) + 4 * squared(1) + 2 * squared(2)
    }

    pub fn is_bright(self) -> bool {
        let [red, green, blue] = self.rgb.map(u32::from);
        3 * red + 6 * green + blue > 1400
    }
}

impl From<Ink> for Color {
    fn from(
        Ink {
            rgb: [red, green, blue],
            ..
        }: Ink,
    ) -> Self {
        Self::Rgb(red, green, blue)
    }
}
