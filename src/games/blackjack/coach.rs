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
use super::rules::{BEST_TOTAL, CardCounts, Move, TEN};
use crate::text::{Message, msg};

/// A move that gains no less than this below the best is one that a player may well make.
const TEMPTING: f64 = 0.15;

pub fn percent(chance: f64) -> i64 {
    (chance * 100.0).round() as i64
}

/// What speaks for a move, in everyday words: why not the next best, where that is tempting.
pub fn reason(question: &Question, odds: &Odds, chosen: Move) -> Message {
    let others = odds.gains.iter().filter(|&&(other, _)| other != chosen);
    let next_best = others.max_by(|one, other| one.1.total_cmp(&other.1));
    let is_tempting = |&&(_, gain): &&(Move, f64)| Some(gain + TEMPTING) > odds.gain(chosen);
    let rival = next_best
        .filter(is_tempting)
        .filter(|_| matches!(chosen, Move::Hit | Move::Stand));
    rival
        .and_then(|&(rival, _)| objection(rival, chosen))
        .unwrap_or_else(|| merit(question, odds, chosen))
}

fn merit(question: &Question, odds: &Odds, chosen: Move) -> Message {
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
pub fn insurance_gain(unseen: &CardCounts) -> f64 {
    (3.0 * unseen.chance_of(TEN) - 1.0) / 2.0
}

pub fn insurance_advice(unseen: &CardCounts) -> Message {
    // Rounded away from a third, so that it is seen to be on the side that it is.
    let (thousandths, cards) = (
        1000 * u32::from(unseen.of(TEN)),
        u32::from(unseen.cards().max(1)),
    );
    let shown = |thousandths: u32| f64::from(thousandths) / 10.0;
    if insurance_gain(unseen) > 0.0 {
        msg!(coach.insure, tens = shown(thousandths.div_ceil(cards)))
    } else {
        msg!(coach.do_not_insure, tens = shown(thousandths / cards))
    }
}

#[cfg(test)]
mod tests;
