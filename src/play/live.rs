//! A run in play, whatever the game: input becomes commands, and commands become what is shown.

mod local;

use ratatui::layout::Rect;

use self::local::Local;
use super::{Command, Frontend, Gauge, Input, Outbox, ResultsView, ScoreCurve, Status};
use crate::engine::recording::{Header, Outcome, Recording, RecordingError};
use crate::engine::{Events, Lineup, Rules, Run, Seated, Standing};
use crate::goals::{Deeds, Goals};
use crate::input::Key;
use crate::netplay::{Incoming, Outgoing, SyncState};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub trait Session: Send {
    fn header(&self) -> &Header;
    fn recording(&self) -> Recording;
    fn steps(&self) -> u32;
    fn standing(&self) -> Standing;
    fn deeds(&self) -> &Deeds;
    fn score_curve(&self) -> &ScoreCurve;
    fn status(&self) -> Status;
    /// The run has ended, and nothing can change its result.
    fn has_result(&self) -> bool;
    /// That result has been shown, too.
    fn is_finished(&self) -> bool;
    /// To the other machines, if there are any.
    fn sync(&self) -> Option<&SyncState>;
    fn hear(&mut self, incoming: Incoming);
    fn take_outgoing(&mut self) -> Vec<Outgoing>;
    fn input(&mut self, input: &Input, interface: &Interface);
    fn tick(&mut self, interface: &Interface);
    /// A move was made whose outcome stays hidden until it has been saved.
    fn is_withholding(&self) -> bool;
    fn reveal(&mut self);
    fn end(&mut self);
    fn take_outbox(&mut self) -> Outbox;
    fn hints(&self, interface: &Interface) -> Vec<Hint>;
    fn draw(&self, painter: &mut Painter, area: Rect);
    fn plays_with(&self, key: Key, interface: &Interface) -> bool;
    fn results(&mut self) -> Box<dyn ResultsView>;
}

/// What brings a run's commands together: this machine alone, or several.
pub trait Driver<F: Frontend>: Send {
    /// What is on screen, if that is not the run as it stands.
    fn shown(&self) -> Option<&F::Rules>;
    /// A move at the keyboard.
    fn give(&mut self, play: &mut Play<F>, given: Seated<Command<F>>);
    fn tick(&mut self, play: &mut Play<F>, interface: &Interface);
    fn end(&mut self, play: &mut Play<F>);

    fn is_withholding(&self) -> bool {
        false
    }

    fn reveal(&mut self, _play: &mut Play<F>) {}

    fn hear(&mut self, _play: &mut Play<F>, _news: Incoming) {}

    fn sync(&self) -> Option<&SyncState> {
        None
    }

    fn take_outgoing(&mut self) -> Vec<Outgoing> {
        Vec::new()
    }
}

/// A run, and everything that follows it.
pub struct Play<F: Frontend> {
    pub run: Run<F::Rules>,
    pub frontend: F,
    goals: &'static Goals<F::Rules>,
    deeds: Deeds,
    score_curve: ScoreCurve,
}

impl<F: Frontend> Play<F> {
    pub fn begin(header: &Header, goals: &'static Goals<F::Rules>) -> Result<Self, RecordingError> {
        let run = Run::<F::Rules>::begin(header)?;
        Ok(Self {
            frontend: F::open(run.rules()),
            run,
            goals,
            deeds: Deeds::default(),
            score_curve: ScoreCurve::default(),
        })
    }

    pub fn driven_by(self, driver: impl Driver<F> + 'static) -> Box<dyn Session> {
        Box::new(SessionOf {
            play: self,
            driver: Box::new(driver),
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
        self.score_curve.follow(self.run.state());
    }

    pub fn goes_on(&self) -> bool {
        self.run.outcome() == Outcome::Unfinished
    }
}

struct SessionOf<F: Frontend> {
    play: Play<F>,
    driver: Box<dyn Driver<F>>,
}

/// Opens a run exactly where its recording stops. A new run is a recording with no commands.
pub fn open<F: Frontend>(
    recording: &Recording,
    goals: &'static Goals<F::Rules>,
    lineup: fn(&F::Rules) -> Lineup<F::Rules>,
    gauge: &Gauge,
) -> Result<Box<dyn Session>, RecordingError> {
    let mut play = Play::<F>::begin(&recording.header, goals)?;
    let script = Run::<F::Rules>::script(recording)?;
    play.run
        .replay(gauge.counting(script.steps()), |state, events| {
            play.frontend.observe(state.rules(), events);
            play.frontend.settle();
            play.deeds.observe(goals, state.rules(), events);
            play.score_curve.follow(state);
        })?;
    let driver = Local::new(lineup(play.run.rules()), &mut play);
    Ok(play.driven_by(driver))
}

impl<F: Frontend> SessionOf<F> {
    fn shown(&self) -> &F::Rules {
        self.driver.shown().unwrap_or(self.play.run.rules())
    }
}

impl<F: Frontend> Session for SessionOf<F> {
    fn header(&self) -> &Header {
        self.play.run.header()
    }

    fn recording(&self) -> Recording {
        let mut recording = self.play.run.recording();
        if let Some(room) = &mut recording.header.room
            && self.sync().is_some_and(SyncState::is_disputed)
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

    fn score_curve(&self) -> &ScoreCurve {
        &self.play.score_curve
    }

    fn status(&self) -> Status {
        let status = self.play.frontend.status(self.shown());
        Status {
            animating: status.animating || F::Rules::REAL_TIME && self.play.goes_on(),
            ..status
        }
    }

    fn has_result(&self) -> bool {
        !self.play.goes_on() && self.sync().is_none_or(SyncState::is_settled)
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

    fn sync(&self) -> Option<&SyncState> {
        self.driver.sync()
    }

    fn hear(&mut self, incoming: Incoming) {
        self.driver.hear(&mut self.play, incoming);
    }

    fn take_outgoing(&mut self) -> Vec<Outgoing> {
        self.driver.take_outgoing()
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

    fn take_outbox(&mut self) -> Outbox {
        self.play.frontend.take_outbox()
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

    fn results(&mut self) -> Box<dyn ResultsView> {
        self.play.frontend.results(self.play.run.rules())
    }
}
