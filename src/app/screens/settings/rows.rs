//! The rows of the settings screen, and the words for their values.

use strum::{IntoStaticStr, VariantArray};

use crate::config::interface::{
    AsciiSetting, BeatSpeed, ColorSetting, GlyphSetting, InterfaceSettings, LanguageSetting,
    MovementSetting, Speed, ThemeName, Volume,
};
use crate::engine::Choice;
use crate::text::{Message, Text, msg, text};

const VOLUME_STEP: isize = 10;

/// Each is named as its key in the config's `[interface]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Row {
    Language,
    Theme,
    Colors,
    Ascii,
    Glyphs,
    ReducedMotion,
    AnimationSpeed,
    BeatSpeed,
    Movement,
    Sound,
    Volume,
    Mouse,
    Name,
    Keys,
}

/// A setting's value, as the config writes it and as the screen does.
pub struct Shown {
    pub written: toml_edit::Value,
    pub label: Message,
}

impl Row {
    /// Its label, and what it does.
    pub fn words(self) -> (Text, Text) {
        match self {
            Self::Language => (text!(settings.language), text!(settings.language_about)),
            Self::Theme => (text!(settings.theme), text!(settings.theme_about)),
            Self::Colors => (text!(settings.colors), text!(settings.colors_about)),
            Self::Ascii => (text!(settings.ascii), text!(settings.ascii_about)),
            Self::Glyphs => (text!(settings.glyphs), text!(settings.glyphs_about)),
            Self::ReducedMotion => (
                text!(settings.reduced_motion),
                text!(settings.reduced_motion_about),
            ),
            Self::AnimationSpeed => (
                text!(settings.animation_speed),
                text!(settings.animation_speed_about),
            ),
            Self::BeatSpeed => (text!(settings.beat_speed), text!(settings.beat_speed_about)),
            Self::Movement => (text!(settings.movement), text!(settings.movement_about)),
            Self::Sound => (text!(settings.sound), text!(settings.sound_about)),
            Self::Volume => (text!(settings.volume), text!(settings.volume_about)),
            Self::Mouse => (text!(settings.mouse), text!(settings.mouse_about)),
            Self::Name => (text!(name.title), text!(name.about)),
            Self::Keys => (text!(settings.keys), text!(settings.keys_about)),
        }
    }

    /// None for a row that opens another screen.
    pub fn value(self, mut settings: InterfaceSettings) -> Option<Shown> {
        self.turn(&mut settings, 0)
    }

    /// Moves the setting on by `by` places, and returns its new value.
    pub fn turn(self, settings: &mut InterfaceSettings, by: isize) -> Option<Shown> {
        Some(match self {
            Self::Language => turn(&mut settings.language, by),
            Self::Theme => turn(&mut settings.theme, by),
            Self::Colors => turn(&mut settings.colors, by),
            Self::Ascii => turn(&mut settings.ascii, by),
            Self::Glyphs => turn(&mut settings.glyphs, by),
            Self::ReducedMotion => toggle(&mut settings.reduced_motion, by),
            Self::AnimationSpeed => turn(&mut settings.animation_speed, by),
            Self::BeatSpeed => turn(&mut settings.beat_speed, by),
            Self::Movement => turn(&mut settings.movement, by),
            Self::Sound => toggle(&mut settings.sound, by),
            Self::Volume => slide(&mut settings.volume, by),
            Self::Mouse => toggle(&mut settings.mouse, by),
            Self::Name | Self::Keys => return None,
        })
    }
}

fn turn(setting: &mut impl Value, by: isize) -> Shown {
    *setting = setting.cycled(by);
    let name = setting.name();
    // `ascii = true` reads better than its quoted form.
    let written = name.parse::<bool>().map_or(name.into(), Into::into);
    Shown {
        written,
        label: setting.label().into(),
    }
}

fn toggle(setting: &mut bool, by: isize) -> Shown {
    if by != 0 {
        *setting = !*setting;
    }
    let label = if *setting {
        text!(value.on)
    } else {
        text!(value.off)
    };
    Shown {
        written: (*setting).into(),
        label: label.into(),
    }
}

fn slide(volume: &mut Volume, by: isize) -> Shown {
    let moved = (volume.get() as usize).saturating_add_signed(by * VOLUME_STEP);
    *volume = Volume::new(moved as u32).unwrap_or(Volume::MOST);
    Shown {
        written: i64::from(volume.get()).into(),
        label: msg!(value.percent, number = volume.get()),
    }
}

trait Value: Choice {
    fn label(self) -> Text;
}

impl Value for LanguageSetting {
    fn label(self) -> Text {
        match self {
            Self::Auto => text!(value.auto),
            Self::English => text!(value.en),
            Self::Korean => text!(value.ko),
        }
    }
}

impl Value for ThemeName {
    fn label(self) -> Text {
        match self {
            Self::Neon => text!(value.neon),
            Self::Light => text!(value.light),
            Self::HighContrast => text!(value.high_contrast),
            Self::ColorBlind => text!(value.color_blind),
        }
    }
}

impl Value for ColorSetting {
    fn label(self) -> Text {
        match self {
            Self::Auto => text!(value.auto),
            Self::True => text!(value.truecolor),
            Self::Palette => text!(value.palette),
            Self::Sixteen => text!(value.sixteen),
            Self::None => text!(value.none),
        }
    }
}

impl Value for AsciiSetting {
    fn label(self) -> Text {
        match self {
            Self::Auto => text!(value.auto),
            Self::On => text!(value.on),
            Self::Off => text!(value.off),
        }
    }
}

impl Value for GlyphSetting {
    fn label(self) -> Text {
        match self {
            Self::Auto => text!(value.auto),
            Self::Octants => text!(value.octants),
            Self::Sextants => text!(value.sextants),
            Self::Quadrants => text!(value.quadrants),
            Self::HalfBlocks => text!(value.half_blocks),
        }
    }
}

impl Value for BeatSpeed {
    fn label(self) -> Text {
        match self {
            Self::Slowest => text!(value.slowest),
            Self::Slow => text!(value.slow),
            Self::Normal => text!(value.normal),
        }
    }
}

impl Value for Speed {
    fn label(self) -> Text {
        match self {
            Self::Slow => text!(value.slow),
            Self::Normal => text!(value.normal),
            Self::Fast => text!(value.fast),
            Self::Instant => text!(value.instant),
        }
    }
}

impl Value for MovementSetting {
    fn label(self) -> Text {
        match self {
            Self::Auto => text!(value.auto),
            Self::Hold => text!(value.hold),
            Self::Heading => text!(value.heading),
            Self::Step => text!(value.step),
        }
    }
}
