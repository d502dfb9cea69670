//! Making a clip on another thread, behind a progress bar.

use std::io;

use ratatui::layout::Rect;

use crate::app::chrome::draw_progress;
use crate::app::{Context, Screen, ScreenStatus, Task, Transition};
use crate::clip::{ClipRange, FRAMES_PER_SECOND, Film, Gif, USUAL_SECONDS};
use crate::config::interface::GlyphSetting;
use crate::engine::recording::Recording;
use crate::input::{Key, Stroke};
use crate::play::{Gauge, Underway};
use crate::store::Request;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

/// A clip is named after no more of the id, so that its path fits on a line.
const TIME_IN_ID: &str = "YYYY-MM-DD-hhmmss";

pub struct Clipping {
    /// The gauge counts these before it comes to the frames.
    steps: u32,
    /// It comes to the request that saves the clip.
    making: Underway<Result<Request, Message>>,
}

impl Clipping {
    /// Of what leads up to the step, or with none, of the best of the run.
    pub fn new(recording: Box<Recording>, step: Option<u32>, context: &mut Context) -> Self {
        let (catalog, steps) = (context.catalog, recording.header.steps);
        let interface = Film::interface(&context.config, context.abilities, GlyphSetting::Octants);
        let (making, job) = Underway::new(move |gauge: &Gauge| {
            let film = Film::open(catalog, &recording, interface, gauge)?;
            let seconds =
                step.map_or_else(|| film.outline.best(), |step| film.outline.leading_to(step));
            let id = recording.header.id.as_str();
            let began = id.get(..TIME_IN_ID.len()).unwrap_or(id);
            let name = format!("{}-{began}-{}s.gif", recording.header.game, seconds.start);
            let bytes =
                gif(film, seconds, gauge).expect("a frame fits in a GIF, and a GIF in memory");
            Ok(Request::SaveClip(name, bytes))
        });
        context.tasks.push(Task::Compute(job));
        Self { steps, making }
    }
}

fn gif(film: Film, seconds: ClipRange, gauge: &Gauge) -> io::Result<Vec<u8>> {
    let mut gif = Gif::new(Vec::new())?;
    for frame in gauge.counting(film.frames(seconds)) {
        gif.add(&frame)?;
    }
    gif.finish()
}

impl Screen for Clipping {
    fn key(&mut self, stroke: Stroke, _context: &mut Context) -> Option<Transition> {
        (stroke.key == Key::Esc).then_some(Transition::Back)
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        let frames = self.making.steps_done().saturating_sub(self.steps);
        let fraction = frames as f32 / (USUAL_SECONDS * FRAMES_PER_SECOND) as f32;
        let title = msg!(clip.title, percent = (100.0 * fraction) as u32);
        draw_progress(&title, fraction, painter, area);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::fixed("Esc", text!(hint.cancel))]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(clip.help))
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_moving: true,
            ..ScreenStatus::popup()
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        match self.making.take()? {
            Ok(save) => context.ask(save),
            Err(problem) => context.warn(problem),
        }
        Some(Transition::Back)
    }
}
