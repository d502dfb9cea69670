//! One player's sitting, and what their choices cost.

use super::decision::{Decision, Grade, Judgement, chips};
use crate::text::{Message, msg, signed};

const MISTAKES_SHOWN: usize = 3;

#[derive(Default)]
pub struct Ledger {
    /// At the start, and after each round.
    pub chips: Vec<i64>,
    /// Hands won, pushed and lost.
    pub hands: [u32; 3],
    pub decisions: Vec<Decision>,
    pub(super) wagered: i64,
}

pub struct Report {
    /// How many choices were not mistakes, and how many there were.
    pub accuracy: (usize, usize),
    pub lines: Vec<Message>,
    /// How often this shoe would have paid for leaving the chart.
    pub departures: Option<Message>,
    /// The costliest first.
    pub mistakes: Vec<Judgement>,
}

impl Ledger {
    /// None until all the odds are in. The result is split into the house's edge, mistakes,
    /// departures, luck, and whatever was on the table when the run was ended, which `final_chips`
    /// no longer counts.
    pub fn report(&self, house_edge: f64, final_chips: i64) -> Option<Report> {
        let judged: Option<Vec<Judgement>> = self.decisions.iter().map(Decision::judge).collect();
        let (mut mistakes, sound): (Vec<_>, Vec<_>) = judged?
            .into_iter()
            .partition(|judgement| judgement.grade == Grade::Wrong);
        let sum = |judged: &[Judgement]| {
            judged
                .iter()
                .map(|judgement| judgement.chips)
                .sum::<f64>()
                .round() as i64
        };
        let (best, all) = (sound.len(), self.decisions.len());
        let result = final_chips - self.chips[0];
        let edge = -(house_edge * self.wagered as f64).round() as i64;
        let (lost, departed) = (sum(&mistakes), sum(&sound));
        let forfeit = final_chips - self.chips.last()?;
        let luck = result - edge - lost - departed - forfeit;
        let lines = [
            (100 * best)
                .checked_div(all)
                .map(|percent| msg!(review.best_moves, best = best, all = all, percent = percent)),
            Some(msg!(review.result, chips = signed(result))),
            Some(msg!(review.edge, chips = signed(edge))),
            Some(msg!(review.mistakes, chips = signed(lost))),
            (departed != 0).then(|| msg!(review.departures, chips = signed(departed))),
            Some(msg!(review.luck, chips = signed(luck))),
            (forfeit != 0).then(|| msg!(review.forfeit, chips = signed(forfeit))),
        ];
        mistakes.sort_by(|one, other| one.chips.total_cmp(&other.chips));
        mistakes.truncate(MISTAKES_SHOWN);
        Some(Report {
            accuracy: (best, all),
            lines: lines.into_iter().flatten().collect(),
            departures: departures(&sound),
            mistakes,
        })
    }
}

fn departures(sound: &[Judgement]) -> Option<Message> {
    let passed_over = sound
        .iter()
        .filter(|judgement| judgement.grade == Grade::PassedOver);
    let gains: Vec<f64> = passed_over.map(|judgement| judgement.best_chips).collect();
    (!gains.is_empty()).then(|| {
        msg!(
            review.chances,
            times = gains.len(),
            chips = chips(gains.iter().sum())
        )
    })
}
