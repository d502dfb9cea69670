//! Blackjack in play: keys become commands, and events become what is shown.

use ratatui::layout::Rect;

use super::actions::{LEAVE_TABLE, SCOPE};
use super::coach::review::Review;
use super::controls::{Controls, Help};
use super::practice_menu::PracticeMenu;
use super::rules::{Coaching, Command, Event, Phase, Table};
use super::tutor::Tutor;
use super::view::results::Results;
use super::view::{self, Dealing};
use crate::engine::{Seat, Seated, Timed};
use crate::input::{Key, Phase as KeyPhase, Stroke};
use crate::play::{Frontend, Input, Outbox, ResultsView, Status};
use crate::text::{Message, text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::stepper::NumberField;

#[derive(Default)]
pub struct BlackjackFrontend {
    controls: Controls,
    dealing: Dealing,
    /// None in a replay, which may begin anywhere and shows no review.
    review: Option<Review>,
    tutor: Tutor,
    /// Until the practice table has been opened.
    practice_menu: Option<PracticeMenu>,
    /// What the table last waited for, and in which round.
    asked: Option<(Phase, u32)>,
}

impl Frontend for BlackjackFrontend {
    type Rules = Table;

    fn open(table: &Table) -> Self {
        Self {
            review: Some(Review::default()),
            practice_menu: table
                .terms()
                .filter(|_| table.phase == Phase::Seating)
                .map(PracticeMenu::new),
            ..Self::default()
        }
    }

    fn sit(&mut self, _table: &Table, seat: Seat) {
        self.controls.own_seat = Some(seat);
    }

    fn input(
        &mut self,
        table: &Table,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<Command>> {
        let stroke = match input {
            Input::Stroke(stroke) => *stroke,
            other => {
                self.hear(table, other);
                return None;
            }
        };
        let awaits_seating = self.awaits_seating(table);
        let command = match &mut self.practice_menu {
            _ if awaits_seating => None,
            Some(menu) => menu.press(counted_key(stroke)?, interface.language),
            None if table.phase == Phase::Seating => self.controls.type_names(stroke),
            None => self.press(table, counted_key(stroke)?, interface),
        }?;
        Some(Seated {
            seat: self.controls.own_seat.unwrap_or(table.whose_turn()),
            command,
        })
    }

    fn observe(&mut self, table: &Table, events: &[Timed<Event>]) {
        if let Some(review) = &mut self.review {
            review.observe(table, events);
        }
        let events: Vec<Event> = events.iter().map(|timed| timed.event).collect();
        let has_opened = self.practice_menu.take().is_some() && self.review.is_some();
        if has_opened
            && table
                .practice()
                .is_some_and(|practice| practice.coach == Coaching::Always)
        {
            self.controls.open_coach();
        }
        // Somebody else's coming or going must not undo a bet that is being typed.
        let asked = Some((table.phase, table.round));
        let has_moved_on = std::mem::replace(&mut self.asked, asked) != asked || !events.is_empty();
        if has_moved_on && !matches!(events[..], [Event::Joined(_)]) {
            self.controls.forget_draft();
        }
        self.dealing.push(table, &events);
    }

    fn refused(&mut self, reason: Message) {
        self.controls.placed = None;
        self.controls.problem = Some(reason);
    }

    fn animate(&mut self, interface: &Interface) {
        self.dealing.advance(if self.dealing.is_lingering() {
            1.0
        } else {
            interface.speed.rate()
        });
    }

    fn settle(&mut self) {
        while self.dealing.is_playing() {
            self.dealing.skip();
        }
        self.dealing.sounds.take();
    }

    fn take_outbox(&mut self) -> Outbox {
        let mut outbox = Outbox {
            sounds: self.dealing.sounds.take(),
            ..Outbox::default()
        };
        if let Some(review) = &mut self.review {
            outbox.answers = self.tutor.take_answers(review);
            outbox.jobs = review.take_jobs();
        }
        if let Some(menu) = &mut self.practice_menu {
            outbox.settings = std::mem::take(&mut menu.changes);
            outbox.jobs.extend(menu.job());
        }
        outbox
    }

    fn status(&self, table: &Table) -> Status {
        let typing = table.phase == Phase::Seating
            && self.practice_menu.is_none()
            && !self.awaits_seating(table);
        Status {
            animating: self.dealing.is_playing(),
            typing,
            reads_hangul: typing,
            takes_esc: self.controls.help(table) == Help::Chart,
            ..Status::default()
        }
    }

    fn hints(&self, table: &Table, interface: &Interface) -> Vec<Hint> {
        if let Some(menu) = &self.practice_menu {
            menu.hints()
        } else if self.dealing.is_playing() {
            vec![Hint::fixed("Space", text!(hint.skip))]
        } else if !self.controls.is_asked(table, &interface.company) {
            Vec::new()
        } else if self.tutor.is_asking(table) {
            NumberField::hints()
        } else {
            self.controls.hints(table, interface)
        }
    }

    fn draw(&self, table: &Table, painter: &mut Painter, area: Rect) {
        if let Some(menu) = &self.practice_menu {
            return menu.draw(painter, area);
        }
        if table.phase == Phase::Seating && !painter.interface.company.shares_keyboard() {
            return;
        }
        view::draw(
            table,
            &self.controls,
            &self.dealing,
            self.review.as_ref(),
            &self.tutor,
            painter,
            area,
        );
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        key == Key::Enter || interface.keys.action(&SCOPE, key).is_some()
    }

    fn results(&mut self, table: &Table) -> Box<dyn ResultsView> {
        Box::new(Results::new(table, self.review.take().unwrap_or_default()))
    }
}

impl BlackjackFrontend {
    /// In a room, where everyone has a name already.
    fn awaits_seating(&self, table: &Table) -> bool {
        table.phase == Phase::Seating && self.controls.own_seat.is_some()
    }

    fn hear(&mut self, table: &Table, input: &Input) {
        match input {
            Input::Paste(text) if table.phase == Phase::Seating => self.controls.field.insert(text),
            Input::Briefing { last_players, .. } => {
                self.controls.last_players.clone_from(last_players)
            }
            Input::Watching => self.review = None,
            Input::Stroke(_) | Input::Paste(_) | Input::LetGo => {}
        }
    }

    fn press(&mut self, table: &Table, key: Key, interface: &Interface) -> Option<Command> {
        self.controls.problem = None;
        if let Some(command) = self.controls.ask_help(table, key, interface) {
            return command;
        }
        if self.dealing.is_playing() {
            self.dealing.skip();
            return None;
        }
        if !self.controls.is_asked(table, &interface.company) {
            return None;
        }
        if self.tutor.is_asking(table) && !interface.keys.is(LEAVE_TABLE, key) {
            self.tutor.press(table, key);
            return None;
        }
        let before = self.controls.bet(table);
        let command = self.controls.press(table, key, interface);
        if matches!(command, Some(Command::Bet(_))) || self.controls.bet(table) != before {
            self.dealing.sounds.play(Cue::Chips);
        }
        if self.controls.own_seat.is_some() && table.bettor().is_some() {
            self.controls.placed = match command {
                Some(Command::Bet(chips)) => Some(chips),
                Some(Command::Leave) => Some(0),
                _ => None,
            };
        }
        if let Some((review, command)) = self.review.as_mut().zip(command.as_ref()) {
            review.is_unaided = self.controls.help(table) == Help::Off;
            self.tutor.foresee(table, review, command);
        }
        command
    }
}

/// Holding an arrow goes on changing a number; no other key repeats.
fn counted_key(stroke: Stroke) -> Option<Key> {
    let is_arrow = matches!(stroke.key, Key::Up | Key::Down | Key::Left | Key::Right);
    (stroke.is_press() || is_arrow && stroke.phase == KeyPhase::Repeat).then_some(stroke.key)
}
