//! What the practice table asks and remarks on between the moves.

use super::coach::review::Review;
use super::practice::{self, BetAdvice};
use super::rules::{Command, Table};
use crate::goals::Answer;
use crate::input::Key;
use crate::text::Message;
use crate::ui::widgets::stepper::NumberField;

#[derive(Default)]
pub struct Tutor {
    pub field: NumberField,
    /// On the last count or bet, and whether it is praise.
    pub remark: Option<(Message, bool)>,
    /// Of the moves and counts since the player sat down.
    pub right: usize,
    pub asked: usize,
    /// The last round after which the count was given.
    counted: u32,
    answers: Vec<Answer>,
}

impl Tutor {
    pub fn is_asking(&self, table: &Table) -> bool {
        self.counted != table.round && practice::asks_for_count(table)
    }

    pub fn press(&mut self, table: &Table, key: Key) {
        if let Some(given) = self.field.press(key) {
            let (answer, remark) = practice::mark_count(table, given);
            self.counted = table.round;
            self.remark = Some((remark, answer.is_right));
            self.answers.push(answer);
        }
    }

    /// Hears of a command before the table does.
    pub fn foresee(&mut self, table: &Table, review: &Review, command: &Command) {
        if let &Command::Bet(bet) = command {
            let advice = review.chart().and_then(|chart| BetAdvice::at(table, chart));
            let objection = advice
                .filter(|_| !table.shows_count())
                .and_then(|advice| advice.objection(bet));
            self.remark = objection.map(|objection| (objection, false));
        }
    }

    pub fn take_answers(&mut self, review: &mut Review) -> Vec<Answer> {
        let mut answers = review.take_answers();
        answers.append(&mut self.answers);
        self.right += answers.iter().filter(|answer| answer.is_right).count();
        self.asked += answers.len();
        answers
    }
}
