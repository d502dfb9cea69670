//! Each game's feats, and which of them have been done.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::app::{Context, Screen, Transition, chrome};
use crate::engine::cycle;
use crate::game::Cabinet;
use crate::input::{Key, Stroke};
use crate::store::Record;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, fit, plain};
use crate::ui::widgets::footer::Hint;

const LARGEST: Size = Size::new(78, 23);
const NAME_WIDTH: usize = 16;

pub struct Feats {
    /// Among the catalog's cabinets.
    shown: usize,
}

impl Feats {
    pub fn of(cabinet: &Cabinet, context: &Context) -> Self {
        let mut cabinets = context.catalog.cabinets.iter();
        Self {
            shown: cabinets
                .position(|other| other.id == cabinet.id)
                .unwrap_or(0),
        }
    }
}

impl Screen for Feats {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        if let Some((across, down)) = stroke.key.menu_step() {
            self.shown = cycle(self.shown, across + down, context.catalog.cabinets.len());
        }
        matches!(stroke.key, Key::Esc | Key::Tab).then_some(Transition::Back)
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let cabinet = &context.catalog.cabinets[self.shown];
        let feats = Record::of(cabinet, &context.library.scores, &context.library.progress).feats;
        let area = chrome::page(painter, area, LARGEST, text!(stats.title));
        let [heading, list] = Layout::vertical([Length(2), Fill(1)]).areas(area);
        let done = feats.iter().filter(|&&(_, is_done)| is_done).count();
        let name = language.get(cabinet.words.name);
        painter.center(
            heading,
            bold(format!("◂ {name}  {done}/{} ▸", feats.len()), theme.text),
        );
        painter.turn_on_click(heading);
        for (row, (feat, is_done)) in list.rows().zip(feats) {
            let (mark, ink, about) = if is_done {
                ('★', theme.gold, theme.dim)
            } else {
                ('·', theme.text, theme.text)
            };
            let name = format!("{mark} {}", fit(language.get(feat.name), NAME_WIDTH));
            painter.left(
                row,
                vec![bold(name, ink), plain(language.get(feat.about), about)],
            );
        }
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("←→", text!(hint.game)),
            Hint::fixed("Esc", text!(hint.back)),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(stats.help))
    }
}
