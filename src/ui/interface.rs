//! The player's preferences, with every "auto" settled by what the terminal can do.

use serde::Deserialize;

use super::theme::{Theme, ThemeName};
use crate::engine::setting::{Choice, choice};
use crate::input::Bindings;
use crate::text::Language;

choice! {
    pub enum LanguageSetting { Auto = "auto", English = "en", Korean = "ko" }
}

choice! {
    pub enum ColorSetting { Auto = "auto", True = "truecolor", Palette = "256", Sixteen = "16", None = "none" }
}

choice! {
    pub enum AsciiSetting { Auto = "auto", On = "true", Off = "false" }
}

choice! {
    pub enum Speed { Slow = "slow", Normal = "normal", Fast = "fast", Instant = "instant" }
}

choice! {
    pub enum MovementSetting { Auto = "auto", Hold = "hold", Heading = "heading", Step = "step" }
}

/// The settings that change how the arcade looks and feels, but no rule.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct InterfaceSettings {
    pub language: LanguageSetting,
    pub theme: ThemeName,
    pub colors: ColorSetting,
    pub ascii: AsciiSetting,
    pub reduced_motion: bool,
    pub animation_speed: Speed,
    pub movement: MovementSetting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Sixteen,
    Palette,
    True,
}

/// How move keys steer a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Hold,
    Heading,
    Step,
}

/// What the terminal and the locale offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abilities {
    pub language: Language,
    pub depth: Depth,
    pub unicode: bool,
    /// The release of a letter has arrived, so releases can be trusted.
    pub releases: bool,
}

#[derive(Clone, Debug)]
pub struct Interface {
    pub language: Language,
    pub theme: Theme,
    pub depth: Depth,
    pub ascii: bool,
    pub reduced_motion: bool,
    pub speed: Speed,
    pub movement: Movement,
    pub releases: bool,
    pub keys: Bindings,
}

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

impl Interface {
    pub fn new(settings: InterfaceSettings, keys: Bindings, abilities: Abilities) -> Self {
        let depth = match settings.colors {
            ColorSetting::Auto => abilities.depth,
            ColorSetting::True => Depth::True,
            ColorSetting::Palette => Depth::Palette,
            ColorSetting::Sixteen => Depth::Sixteen,
            ColorSetting::None => Depth::None,
        };
        Self {
            language: settings.language.or(abilities.language),
            theme: if depth >= Depth::Palette { Theme::named(settings.theme) } else { Theme::sixteen_colors() },
            depth,
            ascii: match settings.ascii {
                AsciiSetting::Auto => !abilities.unicode,
                setting => setting == AsciiSetting::On,
            },
            reduced_motion: settings.reduced_motion,
            speed: settings.animation_speed,
            movement: match settings.movement {
                MovementSetting::Auto if abilities.releases => Movement::Hold,
                MovementSetting::Hold => Movement::Hold,
                MovementSetting::Auto | MovementSetting::Heading => Movement::Heading,
                MovementSetting::Step => Movement::Step,
            },
            releases: abilities.releases,
            keys,
        }
    }

    /// Whether there are colours enough to blend.
    pub fn blends(&self) -> bool {
        self.depth >= Depth::Palette
    }

    /// Whether quadrants and other fine characters may be used; the Linux console lacks them.
    pub fn fine_glyphs(&self) -> bool {
        !self.ascii && self.depth != Depth::Sixteen
    }
}
