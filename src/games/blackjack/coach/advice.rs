//! What the chart, the count and the very cards in the shoe each say of a hand.

use super::chart::Chart;
use super::count::HiLo;
use super::odds::{Odds, Question};
use super::{deviations, merit, objection, percent, reason};
use crate::games::blackjack::rules::{CardCounts, House, Move, TEN};
use crate::games::blackjack::words::move_name;
use crate::text::{Message, msg};

pub struct Advice {
    pub odds: Odds,
    pub by_chart: Move,
    pub by_count: Move,
    /// What speaks for the chart's move.
    reason: Message,
    /// The same, apart from any other move.
    merit: Message,
    /// Why another move is better here, if one is.
    pub departure: Option<Message>,
}

impl Advice {
    /// Too slow for a frame.
    pub fn on(question: &Question, house: &House) -> Self {
        let chart = Chart::of(house);
        let odds = question.odds();
        let by_chart = chart.answer(question);
        let true_count = HiLo::of(&question.unseen).true_count();
        let is_legal = |chosen: Move| question.moves.contains(&chosen);
        let first_choice = chart.play(question.place()).first;
        let in_context = |reason: Message| match first_choice {
            _ if first_choice == by_chart || question.hand.len() == 2 => reason,
            Move::Surrender => msg!(coach.too_late_to_surrender, reason = reason),
            _ => msg!(coach.too_late_to_double, reason = reason),
        };
        Self {
            by_chart,
            by_count: deviations::choose(chart, &question.hand, question.up, true_count, is_legal),
            reason: in_context(reason(question, &odds, by_chart)),
            merit: in_context(merit(question, &odds, by_chart)),
            departure: departure(question, &odds, by_chart, house),
            odds,
        }
    }

    /// What speaks for the chart's move over the one that was chosen.
    pub fn reason_over(&self, chosen: Move) -> Message {
        if chosen == self.by_chart {
            return self.reason.clone();
        }
        objection(chosen, self.by_chart).unwrap_or_else(|| self.merit.clone())
    }

    /// Why the best move is best.
    pub fn explanation(&self) -> &Message {
        self.departure.as_ref().unwrap_or(&self.reason)
    }
}

fn departure(question: &Question, odds: &Odds, by_chart: Move, house: &House) -> Option<Message> {
    let (best, best_gain) = Some(odds.best()).filter(|&(best, _)| best != by_chart)?;
    let gain = format!("{:.3}", (best_gain - odds.gain(by_chart)?).max(0.001));
    let mut own_cards = question
        .hand
        .iter()
        .map(|card| card.points())
        .chain([question.up]);
    let from_full_shoe = Question {
        unseen: own_cards.try_fold(CardCounts::full(house.decks.get()), CardCounts::without)?,
        ..question.clone()
    };
    let (chart, name) = (move_name(by_chart), move_name(best));
    Some(if from_full_shoe.odds().best().0 == best {
        msg!(
            coach.departs_by_hand,
            chart = chart,
            best = name,
            gain = gain
        )
    } else {
        let tens = percent(question.unseen.chance_of(TEN));
        msg!(
            coach.departs_by_shoe,
            chart = chart,
            best = name,
            gain = gain,
            tens = tens
        )
    })
}
