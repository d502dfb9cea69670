//! Who the rivals are: their names, what they say, and what they look like.

use super::rules::Rival;
use crate::engine::Choice;
use crate::text::{Text, text};
use crate::ui::face::Face;
use crate::ui::theme::Theme;

#[derive(Clone, Copy)]
pub struct Character {
    pub name: Text,
    /// Its style, and the answer to it.
    pub about: Text,
    pub greeting: Text,
    /// After a round that it has won, and one that it has lost.
    pub boast: Text,
    pub lament: Text,
}

pub const fn character(rival: Rival) -> Character {
    match rival {
        Rival::Cadet => Character {
            name: text!(rival.cadet),
            about: text!(rival.cadet_about),
            greeting: text!(rival.cadet_greeting),
            boast: text!(rival.cadet_boast),
            lament: text!(rival.cadet_lament),
        },
        Rival::Bull => Character {
            name: text!(rival.bull),
            about: text!(rival.bull_about),
            greeting: text!(rival.bull_greeting),
            boast: text!(rival.bull_boast),
            lament: text!(rival.bull_lament),
        },
        Rival::Pilot => Character {
            name: text!(rival.pilot),
            about: text!(rival.pilot_about),
            greeting: text!(rival.pilot_greeting),
            boast: text!(rival.pilot_boast),
            lament: text!(rival.pilot_lament),
        },
        Rival::Mason => Character {
            name: text!(rival.mason),
            about: text!(rival.mason_about),
            greeting: text!(rival.mason_greeting),
            boast: text!(rival.mason_boast),
            lament: text!(rival.mason_lament),
        },
        Rival::Hawk => Character {
            name: text!(rival.hawk),
            about: text!(rival.hawk_about),
            greeting: text!(rival.hawk_greeting),
            boast: text!(rival.hawk_boast),
            lament: text!(rival.hawk_lament),
        },
        Rival::Echo => Character {
            name: text!(rival.echo),
            about: text!(rival.echo_about),
            greeting: text!(rival.echo_greeting),
            boast: text!(rival.echo_boast),
            lament: text!(rival.echo_lament),
        },
        Rival::Ace => Character {
            name: text!(rival.ace),
            about: text!(rival.ace_about),
            greeting: text!(rival.ace_greeting),
            boast: text!(rival.ace_boast),
            lament: text!(rival.ace_lament),
        },
    }
}

pub fn face(rival: Rival, theme: &Theme) -> Face {
    let (skin, clothes) = match rival {
        Rival::Cadet => (theme.skin, theme.good),
        Rival::Bull => (theme.skin, theme.tan),
        Rival::Pilot => (theme.skin, theme.bronze),
        Rival::Mason => (theme.skin, theme.dim),
        Rival::Hawk => (theme.card, theme.bronze),
        Rival::Echo => (theme.card, theme.cool),
        Rival::Ace => (theme.skin, theme.card_back),
    };
    Face {
        id: rival.name(),
        skin,
        clothes: clothes.lit(false).marked(b'#'),
    }
}
