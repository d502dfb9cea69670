//! The keys of a screen, as its footer and its help page name them.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::input::Action;
use crate::text::Text;
use crate::ui::interface::Interface;
use crate::ui::painter::{Painter, bold, plain};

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
        Self { keys: keys.to_owned(), label }
    }

    pub fn bound(interface: &Interface, actions: &[Action], label: Text) -> Self {
        Self { keys: interface.keys.first(actions), label }
    }
}

impl Painter<'_> {
    /// Shows all of `always`, after as many of `hints` as fit.
    pub fn footer(&mut self, area: Rect, hints: &[Hint], always: &[Hint]) {
        const GAP: usize = 2;
        let [hints, always] = [hints, always].map(|hints| hints.iter().filter(|hint| hint.has_keys()));
        let width = |hint: &Hint| hint.keys.width() + 1 + self.get(hint.label).width() + GAP;
        let mut room = (usize::from(area.width) + GAP).saturating_sub(always.clone().map(width).sum());
        let mut shown: Vec<&Hint> =
            hints.take_while(|hint| room.checked_sub(width(hint)).map(|left| room = left).is_some()).collect();
        shown.extend(always);
        let gap = if room > shown.len() + 2 { "   " } else { "  " };
        let mut spans: Vec<Span> = Vec::new();
        for hint in shown {
            spans.extend([
                bold(&hint.keys, self.theme.cool),
                Span::raw(" "),
                plain(self.get(hint.label), self.theme.dim),
                Span::raw(gap),
            ]);
        }
        spans.pop();
        self.center(area, spans);
    }
}
