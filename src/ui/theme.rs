//! Colours by role, from `assets/themes/`.

use std::collections::HashMap;

use super::ink::Ink;
use crate::config::interface::ThemeName;

/// Declares each role with its stand-in: whether it is lit in monochrome, and its mark.
macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident: $lit:literal, $mark:literal;)+) => {
        #[derive(Clone, Debug)]
        pub struct Theme { $($(#[$doc])* pub $role: Ink),+ }

        impl Theme {
            fn parse(source: &str) -> Option<Self> {
                let colors: HashMap<String, String> = toml::from_str(source).ok()?;
                let ink = |role: &str| Ink::parse(colors.get(role)?);
                Some(Self { $($role: ink(stringify!($role))?.lit($lit).marked($mark)),+ })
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
    bronze: true, 0;

    black_tile: false, 0;
    black_tile_alt: false, 0;
    white_tile: true, 0;
    white_tile_alt: true, 0;
    obstacle: false, b'#';
    /// Nothing hostile has either ship's hue.
    player: false, b'@';
    second_player: true, b'&';
    blue_enemy: false, b'B';
    yellow_enemy: false, b'Y';
    /// Enemy fire, and the tiles that it is about to hit. Nothing else on a board is red.
    danger: false, b'x';
    bullet: true, 0;
    bullet_head: false, b'o';
    special: false, b'*';

    /// Hues that a game gives its own meanings and marks.
    orange: false, b'*';
    tan: false, b'*';
    violet: false, b'*';
    cyan: false, b'*';
    cream: false, b'*';
    steel: false, b'*';
    lime: false, b'*';
    indigo: false, b'#';
    clay: false, b'#';
    olive: false, b'#';
    slate: false, b'#';
    moss: false, b'#';
    plum: false, b'#';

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::interface::ThemeName;
    use strum::VariantArray;

    /// As WCAG 2 defines it.
    fn contrast(one: Ink, other: Ink) -> f64 {
        let luminance = |ink: Ink| {
            let linear = |channel: u8| match f64::from(channel) / 255.0 {
                dark if dark <= 0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            };
            ink.rgb()
                .into_iter()
                .zip([0.2126, 0.7152, 0.0722])
                .map(|(channel, weight)| weight * linear(channel))
                .sum::<f64>()
                + 0.05
        };
        (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
    }

    #[test]
    fn text_has_a_contrast_of_4_5_in_every_theme_in_true_colour_and_in_256() {
        for theme in ThemeName::VARIANTS
            .iter()
            .copied()
            .map(Theme::named)
            .chain([Theme::sixteen_colors()])
        {
            let inks = [
                theme.text,
                theme.dim,
                theme.accent,
                theme.cool,
                theme.good,
                theme.bad,
                theme.gold,
                theme.bronze,
            ];
            let on_ground = inks
                .into_iter()
                .flat_map(|ink| [(ink, theme.background), (ink, theme.panel)]);
            let on_table = [
                (theme.text, theme.felt),
                (theme.gold, theme.felt),
                (theme.card_red, theme.card),
                (theme.card_black, theme.card),
            ];
            for (ink, ground) in on_ground.chain(on_table) {
                let in_256 = crate::terminal::tests::in_256_colors;
                assert!(
                    contrast(ink, ground).min(contrast(in_256(ink), in_256(ground))) >= 4.5,
                    "{ink:02x?} on {ground:02x?}"
                );
            }
        }
    }
}
