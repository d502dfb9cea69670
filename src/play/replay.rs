//! A recording being watched, whatever the game.

use ratatui::layout::Rect;

use super::{Command, Frontend, Gauge, Input};
use crate::engine::recording::{Recording, RecordingError};
use crate::engine::{Rules, Run, Script, State};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Sound;

/// How long each move of a turn-based game stays up once its effects are over.
const TICKS_BETWEEN_MOVES: u32 = 50;
const MOST_CHECKPOINTS: u32 = 256;
/// A few milliseconds' work.
const SEEK_STEPS_PER_TICK: u32 = 2000;

pub trait Replay: Send {
    /// How many commands have been played, or will have been once the seek is over.
    fn position(&self) -> u32;
    fn length(&self) -> u32;
    fn is_at_end(&self) -> bool;
    /// The score on show.
    fn score(&self) -> i64;
    /// How many events have been shown since the last seek.
    fn events(&self) -> u64;
    fn tick(&mut self, interface: &Interface);
    /// A tick that never lingers on a moment, so that time passes as on the run's own clock.
    fn roll(&mut self, interface: &Interface);
    /// Only sets the goal, so that seeks in a row cost no more than the last.
    fn seek(&mut self, position: u32, interface: &Interface);
    fn is_seeking(&self) -> bool;
    /// Does a tick's share of the seek.
    fn seek_on(&mut self);
    fn take_sounds(&mut self) -> Vec<Sound>;
    fn draw(&self, painter: &mut Painter, area: Rect);
}

type Commands<F> = Script<Command<F>>;

struct ReplayOf<F: Frontend> {
    script: Commands<F>,
    /// The state at every multiple of `stride`, since rules cannot run backwards.
    checkpoints: Vec<State<F::Rules>>,
    stride: u32,
    shown: Playhead<F>,
    /// It takes the place of what is shown when it reaches that position.
    seeker: Option<(Playhead<F>, u32)>,
}

struct Playhead<F: Frontend> {
    state: State<F::Rules>,
    frontend: F,
    idle_ticks: u32,
    events: u64,
}

pub fn open<F: Frontend>(
    recording: &Recording,
    interface: &Interface,
    gauge: &Gauge,
) -> Result<Box<dyn Replay>, RecordingError> {
    let mut run = Run::<F::Rules>::begin(&recording.header)?;
    let script = Run::<F::Rules>::script(recording)?;
    let stride = script.length() / MOST_CHECKPOINTS + 1;
    let mut checkpoints = vec![run.state().clone()];
    run.replay(gauge.counting(script.steps()), |state, _| {
        if state.tick().is_multiple_of(stride) {
            checkpoints.push(state.clone());
        }
    })?;
    Ok(Box::new(ReplayOf::<F> {
        shown: Playhead::at(&checkpoints[0], interface),
        seeker: None,
        script,
        checkpoints,
        stride,
    }))
}

impl<F: Frontend> Playhead<F> {
    fn at(state: &State<F::Rules>, interface: &Interface) -> Self {
        let mut frontend = F::open(state.rules());
        frontend.input(state.rules(), &Input::Watching, interface);
        Self {
            state: state.clone(),
            frontend,
            idle_ticks: 0,
            events: 0,
        }
    }

    fn step(&mut self, script: &Commands<F>) {
        let Some(commands) = script.at(self.state.tick()) else {
            return;
        };
        let events = self
            .state
            .step(commands)
            .expect("every step was played when the recording was opened");
        self.frontend.observe(self.state.rules(), &events);
        self.idle_ticks = 0;
        self.events += events.len() as u64;
    }

    fn tick(&mut self, script: &Commands<F>, interface: &Interface, lingers: bool) {
        self.frontend.animate(interface);
        if !self.is_animating() {
            self.idle_ticks += 1;
        }
        let is_held = lingers && self.frontend.status(self.state.rules()).holds;
        let is_due = F::Rules::REAL_TIME || self.idle_ticks >= TICKS_BETWEEN_MOVES;
        if is_due && !is_held {
            self.step(script);
        }
    }

    fn is_animating(&self) -> bool {
        self.frontend.status(self.state.rules()).animating
    }
}

impl<F: Frontend> Replay for ReplayOf<F> {
    fn position(&self) -> u32 {
        self.seeker
            .as_ref()
            .map_or(self.shown.state.tick(), |&(_, goal)| goal)
    }

    fn length(&self) -> u32 {
        self.script.length()
    }

    fn is_at_end(&self) -> bool {
        self.position() == self.length() && (self.is_seeking() || !self.shown.is_animating())
    }

    fn score(&self) -> i64 {
        self.shown.state.rules().standing().score
    }

    fn events(&self) -> u64 {
        self.shown.events
    }

    fn tick(&mut self, interface: &Interface) {
        self.shown
            .tick(&self.script, interface, !interface.reduced_motion);
    }

    fn roll(&mut self, interface: &Interface) {
        self.shown.tick(&self.script, interface, false);
        // Nobody listens, and the sounds would pile up.
        self.shown.frontend.take_outbox();
    }

    fn seek(&mut self, position: u32, interface: &Interface) {
        let goal = position.min(self.length());
        let checkpoint = &self.checkpoints[(goal / self.stride) as usize];
        let seeker = match self.seeker.take() {
            Some((seeker, _)) if (checkpoint.tick()..=goal).contains(&seeker.state.tick()) => {
                seeker
            }
            _ => Playhead::at(checkpoint, interface),
        };
        self.seeker = Some((seeker, goal));
    }

    fn is_seeking(&self) -> bool {
        self.seeker.is_some()
    }

    fn seek_on(&mut self) {
        let Some((mut seeker, goal)) = self.seeker.take() else {
            return;
        };
        for _ in 0..SEEK_STEPS_PER_TICK.min(goal - seeker.state.tick()) {
            seeker.step(&self.script);
            seeker.frontend.settle();
        }
        if seeker.state.tick() == goal {
            self.shown = seeker;
        } else {
            self.seeker = Some((seeker, goal));
        }
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.shown.frontend.take_outbox().sounds
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        self.shown
            .frontend
            .draw(self.shown.state.rules(), painter, area);
    }
}
