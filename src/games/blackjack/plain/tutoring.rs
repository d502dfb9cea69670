//! The practice table in plain mode.

use strum::VariantArray;

use super::Sitting;
use super::answers::{answer, read_number};
use crate::engine::Events;
use crate::games::blackjack::coach::chart::Chart;
use crate::games::blackjack::coach::review::Decision;
use crate::games::blackjack::practice::{self, BetAdvice, Rule};
use crate::games::blackjack::rules::{Coaching, Event, Phase, Table, Terms};
use crate::games::blackjack::words::house_edge;
use crate::text::{Message, msg};

impl Sitting<'_> {
    pub(super) fn ask_rules(&mut self, mut terms: Terms) -> Result<Events<Table>, Message> {
        loop {
            for (number, rule) in (1..).zip(Rule::VARIANTS) {
                self.console.say(&msg!(
                    practice.rule,
                    number = number,
                    name = rule.words().0,
                    value = rule.value(&terms)
                ))?;
            }
            self.console.say(&house_edge(
                Chart::of(&terms.house).house_edge(&terms.house),
            ))?;
            let chosen = self.console.ask(&msg!(practice.ask_rule), |line| {
                let rule =
                    || Rule::VARIANTS.get(answer(line).parse::<usize>().ok()?.checked_sub(1)?);
                match answer(line).as_str() {
                    "" => Ok(None),
                    _ => rule().map(Some).ok_or(msg!(practice.bad_rule)),
                }
            })?;
            let Some(rule) = chosen else { break };
            self.console.configure(rule.turn(&mut terms, 1));
            self.console.say(&rule.words().1.into())?;
            self.console.line("")?;
        }
        self.give(practice::opening(terms, self.language).ok_or(msg!(error.not_now))?)
    }

    /// Returns the advice, if it is to wait until the bet has been made.
    pub(super) fn tutor_before_bet(&mut self) -> Result<Option<BetAdvice>, Message> {
        let table = self.run.rules();
        if practice::asks_for_count(table) {
            let given = self.console.ask(&msg!(practice.ask_count), read_number)?;
            let (answer, remark) = practice::mark_count(table, given);
            self.console.learn(vec![answer]);
            self.console.say(&remark)?;
        }
        match self
            .review
            .chart()
            .and_then(|chart| BetAdvice::at(table, chart))
        {
            Some(advice) if table.shows_count() => {
                self.console.say(&advice.message()).map(|()| None)
            }
            advice => Ok(advice),
        }
    }

    pub(super) fn tutor_before_move(&mut self) -> Result<(), Message> {
        let table = self.table();
        let is_choosing = matches!(table.phase, Phase::Playing(_) | Phase::Insuring(_));
        if is_choosing
            && table
                .practice()
                .is_some_and(|practice| practice.coach == Coaching::Always)
        {
            self.review.is_unaided = false;
            self.print_advice()?;
        }
        Ok(())
    }

    pub(super) fn tutor_after(&mut self, events: &[Event]) -> Result<(), Message> {
        let has_chosen = matches!(events.first(), Some(Event::Moved(..) | Event::Insured(..)));
        let last = self.review.ledgers[0]
            .decisions
            .last()
            .filter(|_| has_chosen && practice::corrects(self.table()));
        let correction = last
            .and_then(Decision::judge)
            .and_then(|judgement| judgement.correction());
        correction.map_or(Ok(()), |correction| self.console.say(&correction))
    }
}
