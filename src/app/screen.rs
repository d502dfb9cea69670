//! What the app asks of a screen, and what a screen can ask of the app.

use ratatui::layout::Rect;

use super::Context;
use crate::engine::recording::{Recording, RecordingError};
use crate::game::{Cabinet, Scoreboard, Session};
use crate::input::{Key, Stroke};
use crate::text::Message;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

/// One layer of what is shown. Only the top one gets keys.
pub trait Screen {
    /// A press or a repeat of a key that the app has no use for itself.
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition>;

    /// Whether the key played in the run before this screen, and so may still be being tapped.
    fn is_left_over(&self, _key: Key, _context: &Context) -> bool {
        false
    }

    /// Its bar was clicked, so far along from 0 to 1.
    fn slide(&mut self, _fraction: f32, _context: &mut Context) {}

    fn paste(&mut self, _text: String, _context: &mut Context) -> Option<Transition> {
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect);

    fn hints(&self, context: &Context) -> Vec<Hint>;

    /// Keys that only the help lists.
    fn more_hints(&self, _context: &Context) -> Vec<Hint> {
        Vec::new()
    }

    /// A word at the end of the footer.
    fn caption(&self, _context: &Context) -> Option<Message> {
        None
    }

    /// What the help key says of this screen. With nothing to say, the screen gets that key itself.
    fn about(&self) -> Option<Message>;

    /// The game whose guide goes with its help.
    fn game(&self) -> Option<&'static Cabinet> {
        None
    }

    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::default()
    }

    fn tick(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Boards that were asked for have come, or for the lobby the library has.
    fn hear_of_scores(&mut self, _context: &mut Context) {}

    /// A hall's boards have changed.
    fn hear_of_hall(&mut self, _context: &mut Context) {}

    /// The recording that was asked for, to compare a run with, has come.
    fn hear_of_best(&mut self, _recording: Box<Recording>, _context: &mut Context) {}

    /// Nobody is looking, or nothing can be seen. A screen that still moves afterwards is paused.
    fn interrupt(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }
}

#[derive(Clone, Copy, Default)]
pub struct ScreenStatus {
    /// The screen beneath shows round it.
    pub is_popup: bool,
    pub is_moving: bool,
    /// It is played against the clock, so every key counts at once, and one that is held too.
    pub is_live: bool,
    /// It changes whenever the screen asks something new without another taking its place.
    pub turn: u32,
    /// It takes every key, those for help and quitting too.
    pub is_typing: bool,
    pub reads_hangul: bool,
    pub guards_quit: bool,
}

/// Where a screen wants to go.
pub enum Transition {
    Open(Box<dyn Screen>),
    Back,
    /// Another screen takes this one's place.
    Replace(Box<dyn Screen>),
    /// To the lobby; a run in play is kept to be continued.
    Lobby,
    Play(Box<Recording>),
    /// The run has been opened.
    Start(Scoreboard, Box<dyn Session>),
    /// From its start, or paused at a step.
    Watch(Box<Recording>, Option<u32>),
    Race(Box<Recording>),
    CannotWatch(RecordingError),
    /// The run is over, or the player has ended it.
    Finish,
    Restart,
    Quit,
}

impl Transition {
    pub fn open(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Open(Box::new(screen)))
    }
}

impl ScreenStatus {
    pub fn popup() -> Self {
        Self {
            is_popup: true,
            ..Self::default()
        }
    }
}
