//! What is known of the best play: the exact odds, the basic chart, the count, and a sitting's review.

pub mod chart;
mod dealer;
pub mod odds;
pub mod review;

use self::odds::{Odds, Question};
use super::actions::move_action;
use super::rules::{ACE, Move, TEN, Tally};
use crate::text::{Message, msg};

pub fn percent(chance: f64) -> i64 {
    (chance * 100.0).round() as i64
}

pub fn move_name(chosen: Move) -> &'static str {
    move_action(chosen).label
}

/// Why the best move is best, in everyday words.
pub fn reason(question: &Question, odds: &Odds) -> Message {
    let count = question.hand.count();
    let sentence = match odds.best() {
        (Move::Hit, _) if odds.bust == 0.0 => "coach.hit_free",
        (Move::Hit, _) => "coach.hit_anyway",
        (Move::Stand, _) if count.total() < 17 => "coach.stand_and_wait",
        (Move::Stand, _) if count.is_soft() => "coach.stand_soft",
        (Move::Stand, _) => "coach.stand_strong",
        (Move::Double, _) => "coach.double",
        (Move::Split, gain) if gain > 0.0 => "coach.split_to_win",
        (Move::Split, _) => "coach.split_to_save",
        (Move::Surrender, _) => "coach.surrender",
    };
    msg!(sentence, total = count.total(), bust = percent(odds.bust), dealer = percent(odds.dealer_busts()))
}

pub fn chance_of_ten(unseen: &Tally) -> f64 {
    f64::from(unseen.of(TEN)) / f64::from(unseen.cards().max(1))
}

/// Per unit of the main bet: insurance stakes half of it and pays two to one.
pub fn insurance_gain(unseen: &Tally) -> f64 {
    (3.0 * chance_of_ten(unseen) - 1.0) / 2.0
}

pub fn insurance_advice(unseen: &Tally) -> Message {
    msg!(
        if insurance_gain(unseen) > 0.0 { "coach.insure" } else { "coach.do_not_insure" },
        tens = percent(chance_of_ten(unseen))
    )
}

/// The Hi-Lo running count and true count. A full shoe counts zero, so what is left tells what has gone.
pub fn hi_lo(unseen: &Tally) -> Message {
    let sum = |values: &[u8]| values.iter().map(|&points| i32::from(unseen.of(points))).sum::<i32>();
    let running = sum(&[TEN, ACE]) - sum(&[2, 3, 4, 5, 6]);
    let per_deck = f64::from(running) * 52.0 / f64::from(unseen.cards().max(1));
    msg!("coach.count", running = format!("{running:+}"), exact = format!("{per_deck:+.1}"))
}

#[cfg(test)]
mod tests;
