//! A run in play, whatever the game: input becomes commands, and commands become what is shown.

mod local;

use ratatui::layout::Rect;

use self::local::Local;
use super::game::Command;
use super::remote::{Line, News, Post};
use super::{Answer, Course, Deeds, Frontend, Game, Gauge, Input, Job, Status};
use crate::config::edit::Change;
use crate::engine::recording::{Header, Outcome, Recording, RecordingError};
use crate::engine::{Events, Rules, Run, Seated, Standing};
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
    /// The run has ended, and nothing can change its result.
    fn has_result(&self) -> bool;
    /// That result has been shown, too.
    fn is_finished(&self) -> bool;
    /// To the other machines, if there are any.
    fn line(&self) -> Option<&Line>;
    fn hear(&mut self, news: News);
    fn take_post(&mut self) -> Vec<Post>;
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

/// What brings a run's commands together: this machine alone, or several.
pub trait Driver<G: Game>: Send {
    /// What is on screen, if that is not the run as it stands.
    fn shown(&self) -> Option<&G::Rules>;
    /// A move at the keyboard.
    fn give(&mut self, play: &mut Play<G>, given: Seated<Command<G>>);
    fn tick(&mut self, play: &mut Play<G>, interface: &Interface);
    fn end(&mut self, play: &mut Play<G>);

    fn is_withholding(&self) -> bool {
        false
    }

    fn reveal(&mut self, _play: &mut Play<G>) {}

    fn hear(&mut self, _play: &mut Play<G>, _news: News) {}

    fn line(&self) -> Option<&Line> {
        None
    }

    fn take_post(&mut self) -> Vec<Post> {
        Vec::new()
    }
}

/// A run, and everything that follows it.
pub struct Play<G: Game> {
    pub run: Run<G::Rules>,
    pub frontend: G::Frontend,
    deeds: Deeds,
    course: Course,
}

impl<G: Game> Play<G> {
    pub fn begin(header: &Header) -> Result<Self, RecordingError> {
        let run = Run::<G::Rules>::begin(header)?;
        Ok(Self {
            frontend: G::Frontend::open(run.rules()),
            run,
            deeds: Deeds::default(),
            course: Course::default(),
        })
    }

    pub fn driven_by(self, driver: impl Driver<G> + 'static) -> Box<dyn Session> {
        Box::new(SessionOf {
            play: self,
            driver: Box::new(driver),
        })
    }

    /// Follows the step that the run has just taken.
    pub fn show(&mut self, events: &Events<G::Rules>) {
        self.frontend.observe(self.run.rules(), events);
        self.count(events);
    }

    /// The same for a step that has been shown already.
    pub fn count(&mut self, events: &Events<G::Rules>) {
        self.deeds.observe::<G>(self.run.rules(), events);
        self.course.follow(self.run.state());
    }

    pub fn goes_on(&self) -> bool {
        self.run.outcome() == Outcome::Unfinished
    }
}

struct SessionOf<G: Game> {
    play: Play<G>,
    driver: Box<dyn Driver<G>>,
}

/// Opens a run exactly where its recording stops. A new run is a recording with no commands.
pub fn open<G: Game>(
    recording: &Recording,
    gauge: &Gauge,
) -> Result<Box<dyn Session>, RecordingError> {
    let mut play = Play::<G>::begin(&recording.header)?;
    let script = Run::<G::Rules>::script(recording)?;
    play.run
        .replay(gauge.counting(script.steps()), |state, events| {
            play.frontend.observe(state.rules(), events);
            play.frontend.settle();
            play.deeds.observe::<G>(state.rules(), events);
            play.course.follow(state);
        })?;
    let driver = Local::new(&mut play);
    Ok(play.driven_by(driver))
}

impl<G: Game> SessionOf<G> {
    fn shown(&self) -> &G::Rules {
        self.driver.shown().unwrap_or(self.play.run.rules())
    }
}

impl<G: Game> Session for SessionOf<G> {
    fn header(&self) -> &Header {
        self.play.run.header()
    }

    fn recording(&self) -> Recording {
        let mut recording = self.play.run.recording();
        if let Some(room) = &mut recording.header.room
            && self.line().is_some_and(Line::is_disputed)
        {
            room.names.clear();
        }
        recording
    }

    fn steps(&self) -> u32 {
        self.play.run.steps()
    }

    fn standing(&self) -> Standing {
        self.shown().standing()
    }

    fn deeds(&self) -> &Deeds {
        &self.play.deeds
    }

    fn course(&self) -> &Course {
        &self.play.course
    }

    fn in_short(&self) -> Option<String> {
        self.play.frontend.in_short(self.play.run.rules())
    }

    fn status(&self) -> Status {
        let status = self.play.frontend.status(self.shown());
        Status {
            animating: status.animating || G::Rules::REAL_TIME && self.play.goes_on(),
            ..status
        }
    }

    fn has_result(&self) -> bool {
        !self.play.goes_on() && self.line().is_none_or(Line::is_settled)
    }

    fn is_finished(&self) -> bool {
        self.has_result() && !self.is_withholding() && !self.status().animating
    }

    fn input(&mut self, input: &Input, interface: &Interface) {
        let rules = self.driver.shown().unwrap_or(self.play.run.rules());
        if let Some(given) = self.play.frontend.input(rules, input, interface) {
            self.driver.give(&mut self.play, given);
        }
    }

    fn tick(&mut self, interface: &Interface) {
        self.play.frontend.animate(interface);
        self.driver.tick(&mut self.play, interface);
    }

    fn line(&self) -> Option<&Line> {
        self.driver.line()
    }

    fn hear(&mut self, news: News) {
        self.driver.hear(&mut self.play, news);
    }

    fn take_post(&mut self) -> Vec<Post> {
        self.driver.take_post()
    }

    fn is_withholding(&self) -> bool {
        self.driver.is_withholding()
    }

    fn reveal(&mut self) {
        self.driver.reveal(&mut self.play);
    }

    fn end(&mut self) {
        self.driver.end(&mut self.play);
        self.play.frontend.settle();
    }

    fn jobs(&mut self) -> Vec<Job> {
        self.play.frontend.jobs()
    }

    fn learnt(&mut self) -> Vec<&'static str> {
        self.play.frontend.learnt()
    }

    fn answers(&mut self) -> Vec<Answer> {
        self.play.frontend.answers()
    }

    fn settings(&mut self) -> Vec<Change> {
        self.play.frontend.settings()
    }

    fn sounds(&mut self) -> Vec<Sound> {
        self.play.frontend.sounds()
    }

    fn hints(&self, interface: &Interface) -> Vec<Hint> {
        self.play.frontend.hints(self.shown(), interface)
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        self.play.frontend.draw(self.shown(), painter, area);
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        self.play.frontend.plays_with(key, interface)
    }

    fn browse(&mut self, key: Key) {
        self.play.frontend.browse(self.play.run.rules(), key);
    }

    fn bookmark(&self) -> Option<u32> {
        self.play.frontend.bookmark()
    }

    fn draw_results(&self, painter: &mut Painter, area: Rect) -> u16 {
        self.play
            .frontend
            .draw_results(self.play.run.rules(), painter, area)
    }
}
