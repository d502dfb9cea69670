//! Mukjjippa in play: keys become commands, and events become what is shown.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::actions::{FRIENDS, Keyset, SOLO};
use super::beat::Pulse;
use super::choosing::Choosing;
use super::rules::{Command, Exchange, Match, Question, Side, Throw};
use super::view::results::Results;
use super::view::{Opening, View};
use super::words;
use crate::engine::{Rules, Seat, Seated, Timed};
use crate::input::{Key, Stroke, is_hangul};
use crate::play::{Frontend, Input, Outbox, ResultsView, Status};
use crate::text::{Message, msg, text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::widgets::footer::Hint;

pub struct MukjjippaFrontend {
    /// One for each person at the keyboard, from this seat on.
    keysets: &'static [Keyset],
    first_seat: Seat,
    opening: Opening,
    choosing: Choosing,
    view: View,
    is_watching: bool,
}

impl Frontend for MukjjippaFrontend {
    type Rules = Match;

    fn open(game: &Match) -> Self {
        let keysets: &[Keyset] = if game.opponent.is_some() {
            &[SOLO]
        } else {
            &FRIENDS
        };
        Self {
            keysets,
            first_seat: Side::Player.seat(),
            opening: Opening::default(),
            choosing: Choosing::new(game, keysets.len()),
            view: View::default(),
            is_watching: false,
        }
    }

    fn sit(&mut self, game: &Match, seat: Seat) {
        self.keysets = &[SOLO];
        self.first_seat = seat;
        self.choosing = Choosing::new(game, 1);
    }

    fn input(
        &mut self,
        game: &Match,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<Command>> {
        let command = match (input, game.question()) {
            (Input::Watching, _) => {
                self.is_watching = true;
                self.choosing.beat = None;
                None
            }
            (Input::LetGo, _) => {
                self.choosing.stop_beat();
                None
            }
            (_, Some(question)) => self.opening.answer(question, input),
            (&Input::Stroke(stroke), None) if stroke.is_press() => {
                if self.throws_at_once() {
                    self.throw(stroke, interface)
                } else {
                    self.choose(game, stroke.key, interface);
                    None
                }
            }
            _ => None,
        }?;
        self.view.problem = None;
        let command = command.map_err(|problem| self.refused(problem)).ok()?;
        if let (Command::Throw(throw), None) = (command, game.opponent) {
            // It stays marked while the other person chooses.
            self.choosing.chosen[self.first_seat].get_or_insert(throw);
        }
        Some(Seated {
            seat: self.first_seat,
            command,
        })
    }

    fn steer(&mut self, game: &Match, seat: Seat, _interface: &Interface) -> Option<Command> {
        self.choosing
            .make(game, Side::VARIANTS[seat])
            .map(Command::Throw)
    }

    fn observe(&mut self, game: &Match, exchanges: &[Timed<Exchange>]) {
        self.view.problem = None;
        match exchanges.last() {
            Some(last) => {
                let was_called = self.choosing.beat.is_some();
                self.view.reveal(last.event.verdict(), game, was_called);
                self.choosing.follow_throw(game);
            }
            None if self.is_watching => {}
            None => self.choosing = Choosing::new(game, self.keysets.len()),
        }
    }

    fn recall(&mut self, command: Command) {
        if let Command::Throw(throw) = command {
            self.choosing.chosen[self.first_seat] = Some(throw);
        }
    }

    fn refused(&mut self, reason: Message) {
        self.opening.refuse(reason.clone());
        self.view.problem = Some(reason);
    }

    fn animate(&mut self, interface: &Interface) {
        self.view.advance(interface.speed.rate());
        if let Some(Pulse::Beat(beat)) = self.choosing.advance(interface.beat.rate()) {
            self.view.sounds.play(Cue::Beat.raised(beat));
        }
    }

    fn settle(&mut self) {
        self.choosing.stop_beat();
        while self.view.is_revealing() {
            self.view.skip();
        }
        self.view.sounds.take();
    }

    fn take_outbox(&mut self) -> Outbox {
        Outbox {
            sounds: self.view.sounds.take(),
            ..Outbox::default()
        }
    }

    fn status(&self, game: &Match) -> Status {
        let typing = game.question() == Some(Question::Rounds);
        Status {
            animating: self.view.is_revealing() || self.choosing.is_moving(),
            has_move: self.choosing.is_due(),
            typing,
            reads_hangul: self.throws_at_once(),
            guards_quit: game.question().is_none(),
            ..Status::default()
        }
    }

    fn hints(&self, game: &Match, interface: &Interface) -> Vec<Hint> {
        let of_throw = |&throw: &Throw| Hint {
            keys: interface.keys.all(SOLO.action(throw)),
            label: words::throw_name(throw),
        };
        let of_friend = |&side: &Side| Hint {
            keys: FRIENDS[side.seat()].summary(&interface.keys),
            label: words::side_label(game, side),
        };
        let start = Hint::fixed("Enter", text!(hint.start));
        match (game.question(), self.keysets) {
            (Some(_), _) if self.first_seat > 0 => Vec::new(),
            (Some(Question::Rounds), _) => vec![start],
            (Some(Question::Pace), _) => vec![Hint::fixed("↑↓", text!(hint.choose)), start],
            (None, [_]) => Throw::VARIANTS.iter().map(of_throw).collect(),
            (None, _) => Side::VARIANTS.iter().map(of_friend).collect(),
        }
    }

    fn draw(&self, game: &Match, painter: &mut Painter, area: Rect) {
        match game.question() {
            Some(question) => self.opening.draw(question, game, painter, area),
            None => self.view.draw(game, &self.choosing, painter, area),
        }
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        // Enter skips the chant.
        key == Key::Enter || self.throw_of(key, interface).is_some()
    }

    fn results(&mut self, game: &Match) -> Box<dyn ResultsView> {
        Box::new(Results::new(game))
    }
}

impl MukjjippaFrontend {
    /// There is neither a beat nor another person to wait for.
    fn throws_at_once(&self) -> bool {
        self.keysets.len() == 1 && self.choosing.beat.is_none()
    }

    fn throw_of(&self, key: Key, interface: &Interface) -> Option<(Seat, Throw)> {
        let mut keysets = (self.first_seat..).zip(self.keysets);
        keysets.find_map(|(seat, keyset)| Some((seat, keyset.throw(key, &interface.keys)?)))
    }

    /// None for a key that types nothing. Hangul counts as text here, so a stray ㅇ is an error,
    /// not the d key.
    fn throw(&mut self, stroke: Stroke, interface: &Interface) -> Option<Result<Command, Message>> {
        if self.view.is_revealing() {
            self.view.skip();
            return None;
        }
        let throw = match (stroke.text, SOLO.throw(stroke.key, &interface.keys)) {
            (Some(text), _) if is_hangul(text) => words::read_throw(text.encode_utf8(&mut [0; 4])),
            (_, Some(throw)) => Ok(throw),
            // Space skips the chant, and may come a moment late.
            (None | Some(' '), None) => return None,
            (Some(_), None) => Err(msg!(mukjjippa.bad_throw)),
        };
        Some(throw.map(Command::Throw))
    }

    /// A throw key skips nothing here, since the other person may be watching.
    fn choose(&mut self, game: &Match, key: Key, interface: &Interface) {
        match self.throw_of(key, interface) {
            Some(_) if self.view.is_revealing() || game.is_over() => {}
            Some((seat, throw)) => self.choosing.choose(seat, throw),
            None => self.view.skip(),
        }
    }
}
