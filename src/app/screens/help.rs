//! The rules and keys of the screen beneath.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use unicode_width::UnicodeWidthStr;

use super::guide::Guide;
use crate::app::{Context, Screen, ScreenStatus, Transition, chrome};
use crate::input::{Key, Stroke};
use crate::text::{Language, Message, text};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, fit, plain, wrap};
use crate::ui::widgets::footer::Hint;

const WIDTH: u16 = 72;
const MOST_COLUMNS: usize = 3;
const GAP: usize = 2;

pub struct Help {
    about: Message,
    hints: Vec<Hint>,
    guide: Option<Guide>,
}

impl Help {
    pub fn of(screen: &dyn Screen, context: &Context) -> Option<Self> {
        let mut hints = screen.hints(context);
        hints.extend(screen.more_hints(context));
        hints.extend(chrome::always(screen, context));
        hints.retain(Hint::has_keys);
        Some(Self {
            about: screen.about()?,
            hints,
            guide: screen
                .game()
                .and_then(|cabinet| Guide::of(cabinet, context)),
        })
    }

    /// The keys in as many columns as fit, each with its width.
    fn columns(&self, language: Language) -> Vec<(&[Hint], u16)> {
        let width = |hints: &[Hint]| {
            let labels = hints.iter().map(|hint| language.get(hint.label).width());
            (keys_width(hints) + 1 + labels.max().unwrap_or(0) + GAP) as u16
        };
        let split = |count: usize| {
            let columns = self.hints.chunks(self.hints.len().div_ceil(count).max(1));
            columns
                .map(|hints| (hints, width(hints)))
                .collect::<Vec<_>>()
        };
        let mut ways = (1..=MOST_COLUMNS).rev().map(split);
        ways.find(|columns| columns.iter().map(|(_, width)| width).sum::<u16>() <= WIDTH)
            .unwrap_or_else(|| split(1))
    }
}

impl Screen for Help {
    fn key(&mut self, stroke: Stroke, _context: &mut Context) -> Option<Transition> {
        if stroke.key == Key::Right
            && let Some(guide) = self.guide.clone()
        {
            return stroke
                .is_press()
                .then(|| Transition::Replace(Box::new(guide)));
        }
        stroke.is_press().then_some(Transition::Back)
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let mut text = painter.language.say(&self.about);
        if let Some(guide) = &self.guide {
            text += &format!("\n\n{}", guide.invitation(painter.language));
        }
        let text_height = wrap(&text, WIDTH).len() as u16 + 1;
        let columns = self.columns(painter.language);
        let key_rows = columns.first().map_or(1, |(hints, _)| hints.len());
        painter.hotspots.add(area, [Key::Esc]);
        let inside = painter.popup(
            area,
            painter.get(text!(app.help)),
            WIDTH,
            text_height + key_rows as u16,
        );
        let [about, keys] = Layout::vertical([Length(text_height), Fill(1)]).areas(inside);
        painter.paragraph(about, &text, painter.theme.text);
        let widths = columns.iter().map(|&(_, width)| width);
        let places = Layout::horizontal(widths)
            .flex(Flex::SpaceBetween)
            .split(keys);
        for (&place, (hints, _)) in places.iter().zip(columns) {
            draw_keys(painter, place, hints);
        }
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        let guide = self
            .guide
            .as_ref()
            .map(|_| Hint::fixed("→", text!(guide.title)));
        guide
            .into_iter()
            .chain([Hint::fixed("Esc", text!(hint.back))])
            .collect()
    }

    fn about(&self) -> Option<Message> {
        None
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::popup()
    }
}

fn keys_width(hints: &[Hint]) -> usize {
    hints
        .iter()
        .map(|hint| hint.keys.width())
        .max()
        .unwrap_or(0)
}

fn draw_keys(painter: &mut Painter, area: Rect, hints: &[Hint]) {
    let theme = painter.theme;
    let language = painter.language;
    let keys_width = keys_width(hints);
    let line = |hint: &Hint| {
        vec![
            bold(fit(&hint.keys, keys_width + 1), theme.cool),
            plain(language.get(hint.label), theme.dim),
        ]
    };
    painter.lines(area, hints.iter().map(line));
}
