//! Mukjjippa in play: keys become commands, and events become what is shown.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::actions::{SCOPE, throw_action};
use super::rules::{Command, Exchange, Match, Side, Throw};
use super::view::{View, results};
use super::words;
use crate::engine::{Rules, Seated, Timed};
use crate::input::{Key, Stroke, is_hangul};
use crate::session::{Frontend, Input, Status};
use crate::text::{Message, msg, text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Sound;
use crate::ui::widgets::footer::Hint;

pub struct MukjjippaFrontend {
    view: View,
    first_round_listed: usize,
}

impl Frontend<Match> for MukjjippaFrontend {
    fn open(_game: &Match) -> Self {
        Self {
            view: View::default(),
            first_round_listed: 0,
        }
    }

    fn input(
        &mut self,
        game: &Match,
        input: &Input,
        interface: &Interface,
    ) -> Option<Seated<Command>> {
        let command = match input {
            Input::Stroke(stroke) if game.length.is_none() => {
                words::read_rounds(&self.view.field.stroke(*stroke)?)
            }
            Input::Paste(text) if game.length.is_none() => {
                self.view.field.insert(text);
                return None;
            }
            Input::Stroke(stroke) if stroke.is_press() && self.view.is_revealing() => {
                self.view.skip();
                return None;
            }
            // Space skips the chant, and may come a moment late.
            Input::Stroke(stroke)
                if stroke.is_press()
                    && (stroke.key != Key::Char(' ')
                        || interface.keys.action(&SCOPE, stroke.key).is_some()) =>
            {
                read_key(*stroke, interface)?.map(Command::Throw)
            }
            _ => return None,
        };
        self.view.problem = None;
        let command = command.map_err(|problem| self.refused(problem)).ok()?;
        Some(Seated {
            seat: Side::Player.seat(),
            command,
        })
    }

    fn observe(&mut self, game: &Match, exchanges: &[Timed<Exchange>]) {
        self.view.problem = None;

        if let Some(last) = exchanges.last() {
            self.view.start_reveal(last.event.verdict(), game.is_over());
        }
    }

    fn refused(&mut self, reason: Message) {
        self.view.field.clear();
        self.view.field.problem = Some(reason.clone());
        self.view.problem = Some(reason);
    }

    fn animate(&mut self, interface: &Interface) {
        self.view.advance(interface.speed.rate());
    }

    fn settle(&mut self) {
        while self.view.is_revealing() {
            self.view.skip();
        }
        self.view.sounds.take();
    }

    fn sounds(&mut self) -> Vec<Sound> {
        self.view.sounds.take()
    }

    fn status(&self, game: &Match) -> Status {
        let typing = game.length.is_none();
        Status {
            animating: self.view.is_revealing(),
            typing,
            reads_hangul: true,
            guards_quit: !typing,
            ..Status::default()
        }
    }

    fn hints(&self, game: &Match, interface: &Interface) -> Vec<Hint> {
        if game.length.is_none() {
            return vec![Hint::fixed("Enter", text!(hint.start))];
        }
        let hint = |&throw: &Throw| Hint {
            keys: interface.keys.all(throw_action(throw)),
            label: words::throw_name(throw),
        };
        Throw::VARIANTS.iter().map(hint).collect()
    }

    fn draw(&self, game: &Match, painter: &mut Painter, area: Rect) {
        self.view.draw(game, painter, area);
    }

    fn plays_with(&self, key: Key, interface: &Interface) -> bool {
        // Enter skips the chant.
        key == Key::Enter || interface.keys.action(&SCOPE, key).is_some()
    }

    fn browse(&mut self, game: &Match, key: Key) {
        let step = match key {
            Key::Up | Key::PageUp => -1,
            Key::Down | Key::PageDown => 1,
            _ => 0,
        };
        let first = self
            .first_round_listed
            .saturating_add_signed(step * results::PAGE as isize);
        self.first_round_listed = first.min(game.rounds.len().saturating_sub(results::PAGE));
    }

    fn draw_results(&self, game: &Match, painter: &mut Painter, area: Rect) -> u16 {
        results::draw(game, self.first_round_listed, painter, area)
    }
}

/// None for a key that types nothing. Hangul counts as text here, so a stray ㅇ is an error, not
/// the d key.
fn read_key(stroke: Stroke, interface: &Interface) -> Option<Result<Throw, Message>> {
    if let Some(hangul) = stroke.text.filter(|&character| is_hangul(character)) {
        return Some(words::read_throw(hangul.encode_utf8(&mut [0; 4])));
    }
    let throw = Throw::VARIANTS
        .iter()
        .find(|&&throw| interface.keys.is(throw_action(throw), stroke.key));
    throw
        .map(|&throw| Ok(throw))
        .or(stroke.text.map(|_| Err(msg!(mukjjippa.bad_throw))))
}
