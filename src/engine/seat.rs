//! Who is playing: seats, and whatever sits in them.

use super::{Rules, Seat, State};

/// A command that says whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Seated<C> {
    pub seat: Seat,
    pub command: C,
}

/// A keyboard, a bot or a recording. The rules cannot tell which.
pub trait CommandSource<R: Rules> {
    /// The seat's command for the next step, or none if it has not decided.
    fn command(&mut self, seat: Seat, state: &State<R>) -> Option<R::Command>;
}

impl<R: Rules, F: FnMut(Seat, &State<R>) -> Option<R::Command>> CommandSource<R> for F {
    fn command(&mut self, seat: Seat, state: &State<R>) -> Option<R::Command> {
        self(seat, state)
    }
}

/// A source for each of some seats. It has no command for the others.
pub struct Lineup<R> {
    sources: Vec<(Seat, Box<dyn CommandSource<R> + Send>)>,
}

impl<R: Rules> Lineup<R> {
    pub fn empty() -> Self {
        Self {
            sources: Vec::new(),
        }
    }

    pub fn with(mut self, seat: Seat, source: impl CommandSource<R> + Send + 'static) -> Self {
        self.sources.push((seat, Box::new(source)));
        self
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.sources.iter().any(|(taken, _)| *taken == seat)
    }
}

impl<R: Rules> CommandSource<R> for Lineup<R> {
    fn command(&mut self, seat: Seat, state: &State<R>) -> Option<R::Command> {
        let (_, source) = self.sources.iter_mut().find(|(taken, _)| *taken == seat)?;
        source.command(seat, state)
    }
}
