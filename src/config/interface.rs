//! The `[interface]` section.

use strum::{IntoStaticStr, VariantArray};

use super::{choices, section};
use crate::engine::{Choice, Whole};
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ThemeName {
    Neon,
    Light,
    #[strum(serialize = "high-contrast")]
    HighContrast,
    #[strum(serialize = "color-blind")]
    ColorBlind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LanguageSetting {
    Auto,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ko")]
    Korean,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ColorSetting {
    Auto,
    #[strum(serialize = "truecolor")]
    True,
    #[strum(serialize = "256")]
    Palette,
    #[strum(serialize = "16")]
    Sixteen,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum AsciiSetting {
    Auto,
    #[strum(serialize = "true")]
    On,
    #[strum(serialize = "false")]
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GlyphSetting {
    Auto,
    Octants,
    Sextants,
    Quadrants,
    HalfBlocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum BeatSpeed {
    Slowest,
    Slow,
    Normal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum MovementSetting {
    Auto,
    Hold,
    Heading,
    Step,
}

/// In percent.
pub type Volume = Whole<0, 100>;

/// The settings that change how the arcade looks and feels, but no rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InterfaceSettings {
    pub language: LanguageSetting,
    pub theme: ThemeName,
    pub colors: ColorSetting,
    pub ascii: AsciiSetting,
    pub glyphs: GlyphSetting,
    pub reduced_motion: bool,
    pub animation_speed: Speed,
    pub beat_speed: BeatSpeed,
    pub movement: MovementSetting,
    pub sound: bool,
    pub volume: Volume,
    pub mouse: bool,
}

choices!(
    LanguageSetting,
    ThemeName,
    ColorSetting,
    AsciiSetting,
    GlyphSetting,
    Speed,
    BeatSpeed,
    MovementSetting
);

section!(InterfaceSettings {
    language,
    theme,
    colors,
    ascii,
    glyphs,
    reduced_motion,
    animation_speed,
    beat_speed,
    movement,
    sound,
    volume,
    mouse
});

impl LanguageSetting {
    pub fn or(self, automatic: Language) -> Language {
        Language::named(self.name()).unwrap_or(automatic)
    }
}

impl From<Language> for LanguageSetting {
    fn from(language: Language) -> Self {
        Self::named(language.name()).unwrap_or(Self::Auto)
    }
}

impl Speed {
    /// How many ticks of a turn-based game's animation pass in one tick.
    pub fn rate(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 2.0,
            Self::Instant => 10_000.0,
        }
    }
}

impl BeatSpeed {
    /// How many ticks of a beat pass in one tick.
    pub fn rate(self) -> f32 {
        match self {
            Self::Slowest => 0.5,
            Self::Slow => 0.75,
            Self::Normal => 1.0,
        }
    }
}
