//! One player's sitting, and what their choices cost.

use super::Asked;
use crate::games::blackjack::rules::{Move, Stakes};
use crate::games::blackjack::words::move_name;
use crate::text::{Message, grouped, msg, signed};

const MISTAKES_SHOWN: usize = 3;

/// Moves closer than this are equally good.
const TIE: f64 = 1e-9;

#[derive(Default)]
pub struct Ledger {
    /// At the start, and after each round.
    pub chips: Vec<i64>,
    /// Hands won, pushed and lost.
    pub hands: [u32; 3],
    pub(super) wagered: i64,
    pub(super) decisions: Vec<Decision>,
}

pub(super) struct Decision {
    pub(super) round: u32,
    pub(super) bet: i64,
    pub(super) choice: Decided,
}

pub(super) enum Decided {
    Play(Box<Asked>, Move),
    Insurance { gain: f64, taken: bool },
}

pub struct Report {
    pub lines: Vec<Message>,
    /// The costliest first.
    pub mistakes: Vec<Message>,
}

impl Ledger {
    /// None until all the odds are in. The result is split into the house's edge, mistakes, luck,
    /// and whatever was on the table when the run was ended, which `final_chips` no longer counts.
    pub fn report(&self, stakes: &Stakes, final_chips: i64) -> Option<Report> {
        let mut judged: Vec<(f64, Message)> = self
            .decisions
            .iter()
            .map(Decision::judge)
            .collect::<Option<_>>()?;
        judged.retain(|(cost, _)| *cost > TIE);
        judged.sort_by(|one, other| other.0.total_cmp(&one.0));
        let best = self.decisions.len() - judged.len();
        let all = self.decisions.len();
        let result = final_chips - self.chips[0];
        let forfeit = final_chips - self.chips.last()?;
        let mistakes = -judged.iter().map(|(cost, _)| cost).sum::<f64>().round() as i64;
        let edge = -(house_edge(stakes) * self.wagered as f64).round() as i64;
        let mut lines = Vec::new();
        if let Some(percent) = (100 * best).checked_div(all) {
            lines.push(msg!(
                review.best_moves,
                best = best,
                all = all,
                percent = percent
            ));
        }
        lines.extend([
            msg!(review.result, chips = signed(result)),
            msg!(review.edge, chips = signed(edge)),
            msg!(review.mistakes, chips = signed(mistakes)),
            msg!(
                review.luck,
                chips = signed(result - edge - mistakes - forfeit)
            ),
        ]);
        if forfeit != 0 {
            lines.push(msg!(review.forfeit, chips = signed(forfeit)));
        }
        Some(Report {
            lines,
            mistakes: judged
                .into_iter()
                .take(MISTAKES_SHOWN)
                .map(|(_, message)| message)
                .collect(),
        })
    }
}

impl Decision {
    /// What it cost in expected chips, and how to say so.
    fn judge(&self) -> Option<(f64, Message)> {
        let (loss, what) = match &self.choice {
            Decided::Insurance { gain, taken: true } => (-gain, msg!(review.insured)),
            Decided::Insurance { gain, taken: false } => (*gain, msg!(review.not_insured)),
            Decided::Play(asked, chosen) => {
                let odds = asked.odds()?;
                let question = &asked.question;
                let (best, best_gain) = odds.best();
                let hand = question
                    .hand
                    .iter()
                    .map(|card| card.rank_name())
                    .collect::<Vec<_>>()
                    .join(",");
                let up = if question.up == 1 {
                    "A".to_owned()
                } else {
                    question.up.to_string()
                };
                let what = msg!(
                    review.r#move,
                    hand = hand,
                    up = up,
                    chosen = move_name(*chosen),
                    best = move_name(best)
                );
                (best_gain - odds.gain(*chosen)?, what)
            }
        };
        let cost = loss * self.bet as f64;
        let chips = if cost < 100.0 {
            format!("{cost:.1}")
        } else {
            grouped(cost.round() as i64)
        };
        Some((
            cost,
            msg!(
                review.mistake,
                round = self.round,
                what = what,
                chips = chips
            ),
        ))
    }
}

/// With best play from six decks: 0.33% at the Casino table and 0.62% at the High roller's.
fn house_edge(stakes: &Stakes) -> f64 {
    0.0033
        + if stakes.house.dealer_hits_soft_17 {
            0.0021
        } else {
            0.0
        }
        + if stakes.house.surrender { 0.0 } else { 0.0008 }
}
