//! Blackjack, at the Classic table of the specification and at two betting tables.

mod actions;
pub mod bot;
pub mod coach;
mod controls;
mod plain;
pub mod rules;
mod settings;
mod view;

use ratatui::layout::Rect;

use self::coach::review::Review;
use self::controls::Controls;
use self::rules::{Command, Event, Phase, Setup, Table};
pub use self::settings::Settings;
use self::view::Dealing;
use crate::engine::{Level, Rules, cycle};
use crate::input::{Key, Phase as KeyPhase, Scope, Stroke};
use crate::session::{Game, Input, Job, Launch, MakePicture, Plain, Status};
use crate::text::Message;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

#[derive(Default)]
pub struct Blackjack {
    controls: Controls,
    dealing: Dealing,
    /// None in a replay, which may begin anywhere and shows no review.
    review: Option<Review>,
    reviewed_seat: usize,
}

impl Game for Blackjack {
    type Rules = Table;
    type Settings = Settings;

    const ID: &'static str = "blackjack";
    const DEFAULT_LEVEL: Level = Level::One;
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const PICTURE: Option<MakePicture> = Some(view::Poster::boxed);
    const PLAIN: Option<Plain<Table>> = Some(plain::play);

    fn setup(launch: &Launch, settings: &Settings) -> Setup {
        settings.setup(launch.level)
    }

    fn open(_table: &Table) -> Self {
        Self { review: Some(Review::default()), ..Self::default() }
    }

    fn input(&mut self, table: &Table, input: &Input, interface: &Interface) -> Option<Command> {
        match input {
            Input::Stroke(stroke) if table.phase == Phase::Seating => return self.controls.type_names(*stroke),
            Input::Stroke(stroke) => return self.stroke(table, *stroke, interface),
            Input::Paste(text) if table.phase == Phase::Seating => self.controls.field.insert(text),
            Input::Briefing { last_players, .. } => self.controls.last_players.clone_from(last_players),
            Input::Watching => self.review = None,
            Input::Paste(_) | Input::LetGo => {}
        }
        None
    }

    fn observe(&mut self, table: &Table, events: &[Event]) {
        self.controls.forget_draft();
        self.dealing.push(events, table.is_over() && events.contains(&Event::Settled));
        if let Some(review) = &mut self.review {
            review.observe(table, events);
        }
    }

    fn refused(&mut self, reason: Message) {
        self.controls.problem = Some(reason);
    }

    fn animate(&mut self, interface: &Interface) {
        self.dealing.advance(if self.dealing.is_lingering() { 1.0 } else { interface.speed.rate() });
    }

    fn settle(&mut self) {
        while self.dealing.is_playing() {
            self.dealing.skip();
        }
    }

    fn status(&self, table: &Table) -> Status {
        let typing = table.phase == Phase::Seating;
        Status { animating: self.dealing.is_playing(), typing, reads_hangul: typing, guards_quit: false }
    }

    fn jobs(&mut self) -> Vec<Job> {
        self.review.as_mut().map(Review::jobs).unwrap_or_default()
    }

    fn hints(&self, table: &Table, interface: &Interface) -> Vec<Hint> {
        if self.dealing.is_playing() {
            vec![Hint::fixed("Space", "hint.skip")]
        } else {
            self.controls.hints(table, interface)
        }
    }

    fn draw(&self, table: &Table, painter: &mut Painter, area: Rect) {
        let asked = self.review.as_ref().and_then(|review| review.current.as_ref());
        view::draw(table, &self.controls, &self.dealing, asked, painter, area);
    }

    fn browse(&mut self, table: &Table, key: Key) {
        if let Some((across, _)) = key.menu_step() {
            self.reviewed_seat = cycle(self.reviewed_seat, across, table.seats.len());
        }
    }

    fn draw_results(&self, table: &Table, painter: &mut Painter, area: Rect) -> u16 {
        self.review.as_ref().map_or(0, |review| view::results::draw(table, review, self.reviewed_seat, painter, area))
    }
}

impl Blackjack {
    fn stroke(&mut self, table: &Table, stroke: Stroke, interface: &Interface) -> Option<Command> {
        // Holding an arrow goes on changing the bet; no other key repeats.
        let is_arrow = matches!(stroke.key, Key::Up | Key::Down | Key::Left | Key::Right);
        if !(stroke.is_press() || is_arrow && stroke.phase == KeyPhase::Repeat) {
            return None;
        }
        self.controls.problem = None;
        if let Some(command) = self.controls.ask_help(table, stroke.key, interface) {
            return command;
        }
        if self.dealing.is_playing() {
            self.dealing.skip();
            return None;
        }
        self.controls.press(table, stroke.key, interface)
    }
}

#[cfg(test)]
pub mod tests;
