//! One of a game's drills.

use ratatui::layout::Rect;

use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::game::Cabinet;
use crate::input::Stroke;
use crate::play::{Drill, DrillSetup, Exercise};
use crate::text::Message;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub struct DrillScreen {
    cabinet: &'static Cabinet,
    exercise: Box<dyn Exercise>,
    answered: u32,
}

impl DrillScreen {
    pub fn new(cabinet: &'static Cabinet, drill: &Drill, seed: u64, context: &mut Context) -> Self {
        let learning = context.library.progress.learning(cabinet.id);
        let exercise = (drill.open)(DrillSetup {
            config: &context.config,
            learning,
            seed,
        });
        let mut screen = Self {
            cabinet,
            exercise,
            answered: 0,
        };
        screen.follow_up(context);
        screen
    }

    fn follow_up(&mut self, context: &mut Context) {
        let outbox = self.exercise.take_outbox();
        self.answered += outbox.answers.len() as u32;
        context.deliver(self.cabinet, outbox);
    }
}

impl Screen for DrillScreen {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        // A held key must not answer the next question too.
        let key = stroke.is_press().then_some(stroke.key)?;
        let flow = self.exercise.press(key, &context.interface);
        self.follow_up(context);
        flow.is_break().then_some(Transition::Back)
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        self.exercise.draw(painter, area);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        self.exercise.hints(&context.interface)
    }

    fn about(&self) -> Option<Message> {
        Some(self.exercise.help())
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_moving: self.exercise.is_moving(),
            is_live: self.exercise.is_moving(),
            turn: self.answered,
            ..ScreenStatus::default()
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        self.exercise.tick();
        self.follow_up(context);
        None
    }
}
