//! A recording being watched, whatever the game.

use ratatui::layout::Rect;

use super::{Frontend, Game, Input};
use crate::engine::recording::{Recording, RecordingError};
use crate::engine::{Rules, Run, Script, State};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;

/// How long each move of a turn-based game stays up once its effects are over.
const TICKS_BETWEEN_MOVES: u32 = 50;
const MAX_CHECKPOINTS: u32 = 64;

pub trait Replay {
    /// How many commands have been played.
    fn position(&self) -> u32;
    fn length(&self) -> u32;
    fn is_at_end(&self) -> bool;
    fn tick(&mut self, interface: &Interface);
    fn seek(&mut self, position: u32, interface: &Interface);
    fn draw(&self, painter: &mut Painter, area: Rect);
}

struct ReplayOf<G: Game> {
    script: Script<<G::Rules as Rules>::Command>,
    /// The state at every multiple of `stride`, since rules cannot run backwards.
    checkpoints: Vec<State<G::Rules>>,
    stride: u32,
    state: State<G::Rules>,
    frontend: G::Frontend,
    idle_ticks: u32,
}

pub fn open<G: Game>(
    recording: &Recording,
    interface: &Interface,
) -> Result<Box<dyn Replay>, RecordingError> {
    let mut run = Run::<G::Rules>::begin(&recording.header)?;
    let script = Run::<G::Rules>::script(recording)?;
    let stride = script.length() / MAX_CHECKPOINTS + 1;
    let state = run.state().clone();
    let mut checkpoints = vec![state.clone()];
    run.replay(&script, |state, _| {
        if state.tick().is_multiple_of(stride) {
            checkpoints.push(state.clone());
        }
    })?;
    let frontend = G::Frontend::open(state.rules());
    let mut replay = ReplayOf::<G> {
        script,
        checkpoints,
        stride,
        state,
        frontend,
        idle_ticks: 0,
    };
    replay.seek(0, interface);
    Ok(Box::new(replay))
}

impl<G: Game> ReplayOf<G> {
    fn step(&mut self) {
        let Some(commands) = self.script.at(self.position()) else {
            return;
        };
        let events = self
            .state
            .step(commands)
            .expect("every step was played when the recording was opened");
        self.frontend.observe(self.state.rules(), &events);
        self.idle_ticks = 0;
    }

    fn is_animating(&self) -> bool {
        self.frontend.status(self.state.rules()).animating
    }
}

impl<G: Game> Replay for ReplayOf<G> {
    fn position(&self) -> u32 {
        self.state.tick()
    }

    fn length(&self) -> u32 {
        self.script.length()
    }

    fn is_at_end(&self) -> bool {
        self.position() == self.length() && !self.is_animating()
    }

    fn tick(&mut self, interface: &Interface) {
        self.frontend.animate(interface);
        if !self.is_animating() {
            self.idle_ticks += 1;
        }
        if G::Rules::REAL_TIME || self.idle_ticks >= TICKS_BETWEEN_MOVES {
            self.step();
        }
    }

    fn seek(&mut self, position: u32, interface: &Interface) {
        let position = position.min(self.length());
        self.state = self.checkpoints[(position / self.stride) as usize].clone();
        self.frontend = G::Frontend::open(self.state.rules());
        self.frontend
            .input(self.state.rules(), &Input::Watching, interface);
        self.idle_ticks = 0;
        while self.position() < position {
            self.step();
            self.frontend.settle();
        }
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        self.frontend.draw(self.state.rules(), painter, area);
    }
}
