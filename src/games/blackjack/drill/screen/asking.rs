//! One question on screen: its cards come, it is answered, and its mark is shown.

use std::ops::ControlFlow;

use crate::engine::TICKS_PER_SECOND;
use crate::games::blackjack::actions::{insurance_hints, move_hints, move_of, yes_or_no};
use crate::games::blackjack::drill::problem::{Grade, Problem, Reply};
use crate::games::blackjack::drill::study::Study;
use crate::games::blackjack::rules::{Card, House};
use crate::input::Key;
use crate::play::{Outbox, Pending};
use crate::text::text;
use crate::ui::interface::Interface;
use crate::ui::sound::Cue;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::stepper::NumberField;

/// A finished round stays on the felt for as long as so many cards would take.
const BEATS_AFTER_A_ROUND: usize = 2;

pub struct Asking {
    pub problem: Problem,
    pub stage: Stage,
    pub field: NumberField,
    /// While its cards came.
    ticks: u32,
}

pub enum Stage {
    /// So many of a deck's cards have been turned, or so many beats of dealing have passed. At
    /// zero it waits for a key.
    Showing(usize),
    Open,
    Marking(Pending<Grade>),
    Marked(Grade),
}

impl Asking {
    pub fn new(problem: Problem) -> Self {
        let stage = match problem {
            Problem::Deck(_) | Problem::Rounds { .. } => Stage::Showing(0),
            _ => Stage::Open,
        };
        Self {
            problem,
            stage,
            field: NumberField::default(),
            ticks: 0,
        }
    }

    /// The time on the clock, if there is one.
    pub fn seconds(&self) -> Option<f32> {
        matches!(self.problem, Problem::Deck(_))
            .then(|| self.ticks as f32 / TICKS_PER_SECOND as f32)
    }

    /// The cards of the round that is being dealt. None once all rounds have been cleared away.
    pub fn on_the_felt(&self) -> Option<&[(usize, Card)]> {
        let (Problem::Rounds { rounds, .. }, &Stage::Showing(mut beats)) =
            (&self.problem, &self.stage)
        else {
            return None;
        };
        for round in rounds {
            match beats.checked_sub(round.len() + BEATS_AFTER_A_ROUND) {
                Some(later) => beats = later,
                None => return Some(&round[..beats.min(round.len())]),
            }
        }
        None
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.stage, Stage::Showing(1..) | Stage::Marking(_))
    }

    pub fn tick(&mut self, outbox: &mut Outbox) {
        let Stage::Showing(beats @ 1..) = self.stage else {
            return;
        };
        self.ticks += 1;
        let Problem::Rounds { pace, .. } = self.problem else {
            return;
        };
        if self
            .ticks
            .is_multiple_of((pace.seconds_a_card() * TICKS_PER_SECOND as f32) as u32)
        {
            let before = self.on_the_felt().map(<[_]>::len);
            self.stage = Stage::Showing(beats + 1);
            match self.on_the_felt().map(<[_]>::len) {
                None => self.stage = Stage::Open,
                now if now > before => outbox.sounds.push(Cue::Card.into()),
                _ => {}
            }
        }
    }

    /// Breaks when it is time for the next question.
    pub fn press(
        &mut self,
        key: Key,
        house: House,
        interface: &Interface,
        outbox: &mut Outbox,
    ) -> ControlFlow<()> {
        let goes_on = matches!(key, Key::Enter | Key::Char(' '));
        match (&self.stage, &self.problem) {
            (Stage::Marked(_), _) if goes_on => return ControlFlow::Break(()),
            (&Stage::Showing(turned), Problem::Deck(cards)) if goes_on => {
                outbox.sounds.push(Cue::Card.into());
                self.stage = if turned < cards.len() {
                    Stage::Showing(turned + 1)
                } else {
                    Stage::Open
                };
            }
            (Stage::Showing(0), _) if goes_on => {
                outbox.sounds.push(Cue::Card.into());
                self.stage = Stage::Showing(1);
            }
            (Stage::Open, _) => {
                if let Some(reply) = self.reply(key, interface) {
                    self.stage = self.marking(reply, house, outbox);
                }
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn reply(&mut self, key: Key, interface: &Interface) -> Option<Reply> {
        match (&self.problem, self.problem.deal()) {
            (Problem::Insurance(..), _) => yes_or_no(key, interface).map(Reply::Insure),
            (_, Some(deal)) => move_of(key, interface)
                .filter(|chosen| deal.question.moves.contains(chosen))
                .map(Reply::Move),
            (Problem::Value(_), _) => value_of(key).map(Reply::Number),
            _ => self.field.press(key).map(Reply::Number),
        }
    }

    fn marking(&self, reply: Reply, house: House, outbox: &mut Outbox) -> Stage {
        let problem = self.problem.clone();
        let (mark, job) = Pending::new(move || problem.mark(reply, &house));
        // Only a hand needs the solver, and a quick player's next key must find the next card.
        match self.problem.deal() {
            Some(_) => outbox.jobs.push(job),
            None => job(),
        }
        Stage::Marking(mark)
    }

    /// Breaks if there is nothing to read in it.
    pub fn take_mark(&mut self, study: &mut Study, outbox: &mut Outbox) -> ControlFlow<()> {
        let Stage::Marking(pending) = &self.stage else {
            return ControlFlow::Continue(());
        };
        let Some(mark) = pending.get().cloned() else {
            return ControlFlow::Continue(());
        };
        outbox
            .answers
            .push(study.record(&self.problem, &mark, self.seconds()));
        if mark.is_right && matches!(self.problem, Problem::Value(_)) {
            return ControlFlow::Break(());
        }
        outbox
            .sounds
            .push(if mark.is_right { Cue::Gain } else { Cue::Loss }.into());
        self.stage = Stage::Marked(mark);
        ControlFlow::Continue(())
    }

    pub fn hints(&self, interface: &Interface) -> Vec<Hint> {
        match (&self.stage, &self.problem, self.problem.deal()) {
            (Stage::Marked(_) | Stage::Marking(_), ..) => {
                vec![Hint::fixed("Space", text!(hint.next))]
            }
            (Stage::Showing(_), Problem::Deck(_), _) => {
                vec![Hint::fixed("Space", text!(hint.next_card))]
            }
            (Stage::Showing(0), ..) => vec![Hint::fixed("Space", text!(hint.start))],
            (Stage::Showing(_), ..) => Vec::new(),
            (_, Problem::Insurance(..), _) => insurance_hints(interface),
            (_, _, Some(deal)) => move_hints(&deal.question.moves, interface),
            (_, Problem::Value(_), _) => vec![
                Hint::fixed("←", text!(hint.minus_one)),
                Hint::fixed("↓", text!(hint.zero)),
                Hint::fixed("→", text!(hint.plus_one)),
            ],
            _ => NumberField::hints(),
        }
    }
}

fn value_of(key: Key) -> Option<i32> {
    match key {
        Key::Char('-') => Some(-1),
        Key::Char('0') => Some(0),
        Key::Char('+' | '=' | '1') => Some(1),
        _ => key.menu_step().map(|(across, _)| across as i32),
    }
}
