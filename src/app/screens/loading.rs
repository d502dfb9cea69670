//! Opening a recording. A long one is played through on another thread, behind a progress bar.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::replay::ReplayScreen;
use crate::app::chrome::draw_progress;
use crate::app::race::Rival;
use crate::app::{Context, Screen, ScreenStatus, Task, Transition};
use crate::engine::TICKS_PER_SECOND;
use crate::engine::recording::{Recording, RecordingError, RunId};
use crate::game::{Launch, Scoreboard, Session};
use crate::input::{Key, Stroke};
use crate::play::{Gauge, Replay, Underway};
use crate::store::Request;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

/// So many steps take less time than a frame.
const OPENED_AT_ONCE: u32 = 60 * TICKS_PER_SECOND;
/// A shorter wait goes unnoticed, where a bar would only flicker.
const TICKS_UNSHOWN: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    /// From its start, or paused at a step.
    Watch(Option<u32>),
    Race,
}

enum Opened {
    Run(Scoreboard, Box<dyn Session>),
    Replay(Scoreboard, Box<dyn Replay>, Box<Recording>),
    Rival(Arc<Rival>),
}

pub struct Loading {
    purpose: Purpose,
    id: RunId,
    steps: u32,
    opening: Underway<Result<Opened, RecordingError>>,
    ticks_waited: u32,
}

impl Loading {
    /// A short recording is ready at the first tick.
    pub fn new(recording: Box<Recording>, purpose: Purpose, context: &mut Context) -> Self {
        let (id, steps) = (recording.header.id.clone(), recording.header.steps);
        let (catalog, interface) = (context.catalog, context.interface.clone());
        let today = context.today();
        let (opening, job) = Underway::new(move |gauge: &Gauge| {
            let scoreboard = Scoreboard::of_run(catalog, &recording.header)?;
            let game = scoreboard.cabinet.game;
            Ok(match purpose {
                Purpose::Play => Opened::Run(scoreboard, game.open(&recording, gauge)?),
                Purpose::Race => Opened::Rival(Arc::new(Rival {
                    course: game.open(&recording, gauge)?.course().clone(),
                    launch: Launch::race(scoreboard, &recording.header, today),
                })),
                Purpose::Watch(step) => {
                    let mut replay = game.watch(&recording, &interface, gauge)?;
                    if let Some(step) = step {
                        replay.seek(step, &interface);
                    }
                    Opened::Replay(scoreboard, replay, recording)
                }
            })
        });
        if steps <= OPENED_AT_ONCE {
            job();
        } else {
            context.tasks.push(Task::Compute(job));
        }
        Self {
            purpose,
            id,
            steps,
            opening,
            ticks_waited: 0,
        }
    }
}

impl Screen for Loading {
    fn key(&mut self, stroke: Stroke, _context: &mut Context) -> Option<Transition> {
        match (stroke.key, self.purpose) {
            (Key::Esc, Purpose::Play) => Some(Transition::Lobby),
            (Key::Esc, _) => Some(Transition::Back),
            _ => None,
        }
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        if self.ticks_waited > TICKS_UNSHOWN {
            let fraction = self.opening.steps_done() as f32 / self.steps as f32;
            let title = msg!(loading.title, percent = (100.0 * fraction) as u32);
            draw_progress(&title, fraction, painter, area);
        }
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::fixed("Esc", text!(hint.cancel))]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(loading.help))
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_popup: true,
            is_moving: true,
            ..ScreenStatus::default()
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        self.ticks_waited = self.ticks_waited.saturating_add(1);
        Some(match (self.opening.take()?, self.purpose) {
            (Ok(Opened::Run(scoreboard, session)), _) => Transition::Start(scoreboard, session),
            (Ok(Opened::Replay(scoreboard, replay, recording)), _) => {
                Transition::Replace(Box::new(ReplayScreen::new(
                    replay,
                    recording,
                    scoreboard.cabinet,
                    context,
                )))
            }
            (Ok(Opened::Rival(rival)), _) => {
                let start = context.launch(&rival.launch);
                context.since_lobby.rival = Some(rival);
                start.unwrap_or(Transition::Back)
            }
            (Err(error), Purpose::Play) => {
                context.ask(Request::Reject(self.id.clone(), error));
                Transition::Lobby
            }
            (Err(error), _) => Transition::CannotWatch(error),
        })
    }
}
