//! Colours by role, from `assets/themes/`.

use std::collections::HashMap;

use super::ink::Ink;
use crate::setting::choice;

choice! {
    pub enum ThemeName {
        Neon = "neon",
        Light = "light",
        HighContrast = "high-contrast",
        ColorBlind = "color-blind",
    }
}

/// Declares each role with its stand-in: whether it is lit in monochrome, and its mark.
macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident: $lit:literal, $mark:literal;)+) => {
        #[derive(Clone, Debug)]
        pub struct Theme { $($(#[$doc])* pub $role: Ink),+ }

        impl Theme {
            fn parse(source: &str) -> Option<Self> {
                let colors: HashMap<String, String> = toml::from_str(source).ok()?;
                Some(Self { $($role: Ink::parse(colors.get(stringify!($role))?)?.lit($lit).marked($mark)),+ })
            }
        }
    };
}

roles! {
    background: false, 0;
    panel: false, 0;
    border: false, 0;
    text: true, 0;
    dim: true, 0;
    accent: true, 0;
    /// Keys, and whatever is the computer's.
    cool: true, 0;
    good: true, 0;
    bad: true, 0;
    gold: true, 0;

    black_tile: false, 0;
    black_tile_alt: false, 0;
    white_tile: true, 0;
    white_tile_alt: true, 0;
    obstacle: false, b'#';
    player: false, b'@';
    rival: true, b'&';
    blue_enemy: false, b'B';
    yellow_enemy: false, b'Y';
    bullet: true, 0;
    bullet_head: false, b'o';
    special: false, b'*';

    felt: false, 0;
    card: true, 0;
    card_red: false, 0;
    card_black: false, 0;
    card_back: false, b'%';
    skin: true, 0;
    skin_shade: false, 0;
}

impl Theme {
    pub fn named(name: ThemeName) -> Self {
        Self::built_in(match name {
            ThemeName::Neon => include_str!("../../assets/themes/neon.toml"),
            ThemeName::Light => include_str!("../../assets/themes/light.toml"),
            ThemeName::HighContrast => include_str!("../../assets/themes/high-contrast.toml"),
            ThemeName::ColorBlind => include_str!("../../assets/themes/color-blind.toml"),
        })
    }

    /// Stands in for every theme on 16 colours, where the nearest colours would run roles together.
    pub fn sixteen_colors() -> Self {
        Self::built_in(include_str!("../../assets/themes/sixteen.toml"))
    }

    fn built_in(source: &str) -> Self {
        Self::parse(source).expect("the built-in themes are complete")
    }
}
