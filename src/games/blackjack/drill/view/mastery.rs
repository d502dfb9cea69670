//! How well something is known, as a colour and as a sign for where there is none.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::goals::Mastery;
use crate::text::{Text, text};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain};
use crate::ui::theme::Theme;

const ALL: [(Mastery, Text); 4] = [
    (Mastery::Known, text!(drill.known)),
    (Mastery::Shaky, text!(drill.shaky)),
    (Mastery::Missed, text!(drill.missed)),
    (Mastery::Unasked, text!(drill.unasked)),
];

pub fn sign(mastery: Mastery) -> &'static str {
    match mastery {
        Mastery::Unasked => "·",
        Mastery::Missed => "×",
        Mastery::Shaky => "•",
        Mastery::Known => "●",
    }
}

pub fn styled(text: &'static str, mastery: Mastery, theme: &Theme) -> Span<'static> {
    match mastery {
        Mastery::Unasked => plain(text, theme.dim),
        Mastery::Missed => bold(text, theme.bad).underlined(),
        Mastery::Shaky => plain(text, theme.gold).underlined(),
        Mastery::Known => bold(text, theme.good),
    }
}

/// `sample` is what stands in a cell.
pub fn legend(painter: &Painter, sample: fn(Mastery) -> &'static str) -> Line<'static> {
    let entry = |(mastery, name): (Mastery, Text)| {
        let name = format!(" {} ", painter.get(name));
        [
            styled(sample(mastery), mastery, painter.theme),
            plain(name, painter.theme.dim),
        ]
    };
    ALL.into_iter().flat_map(entry).collect()
}
