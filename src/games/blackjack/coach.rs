//! What is known of the best play: the exact odds, the basic chart, the count, and a sitting's
//! review.

pub mod advice;
pub mod chart;
pub mod count;
mod dealer;
pub mod deviations;
pub mod odds;
pub mod review;
mod solver;
mod split;

use self::odds::{Odds, Question};
use super::rules::{BEST_TOTAL, Move, TEN, Tally};
use crate::text::{Message, msg};

pub fn percent(chance: f64) -> i64 {
    (chance * 100.0).round() as i64
}

/// What speaks for a move, in everyday words.
pub fn reason(question: &Question, odds: &Odds, chosen: Move) -> Message {
    let count = question.hand.count();
    let total = count.total();
    let dealer = percent(odds.dealer_busts());
    let gains = |chosen: Move| odds.gain(chosen).is_some_and(|gain| gain > 0.0);
    match chosen {
        Move::Hit if count.is_soft() => msg!(coach.hit_soft),
        Move::Hit if count.hard <= 11 => msg!(coach.hit_free),
        Move::Hit => msg!(coach.hit_anyway, dealer = dealer),
        Move::Stand if total == BEST_TOTAL => msg!(coach.stand_on_21),
        Move::Stand if total < 17 => msg!(
            coach.stand_and_wait,
            dealer = dealer,
            bust = percent(odds.bust)
        ),
        Move::Stand if count.is_soft() => msg!(coach.stand_soft, total = total),
        Move::Stand => msg!(coach.stand_strong, total = total, bust = percent(odds.bust)),
        Move::Double if count.is_soft() => msg!(coach.double_soft, dealer = dealer),
        Move::Double => msg!(coach.double),
        Move::Split if gains(Move::Split) => msg!(coach.split_to_win),
        Move::Split => msg!(coach.split_to_save),
        Move::Surrender => msg!(coach.surrender),
    }
}

/// What is wrong with a move, where the reason for the right one would not say.
fn objection(chosen: Move, due: Move) -> Option<Message> {
    match (chosen, due) {
        (Move::Split, _) => Some(msg!(coach.do_not_split)),
        (Move::Surrender, Move::Hit | Move::Stand) => Some(msg!(coach.do_not_surrender)),
        (Move::Double, Move::Hit) => Some(msg!(coach.do_not_double)),
        _ => None,
    }
}

/// Per unit of the main bet: insurance stakes half of it and pays two to one.
pub fn insurance_gain(unseen: &Tally) -> f64 {
    (3.0 * unseen.chance_of(TEN) - 1.0) / 2.0
}

pub fn insurance_advice(unseen: &Tally) -> Message {
    let tens = percent(unseen.chance_of(TEN));
    if insurance_gain(unseen) > 0.0 {
        msg!(coach.insure, tens = tens)
    } else {
        msg!(coach.do_not_insure, tens = tens)
    }
}

#[cfg(test)]
mod tests;
