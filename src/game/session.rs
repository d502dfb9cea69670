//! A run in play, for code that does not know which game it is.

use ratatui::layout::Rect;

use crate::engine::recording::{Header, Recording};
use crate::engine::{Lineup, Rules, Standing};
use crate::goals::Deeds;
use crate::input::Key;
use crate::netplay::{Incoming, Netplay, Party, PlayerMessage, RefereeMessage, Remote, SyncState};
use crate::play::live::Local;
use crate::play::{Course, Driver, Frontend, Input, Outbox, Play, ResultsView, Status};
use crate::text::Message;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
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
    fn sync(&self) -> Option<&SyncState>;
    fn hear(&mut self, incoming: Incoming);
    fn take_outgoing(&mut self) -> Vec<PlayerMessage>;
    fn input(&mut self, input: &Input, interface: &Interface);
    fn tick(&mut self, interface: &Interface);
    /// A move was made whose outcome stays hidden until it has been saved.
    fn is_withholding(&self) -> bool;
    fn reveal(&mut self);
    fn end(&mut self);
    fn take_outbox(&mut self) -> Outbox;
    fn hints(&self, interface: &Interface) -> Vec<Hint>;
    fn draw(&self, painter: &mut Painter, area: Rect);
    fn summary(&self) -> Vec<Message>;
    fn plays_with(&self, key: Key, interface: &Interface) -> bool;
    fn results(&mut self) -> Box<dyn ResultsView>;
}

struct SessionOf<F: Frontend> {
    play: Play<F>,
    seats: Seats<F>,
}

enum Seats<F: Frontend> {
    Local(Local<F>),
    Remote(Box<Remote<F>>),
}

pub fn local<F: Frontend>(mut play: Play<F>, others: Lineup<F::Rules>) -> Box<dyn Session> {
    let seats = Seats::Local(Local::new(others, &mut play));
    Box::new(SessionOf { play, seats })
}

pub fn remote<F: Frontend>(
    mut play: Play<F>,
    netplay: &Netplay<F>,
    party: Party,
    history: Vec<RefereeMessage>,
) -> Box<dyn Session> {
    let seats = Seats::Remote(Box::new(netplay.open(&mut play, party, history)));
    Box::new(SessionOf { play, seats })
}

impl<F: Frontend> Seats<F> {
    fn driver(&mut self) -> &mut dyn Driver<F> {
        match self {
            Self::Local(local) => local,
            Self::Remote(remote) => remote.as_mut(),
        }
    }

    fn shown(&self) -> Option<&F::Rules> {
        match self {
            Self::Local(local) => local.shown(),
            Self::Remote(remote) => remote.shown(),
        }
    }
}

impl<F: Frontend> SessionOf<F> {
    fn shown(&self) -> &F::Rules {
        self.seats.shown().unwrap_or(self.play.run.rules())
    }
}

impl<F: Frontend> Session for SessionOf<F> {
    fn header(&self) -> &Header {
        self.play.run.header()
    }

    fn recording(&self) -> Recording {
        let mut recording = self.play.run.recording();
        if let Some((room, sync)) = recording.header.room.as_mut().zip(self.sync()) {
            room.names.clone_from(&sync.party.names);
            room.names.retain(|_| !sync.is_disputed());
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
        let rules = self.seats.shown().unwrap_or(self.play.run.rules());
        if let Some(given) = self.play.frontend.input(rules, input, interface) {
            self.seats.driver().give(&mut self.play, given);
        }
    }

    fn tick(&mut self, interface: &Interface) {
        self.play.frontend.animate(interface);
        self.seats.driver().tick(&mut self.play, interface);
    }

    fn sync(&self) -> Option<&SyncState> {
        match &self.seats {
            Seats::Local(_) => None,
            Seats::Remote(remote) => Some(&remote.sync),
        }
    }

    fn hear(&mut self, incoming: Incoming) {
        if let Seats::Remote(remote) = &mut self.seats {
            remote.hear(&mut self.play, incoming);
        }
    }

    fn take_outgoing(&mut self) -> Vec<PlayerMessage> {
        match &mut self.seats {
            Seats::Local(_) => Vec::new(),
            Seats::Remote(remote) => remote.sync.take_outgoing(),
        }
    }

    fn is_withholding(&self) -> bool {
        matches!(&self.seats, Seats::Local(local) if local.is_withholding())
    }

    fn reveal(&mut self) {
        if let Seats::Local(local) = &mut self.seats {
            local.reveal(&mut self.play);
        }
    }

    fn end(&mut self) {
        self.seats.driver().end(&mut self.play);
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

    fn summary(&self) -> Vec<Message> {
        self.play.frontend.summary(self.shown())
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        self.play.frontend.plays_with(key, interface)
    }

    fn results(&mut self) -> Box<dyn ResultsView> {
        self.play.frontend.results(self.play.run.rules())
    }
}
