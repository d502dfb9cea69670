//! The keys of a screen, as its footer and its help page name them.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::input::{Action, Key};
use crate::text::Text;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain};

#[derive(Clone, Debug, PartialEq, Hash)]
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

    /// Its keys in pieces, each with the key that it stands for, if any.
    fn pieces(&self) -> Vec<(&str, Option<Key>)> {
        let mut pieces: Vec<(&str, Option<Key>)> = Vec::new();
        for word in self.keys.split_inclusive([' ', '/']) {
            let name = word
                .strip_suffix([' ', '/'])
                .filter(|name| !name.is_empty())
                .unwrap_or(word);
            match Key::shown_as(name) {
                // A range, or a chord.
                None if name.contains('-') => pieces.push((word, None)),
                None => pieces.extend(
                    word.split_inclusive(|_| true)
                        .map(|one| (one, Key::shown_as(one.trim()))),
                ),
                key => pieces.push((word, key)),
            }
        }
        pieces
    }
}

/// All of `always`, after as many of `hints` as fit.
#[derive(Hash)]
pub struct Footer {
    pub hints: Vec<Hint>,
    pub always: Vec<Hint>,
}

impl Footer {
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        const GAP: usize = 2;
        let Interface {
            language, theme, ..
        } = painter.interface;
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
        let mut spans: Vec<(Span, Option<Key>)> = Vec::new();
        for hint in shown {
            spans.extend(
                hint.pieces()
                    .into_iter()
                    .map(|(text, key)| (bold(text, theme.cool), key)),
            );
            let label = plain(format!(" {}", language.get(hint.label)), theme.dim);
            // A label that belongs to several arrows would have to guess which is meant.
            let first = hint.keys.split(' ').next().and_then(Key::shown_as);
            spans.extend([(label, first), (Span::raw(gap), None)]);
        }
        spans.pop();
        painter.buttons(area, spans);
    }
}
