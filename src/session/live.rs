//! A run in play, whatever the game: input becomes commands, and commands become what is shown.

use ratatui::layout::Rect;

use super::{Answer, Course, Deeds, Frontend, Game, Gauge, Input, Job, Status};
use crate::config::edit::Change;
use crate::engine::recording::{Header, Outcome, Recording, RecordingError};
use crate::engine::{CommandSource, Events, Lineup, Progress, Rules, Run, Seat, Standing, State};
use crate::input::Key;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Sound;
use crate::ui::widgets::footer::Hint;

pub trait Session: Send {
    fn header(&self) -> &Header;
    fn recording(&self) -> Recording;
    fn steps(&self) -> u32;
    fn standing(&self) -> Standing;
    fn deeds(&self) -> &Deeds;
    fn course(&self) -> &Course;
    fn status(&self) -> Status;
    /// The run has ended, and its end has been shown.
    fn is_finished(&self) -> bool;
    /// Whether every seat lets the run stand still.
    fn can_wait(&self) -> bool;
    fn input(&mut self, input: &Input, interface: &Interface);
    fn tick(&mut self, interface: &Interface);
    /// A move was made whose outcome stays hidden until it has been saved.
    fn is_withholding(&self) -> bool;
    fn reveal(&mut self);
    fn end(&mut self);
    fn jobs(&mut self) -> Vec<Job>;
    fn sounds(&mut self) -> Vec<Sound>;
    fn learnt(&mut self) -> Vec<&'static str>;
    fn answers(&mut self) -> Vec<Answer>;
    fn settings(&mut self) -> Vec<Change>;
    fn hints(&self, interface: &Interface) -> Vec<Hint>;
    fn draw(&self, painter: &mut Painter, area: Rect);
    fn plays_with(&self, key: Key, interface: &Interface) -> bool;
    fn browse(&mut self, key: Key);
    fn bookmark(&self) -> Option<u32>;
    fn in_short(&self) -> Option<String>;
    fn draw_results(&self, painter: &mut Painter, area: Rect) -> u16;
}

struct SessionOf<G: Game> {
    run: Run<G::Rules>,
    frontend: G::Frontend,
    /// Every seat that it lacks is at the keyboard.
    others: Lineup<G::Rules>,
    withheld: Option<Withheld<G::Rules>>,
    deeds: Deeds,
    course: Course,
}

/// A move that has not been saved yet.
struct Withheld<R: Rules> {
    before: R,
    events: Events<R>,
}

/// Opens a run exactly where its recording stops. A new run is a recording with no commands.
pub fn open<G: Game>(
    recording: &Recording,
    gauge: &Gauge,
) -> Result<Box<dyn Session>, RecordingError> {
    let mut run = Run::<G::Rules>::begin(&recording.header)?;
    let mut frontend = G::Frontend::open(run.rules());
    let (mut deeds, mut course) = (Deeds::default(), Course::default());
    let script = Run::<G::Rules>::script(recording)?;
    run.replay(gauge.counting(script.steps()), |state, events| {
        frontend.observe(state.rules(), events);
        frontend.settle();
        deeds.observe::<G>(state.rules(), events);
        course.follow(state);
    })?;
    let mut session = SessionOf::<G> {
        others: G::lineup(run.rules()),
        run,
        frontend,
        withheld: None,
        deeds,
        course,
    };
    session.let_others_move();
    Ok(Box::new(session))
}

impl<G: Game> SessionOf<G> {
    fn shown(&self) -> &G::Rules {
        self.withheld
            .as_ref()
            .map_or(self.run.rules(), |withheld| &withheld.before)
    }

    fn show(&mut self, events: &Events<G::Rules>) {
        self.frontend.observe(self.run.rules(), events);
        self.deeds.observe::<G>(self.run.rules(), events);
        self.course.follow(self.run.state());
    }

    fn takes_commands(&self) -> bool {
        self.withheld.is_none() && self.run.outcome() == Outcome::Unfinished
    }

    /// In a turn-based game the others choose as soon as they can, before any key is read.
    fn let_others_move(&mut self) {
        if !G::Rules::REAL_TIME {
            self.advance(|session| session.run.ask(&mut session.others));
        }
    }

    /// Asks each seat's source, or else the keyboard, for this tick's command.
    fn ask_every_seat(&mut self, interface: &Interface) -> Progress<G::Rules> {
        self.run.ask(&mut |seat: Seat, state: &State<G::Rules>| {
            if self.others.has(seat) {
                self.others.command(seat, state)
            } else {
                self.frontend.steer(state.rules(), seat, interface)
            }
        })
    }

    fn advance(&mut self, give_commands: impl FnOnce(&mut Self) -> Progress<G::Rules>) {
        if !self.takes_commands() {
            return;
        }
        let before = (!G::Rules::REAL_TIME).then(|| self.run.rules().clone());
        match (give_commands(self), before) {
            (Ok(Some(events)), Some(before)) => self.withheld = Some(Withheld { before, events }),
            (Ok(Some(events)), None) => self.show(&events),
            (Ok(None), _) => {}
            (Err(reason), _) => self.frontend.refused(reason),
        }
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

    fn standing(&self) -> Standing {
        self.shown().standing()
    }

    fn deeds(&self) -> &Deeds {
        &self.deeds
    }

    fn course(&self) -> &Course {
        &self.course
    }

    fn in_short(&self) -> Option<String> {
        self.frontend.in_short(self.run.rules())
    }

    fn status(&self) -> Status {
        let status = self.frontend.status(self.shown());
        Status {
            animating: status.animating || G::Rules::REAL_TIME && self.takes_commands(),
            ..status
        }
    }

    fn is_finished(&self) -> bool {
        !self.is_withholding() && !self.takes_commands() && !self.status().animating
    }

    fn input(&mut self, input: &Input, interface: &Interface) {
        let rules = self
            .withheld
            .as_ref()
            .map_or(self.run.rules(), |withheld| &withheld.before);
        if let Some(given) = self.frontend.input(rules, input, interface)
            && !self.others.has(given.seat)
        {
            self.advance(|session| session.run.give(given));
        }
    }

    fn tick(&mut self, interface: &Interface) {
        self.frontend.animate(interface);
        let status = self.status();
        let is_held = status.holds && !interface.reduced_motion && self.can_wait();
        if G::Rules::REAL_TIME && !is_held || status.has_move {
            self.advance(|session| session.ask_every_seat(interface));
        }
    }

    fn can_wait(&self) -> bool {
        self.others.can_wait()
    }

    fn is_withholding(&self) -> bool {
        self.withheld.is_some()
    }

    fn reveal(&mut self) {
        if let Some(withheld) = self.withheld.take() {
            self.show(&withheld.events);
            self.let_others_move();
        }
    }

    fn end(&mut self) {
        self.run.end();
        self.reveal();
        self.frontend.settle();
    }

    fn jobs(&mut self) -> Vec<Job> {
        self.frontend.jobs()
    }

    fn learnt(&mut self) -> Vec<&'static str> {
        self.frontend.learnt()
    }

    fn answers(&mut self) -> Vec<Answer> {
        self.frontend.answers()
    }

    fn settings(&mut self) -> Vec<Change> {
        self.frontend.settings()
    }

    fn sounds(&mut self) -> Vec<Sound> {
        self.frontend.sounds()
    }

    fn hints(&self, interface: &Interface) -> Vec<Hint> {
        self.frontend.hints(self.shown(), interface)
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        self.frontend.draw(self.shown(), painter, area);
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        self.frontend.plays_with(key, interface)
    }

    fn browse(&mut self, key: Key) {
        self.frontend.browse(self.run.rules(), key);
    }

    fn bookmark(&self) -> Option<u32> {
        self.frontend.bookmark()
    }

    fn draw_results(&self, painter: &mut Painter, area: Rect) -> u16 {
        self.frontend.draw_results(self.run.rules(), painter, area)
    }
}
