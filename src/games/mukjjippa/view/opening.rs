//! What is asked before a match: how many rounds, or at what pace.

use ratatui::layout::{Layout, Rect};
use strum::VariantArray;

use super::choices::draw_friend;
use super::figures::draw_face;
use crate::games::mukjjippa::rules::{Command, Match, Pace, Question, Side};
use crate::games::mukjjippa::words;
use crate::input::Key;
use crate::play::Input;
use crate::text::{Message, Text, text};
use crate::ui::face::Mood;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::menu::Menu;

const WIDTH: u16 = 72;

#[derive(Default)]
pub struct Opening {
    rounds: TextField,
    paces: Menu,
}

impl Opening {
    pub fn answer(
        &mut self,
        question: Question,
        input: &Input,
    ) -> Option<Result<Command, Message>> {
        match (question, input) {
            (Question::Rounds, Input::Stroke(stroke)) => {
                return Some(words::read_rounds(&self.rounds.stroke(*stroke)?));
            }
            (Question::Rounds, Input::Paste(text)) => self.rounds.insert(text),
            (Question::Pace, Input::Stroke(stroke)) if stroke.is_press() => match stroke.key {
                Key::Enter => return Some(Ok(Command::Pace(self.pace()))),
                key => self.paces.steer(key, Pace::VARIANTS.len()),
            },
            _ => {}
        }
        None
    }

    pub fn refuse(&mut self, reason: Message) {
        self.rounds.clear();
        self.rounds.problem = Some(reason);
    }

    pub fn draw(&self, question: Question, game: &Match, painter: &mut Painter, area: Rect) {
        match question {
            Question::Rounds => self.draw_rounds(game, painter, area),
            Question::Pace => self.draw_paces(game, painter, area),
        }
    }

    fn pace(&self) -> Pace {
        Pace::VARIANTS[self.paces.selected(Pace::VARIANTS.len())]
    }

    fn draw_rounds(&self, game: &Match, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let heights = [5 * (1 + area.height / 40), 1, 2, 5, 1, 5, 1];
        let [face, _, name, rules, prompt, field, answers] =
            Layout::vertical(heights).areas(centered(area, WIDTH, heights.iter().sum()));
        if let Some(level) = game.opponent {
            draw_face(painter, face, level, Mood::Calm);
        }
        let opponent = painter.get(words::side_label(game, Side::Opponent));
        painter.center(name, bold(opponent, theme.cool));
        painter.centered_paragraph(rules, painter.get(text!(mukjjippa.rules)), theme.dim);
        let question = painter.get(text!(mukjjippa.ask_rounds)).trim_end();
        painter.center(prompt, bold(question, theme.text));
        self.rounds
            .draw_answers(painter, answers, &["3", "5", "9", "15"]);
        let example = painter.get(text!(mukjjippa.rounds_example));
        self.rounds.draw(painter, field, 20, example);
    }

    fn draw_paces(&self, game: &Match, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let heights = [5, 4, 1, 2, 3, 2];
        let [rules, keys, _, prompt, menu, about] =
            Layout::vertical(heights).areas(centered(area, WIDTH + 6, heights.iter().sum()));
        painter.centered_paragraph(rules, painter.get(text!(mukjjippa.rules)), theme.dim);
        if !painter.interface.company.is_here(Side::Player.seat()) {
            return;
        }
        let shares_keyboard = painter.interface.company.shares_keyboard();
        for &side in Side::VARIANTS.iter().filter(|_| shares_keyboard) {
            let advice = plain(painter.get(text!(mukjjippa.cover_keys)), theme.dim);
            draw_friend(game, side, advice, painter, keys);
        }
        painter.center(
            prompt,
            bold(painter.get(text!(mukjjippa.ask_pace)), theme.text),
        );
        let item = |&pace: &Pace| (painter.get(pace_words(pace).0).to_owned(), String::new());
        let items: Vec<_> = Pace::VARIANTS.iter().map(item).collect();
        self.paces
            .draw(painter, centered(menu, 28, menu.height), &items);
        painter.centered_paragraph(about, painter.get(pace_words(self.pace()).1), theme.dim);
    }
}

/// Its name, and what it means.
fn pace_words(pace: Pace) -> (Text, Text) {
    match pace {
        Pace::Free => (text!(mukjjippa.free), text!(mukjjippa.about_free)),
        Pace::Beat => (text!(mukjjippa.beat), text!(mukjjippa.about_beat)),
    }
}
