//! The pages of the help that explain what the player has met in a game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::engine::cycle;
use crate::game::{Cabinet, Topic};
use crate::input::{Key, Stroke};
use crate::text::{Language, Message, text, tr};
use crate::ui::painter::Painter;
use crate::ui::spans::bold;
use crate::ui::widgets::footer::Hint;

const WIDTH: u16 = 72;
const TOPICS_A_PAGE: usize = 4;
const TOPIC_HEIGHT: u16 = 4;
const PICTURE_WIDTH: u16 = 14;

#[derive(Clone)]
pub struct Guide {
    met: Vec<&'static Topic>,
    all: usize,
    page: usize,
}

impl Guide {
    /// None until something has been met.
    pub fn of(cabinet: &Cabinet, context: &Context) -> Option<Self> {
        let is_met = |topic: &&Topic| context.library.progress.has_met(cabinet.id, topic.id);
        let met: Vec<&Topic> = cabinet.guide.iter().filter(is_met).collect();
        (!met.is_empty()).then_some(Self {
            met,
            all: cabinet.guide.len(),
            page: 0,
        })
    }

    pub fn invitation(&self, language: Language) -> String {
        let names: Vec<&str> = self
            .met
            .iter()
            .map(|topic| language.get(topic.name))
            .collect();
        tr!(language, guide.invitation, names = names.join(", "))
    }

    fn pages(&self) -> usize {
        self.met.len().div_ceil(TOPICS_A_PAGE)
    }
}

impl Screen for Guide {
    fn key(&mut self, stroke: Stroke, _context: &mut Context) -> Option<Transition> {
        let Some((across, down)) = stroke.key.menu_step() else {
            return Some(Transition::Back);
        };
        self.page = cycle(self.page, across + down, self.pages());
        None
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let title = tr!(
            language,
            guide.heading,
            met = self.met.len(),
            all = self.all,
            page = self.page + 1,
            pages = self.pages()
        );
        let rows = self.met.len().min(TOPICS_A_PAGE);
        painter.hotspots.add(area, [Key::Esc]);
        let inside = painter.popup(area, &title, WIDTH, TOPIC_HEIGHT * rows as u16);
        let places = Layout::vertical(vec![TOPIC_HEIGHT; rows]).split(inside);
        for (topic, &place) in self
            .met
            .iter()
            .skip(self.page * TOPICS_A_PAGE)
            .zip(places.iter())
        {
            let [picture, words] = Layout::horizontal([Length(PICTURE_WIDTH), Fill(1)])
                .spacing(2)
                .areas(place);
            let [name, about] = Layout::vertical([Length(1), Fill(1)]).areas(words);
            (topic.draw)(painter, picture);
            painter.left(name, bold(language.get(topic.name), theme.cool));
            painter.paragraph(about, language.get(topic.about), theme.text);
        }
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("←→", text!(guide.page)),
            Hint::fixed("Esc", text!(hint.back)),
        ]
    }

    fn about(&self) -> Option<Message> {
        None
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::popup()
    }
}
