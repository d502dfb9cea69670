//! The keys of a screen, as its footer and its help page name them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::input::Action;
use crate::text::Text;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub keys: String,
    pub label: Text,
}

impl Hint {
    /// An action can be left with no key by a player's own bindings.
    pub fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn fixed(keys: &str, label: Text) -> Self {
        Self {
            keys: keys.to_owned(),
            label,
        }
    }

    pub fn bound(interface: &Interface, actions: &[Action], label: Text) -> Self {
        Self {
            keys: interface.keys.first(actions),
            label,
        }
    }
}

/// All of `always`, after as many of `hints` as fit.
pub struct Footer<'a> {
    pub hints: Vec<Hint>,
    pub always: Vec<Hint>,
    pub interface: &'a Interface,
}

impl Widget for &Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const GAP: usize = 2;
        let Interface {
            language, theme, ..
        } = self.interface;
        let width = |hint: &Hint| hint.keys.width() + 1 + language.get(hint.label).width() + GAP;
        let [hints, always] =
            [&self.hints, &self.always].map(|hints| hints.iter().filter(|hint| hint.has_keys()));
        let mut room =
            (usize::from(area.width) + GAP).saturating_sub(always.clone().map(width).sum());
        let mut shown = Vec::new();
        for hint in hints {
            let Some(left) = room.checked_sub(width(hint)) else {
                break;
            };
            room = left;
            shown.push(hint);
        }
        shown.extend(always);
        let gap = if room > shown.len() + GAP {
            "   "
        } else {
            "  "
        };
        let mut spans = Vec::new();
        for hint in shown {
            let label = plain(language.get(hint.label), theme.dim);
            spans.extend([
                bold(&hint.keys, theme.cool),
                Span::raw(" "),
                label,
                Span::raw(gap),
            ]);
        }
        spans.pop();
        Painter::over(buffer, self.interface).center(area, spans);
    }
}
