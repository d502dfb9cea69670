//! What is known of the best play: the exact odds, the basic chart, the count, and a sitting's
//! review.

pub mod chart;
mod dealer;
pub mod odds;
pub mod review;
mod solver;
mod split;

use self::odds::{Odds, Question};
use super::rules::{ACE, Move, TEN, Tally};
use crate::text::{Message, msg};

pub fn percent(chance: f64) -> i64 {
    (chance * 100.0).round() as i64
}

/// Why the best move is best, in everyday words.
pub fn reason(question: &Question, odds: &Odds) -> Message {
    let count = question.hand.count();
    let total = count.total();
    match odds.best() {
        (Move::Hit, _) if odds.bust == 0.0 => msg!(coach.hit_free),
        (Move::Hit, _) => msg!(coach.hit_anyway, total = total),
        (Move::Stand, _) if total < 17 => {
            msg!(coach.stand_and_wait, dealer = percent(odds.dealer_busts()))
        }
        (Move::Stand, _) if count.is_soft() => msg!(coach.stand_soft, total = total),
        (Move::Stand, _) => msg!(coach.stand_strong, total = total, bust = percent(odds.bust)),
        (Move::Double, _) => msg!(coach.double),
        (Move::Split, gain) if gain > 0.0 => msg!(coach.split_to_win),
        (Move::Split, _) => msg!(coach.split_to_save),
        (Move::Surrender, _) => msg!(coach.surrender),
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

/// The Hi-Lo running count and true count. A full shoe counts zero, so what is left tells what has
/// gone.
pub fn hi_lo(unseen: &Tally) -> Message {
    let sum = |values: &[u8]| {
        values
            .iter()
            .map(|&points| i32::from(unseen.of(points)))
            .sum::<i32>()
    };
    let running = sum(&[TEN, ACE]) - sum(&[2, 3, 4, 5, 6]);
    let per_deck = f64::from(running) * 52.0 / f64::from(unseen.cards().max(1));
    msg!(
        coach.count,
        running = format!("{running:+}"),
        exact = format!("{per_deck:+.1}")
    )
}

#[cfg(test)]
mod tests;
