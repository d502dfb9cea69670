//! The pop-up that asks for the player's name.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::config::Name;
use crate::config::edit::Change;
use crate::engine::recording::Recording;
use crate::input::{Key, Stroke};
use crate::store::Request;
use crate::text::{Message, text};
use crate::ui::painter::Painter;
use crate::ui::spans::plain;
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::footer::Hint;

pub struct Naming {
    field: TextField,
    /// The run that has just been scored, which gets the name too.
    run: Option<Box<Recording>>,
}

impl Naming {
    pub fn new(run: Option<Box<Recording>>, context: &Context) -> Self {
        let mut field = TextField::default();
        field.insert(&context.config.player.name.get().unwrap_or_default());
        Self { field, run }
    }

    fn take(&mut self, name: Name, context: &mut Context) {
        if let Some(mut run) = self.run.take() {
            run.header.sign(name.get());
            context.library.scores.add(&(&run.header).into());
            context.ask(Request::Save(run));
        }
        let value = name.get().unwrap_or_default().into();
        context.config.player.name = name;
        context.configure(vec![Change {
            section: "player",
            key: "name",
            value,
        }]);
    }
}

impl Screen for Naming {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        if stroke.key != Key::Esc {
            let read = Name::typed(&self.field.stroke(stroke)?);
            let name = read
                .map_err(|problem| self.field.problem = Some(problem))
                .ok()?;
            self.take(name, context);
        }
        Some(Transition::Back)
    }

    fn paste(&mut self, text: String, _context: &mut Context) -> Option<Transition> {
        self.field.insert(&text);
        None
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let inside = painter.popup(area, painter.get(text!(name.title)), 50, 6);
        let [about, field] = Layout::vertical([Length(1), Fill(1)]).areas(inside);
        painter.center(
            about,
            plain(painter.get(text!(name.about)), painter.theme.text),
        );
        self.field.draw(painter, field, 20, "");
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("Enter", text!(hint.save)),
            Hint::fixed("Esc", text!(hint.cancel)),
        ]
    }

    fn about(&self) -> Option<Message> {
        None
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_popup: true,
            is_typing: true,
            reads_hangul: true,
            ..ScreenStatus::default()
        }
    }
}
