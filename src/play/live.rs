//! A run in play, whatever the game: input becomes commands, and commands become what is shown.

mod local;

pub use self::local::Local;
use super::{Command, Course, Frontend, Gauge};
use crate::engine::recording::{Header, Outcome, Recording, RecordingError};
use crate::engine::{Events, Run, Seated};
use crate::goals::{Deeds, Goals};
use crate::ui::interface::Interface;

/// What brings a run's commands together: this machine alone, or several.
pub trait Driver<F: Frontend>: Send {
    /// What is on screen, if that is not the run as it stands.
    fn shown(&self) -> Option<&F::Rules>;
    /// A move at the keyboard.
    fn give(&mut self, play: &mut Play<F>, given: Seated<Command<F>>);
    fn tick(&mut self, play: &mut Play<F>, interface: &Interface);
    fn end(&mut self, play: &mut Play<F>);
}

/// A run, and everything that follows it.
pub struct Play<F: Frontend> {
    pub run: Run<F::Rules>,
    pub frontend: F,
    goals: &'static Goals<F::Rules>,
    pub deeds: Deeds,
    pub course: Course,
}

impl<F: Frontend> Play<F> {
    pub fn begin(header: &Header, goals: &'static Goals<F::Rules>) -> Result<Self, RecordingError> {
        let run = Run::<F::Rules>::begin(header)?;
        Ok(Self {
            frontend: F::open(run.rules()),
            run,
            goals,
            deeds: Deeds::default(),
            course: Course::default(),
        })
    }

    /// Plays a recording's steps, unseen.
    pub fn catch_up(&mut self, recording: &Recording, gauge: &Gauge) -> Result<(), RecordingError> {
        let script = Run::<F::Rules>::script(recording)?;
        self.run
            .replay(gauge.counting(script.steps()), |state, events| {
                self.frontend.observe(state.rules(), events);
                self.frontend.settle();
                self.deeds.observe(self.goals, state.rules(), events);
                self.course.follow(state, events);
            })
    }

    /// Follows the step that the run has just taken.
    pub fn show(&mut self, events: &Events<F::Rules>) {
        self.frontend.observe(self.run.rules(), events);
        self.count(events);
    }

    /// The same for a step that has been shown already.
    pub fn count(&mut self, events: &Events<F::Rules>) {
        self.deeds.observe(self.goals, self.run.rules(), events);
        self.course.follow(self.run.state(), events);
    }

    pub fn goes_on(&self) -> bool {
        self.run.outcome() == Outcome::Unfinished
    }
}
