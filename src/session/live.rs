//! A run in play, whatever the game: input becomes commands, and commands become what is shown.

use ratatui::layout::Rect;

use super::{Command, Game, Input, Job, Status};
use crate::engine::recording::{Header, Outcome, Recording, RecordingError};
use crate::engine::{Rules, Run};
use crate::input::Key;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub trait Session {
    fn header(&self) -> &Header;
    fn recording(&self) -> Recording;
    fn steps(&self) -> u32;
    fn status(&self) -> Status;
    /// The run has ended, and its end has been shown.
    fn is_finished(&self) -> bool;
    fn input(&mut self, input: &Input, interface: &Interface);
    fn tick(&mut self, interface: &Interface);
    /// A move was made whose outcome stays hidden until it has been saved.
    fn is_withholding(&self) -> bool;
    fn reveal(&mut self);
    fn end(&mut self);
    fn jobs(&mut self) -> Vec<Job>;
    fn hints(&self, interface: &Interface) -> Vec<Hint>;
    fn draw(&self, painter: &mut Painter, area: Rect);
    fn browse(&mut self, key: Key);
    fn draw_results(&self, painter: &mut Painter, area: Rect) -> u16;
}

struct SessionOf<G: Game> {
    run: Run<G::Rules>,
    game: G,
    events: Vec<<G::Rules as Rules>::Event>,
    /// The state before a move that has not been saved yet.
    before_move: Option<G::Rules>,
}

/// Opens a run exactly where its recording stops. A new run is a recording with no commands.
pub fn open<G: Game>(recording: &Recording) -> Result<Box<dyn Session>, RecordingError> {
    let mut run = Run::<G::Rules>::begin(&recording.header)?;
    let mut game = G::open(run.rules());
    run.replay(&Run::<G::Rules>::commands(recording)?, |rules, events| {
        game.observe(rules, events);
        game.settle();
    })?;
    Ok(Box::new(SessionOf { run, game, events: Vec::new(), before_move: None }))
}

impl<G: Game> SessionOf<G> {
    fn shown(&self) -> &G::Rules {
        self.before_move.as_ref().unwrap_or(self.run.rules())
    }

    fn takes_commands(&self) -> bool {
        self.before_move.is_none() && self.run.outcome() == Outcome::Unfinished
    }

    fn command(&mut self, command: Option<Command<G>>) {
        let Some(command) = command.filter(|_| self.takes_commands()) else { return };
        let before = (!G::Rules::REAL_TIME).then(|| self.run.rules().clone());
        match self.run.apply(command, &mut self.events) {
            Ok(()) if before.is_some() => self.before_move = before,
            Ok(()) => self.show_events(),
            Err(reason) => self.game.refused(reason),
        }
    }

    fn show_events(&mut self) {
        self.game.observe(self.run.rules(), &self.events);
        self.events.clear();
    }
}

impl<G: Game> Session for SessionOf<G> {
    fn header(&self) -> &Header {
        self.run.header()
    }

    fn recording(&self) -> Recording {
        self.run.recording()
    }

    fn steps(&self) -> u32 {
        self.run.steps()
    }

    fn status(&self) -> Status {
        let status = self.game.status(self.shown());
        Status { animating: status.animating || G::Rules::REAL_TIME && self.takes_commands(), ..status }
    }

    fn is_finished(&self) -> bool {
        !self.is_withholding() && !self.takes_commands() && !self.status().animating
    }

    fn input(&mut self, input: &Input, interface: &Interface) {
        let rules = self.before_move.as_ref().unwrap_or(self.run.rules());
        let command = self.game.input(rules, input, interface);
        self.command(command);
    }

    fn tick(&mut self, interface: &Interface) {
        self.game.animate(interface);
        if self.takes_commands() {
            let command = self.game.steer(self.run.rules(), interface);
            self.command(command);
        }
    }

    fn is_withholding(&self) -> bool {
        self.before_move.is_some()
    }

    fn reveal(&mut self) {
        if self.before_move.take().is_some() {
            self.show_events();
        }
    }

    fn end(&mut self) {
        self.reveal();
        self.game.settle();
        self.run.end();
    }

    fn jobs(&mut self) -> Vec<Job> {
        self.game.jobs()
    }

    fn hints(&self, interface: &Interface) -> Vec<Hint> {
        self.game.hints(self.shown(), interface)
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        self.game.draw(self.shown(), painter, area);
    }

    fn browse(&mut self, key: Key) {
        self.game.browse(self.run.rules(), key);
    }

    fn draw_results(&self, painter: &mut Painter, area: Rect) -> u16 {
        self.game.draw_results(self.run.rules(), painter, area)
    }
}
