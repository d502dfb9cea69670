//! One choice that a player made, and how it is graded.

use super::Asked;
use crate::games::blackjack::coach::count::HiLo;
use crate::games::blackjack::coach::deviations::INSURANCE_INDEX;
use crate::games::blackjack::coach::{insurance_advice, insurance_gain};
use crate::games::blackjack::rules::{CardCounts, Move};
use crate::games::blackjack::subjects;
use crate::games::blackjack::words::{insurance_name, move_name, situation};
use crate::goals::Answer;
use crate::text::{Message, Text, grouped, msg};

/// Moves closer than this are equally good.
const TIE: f64 = 1e-9;

pub struct Decision {
    /// How many of the run's steps came before it.
    pub step: u32,
    pub round: u32,
    pub(super) bet: i64,
    pub(super) choice: Decided,
    /// It was made just now, with neither the coach nor the chart in view.
    pub(super) is_unaided: bool,
}

pub(super) enum Decided {
    Play(Box<Asked>, Move),
    Insurance { unseen: CardCounts, taken: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Right,
    /// The chart's move, where this shoe would have paid for another.
    PassedOver,
    /// Not the chart's move, but one that the shoe or the count called for.
    Departed,
    Wrong,
}

pub struct Judgement {
    round: u32,
    pub grade: Grade,
    /// What it gained over the chart's move, on average.
    pub chips: f64,
    /// What the best move would have.
    pub best_chips: f64,
    /// The hand, the choice, and what else was due.
    pub choice: Message,
    pub reason: Message,
}

/// What could be done, and what each way was worth for each chip bet.
struct Ways {
    situation: Message,
    chosen: (Text, f64),
    by_chart: (Text, f64),
    best: (Text, f64),
    follows_count: bool,
    /// For the chart's move over the one that was chosen, and for the best.
    reasons: [Message; 2],
}

impl Decision {
    /// None until its odds are in.
    pub fn judge(&self) -> Option<Judgement> {
        let Ways {
            situation,
            chosen,
            by_chart,
            best,
            follows_count,
            reasons: [for_chart, for_best],
        } = self.ways()?;
        let (gain, best_gain) = (chosen.1 - by_chart.1, best.1 - by_chart.1);
        let grade = match chosen.0 == by_chart.0 {
            true if best_gain > TIE => Grade::PassedOver,
            true => Grade::Right,
            false if gain > -TIE || follows_count => Grade::Departed,
            false => Grade::Wrong,
        };
        let made = msg!(review.choice, situation = situation, chosen = chosen.0);
        let (choice, reason) = match grade {
            Grade::Right => (made, for_chart),
            Grade::PassedOver => (
                msg!(review.passed_over, choice = made, best = best.0),
                for_best,
            ),
            Grade::Departed if best.0 == by_chart.0 => (
                msg!(review.departed, choice = made, chart = by_chart.0),
                msg!(review.by_count),
            ),
            Grade::Departed => (
                msg!(review.departed, choice = made, chart = by_chart.0),
                for_best,
            ),
            Grade::Wrong => (
                msg!(review.wrong, choice = made, chart = by_chart.0),
                for_chart,
            ),
        };
        let bet = self.bet as f64;
        Some(Judgement {
            round: self.round,
            grade,
            chips: gain * bet,
            best_chips: best_gain * bet,
            choice,
            reason,
        })
    }

    fn ways(&self) -> Option<Ways> {
        Some(match &self.choice {
            Decided::Play(asked, chosen) => {
                let advice = asked.advice()?;
                let way = |chosen: Move| Some((move_name(chosen), advice.odds.gain(chosen)?));
                Ways {
                    situation: situation(&asked.question.hand, asked.question.up),
                    chosen: way(*chosen)?,
                    by_chart: way(advice.by_chart)?,
                    best: way(advice.odds.best().0)?,
                    follows_count: *chosen == advice.by_count,
                    reasons: [advice.reason_over(*chosen), advice.explanation().clone()],
                }
            }
            Decided::Insurance { unseen, taken } => {
                let gain = insurance_gain(unseen);
                let way = |taken: bool| (insurance_name(taken), if taken { gain } else { 0.0 });
                Ways {
                    situation: msg!(review.ace_up),
                    chosen: way(*taken),
                    by_chart: way(false),
                    best: way(gain > 0.0),
                    follows_count: HiLo::of(unseen).true_count() >= INSURANCE_INDEX,
                    reasons: [(); 2].map(|()| insurance_advice(unseen)),
                }
            }
        })
    }

    /// None until its odds are in.
    pub(super) fn answer(&self) -> Option<Answer> {
        let grade = self.judge()?.grade;
        let item = match &self.choice {
            // A departure does not show whether the chart's cell is known.
            Decided::Play(asked, _) if grade != Grade::Departed => {
                Some(asked.question.place().to_string())
            }
            _ => None,
        };
        Some(Answer {
            subject: subjects::TABLE,
            item,
            is_right: grade != Grade::Wrong,
            seconds: None,
        })
    }
}

impl Judgement {
    /// What it cost, gained or passed over, in chips.
    pub fn amount(&self) -> String {
        match self.grade {
            Grade::Right => String::new(),
            Grade::PassedOver => format!("(+{})", chips(self.best_chips)),
            _ => format!(
                "{}{}",
                if self.chips < 0.0 { '-' } else { '+' },
                chips(self.chips)
            ),
        }
    }

    pub fn line(&self) -> Message {
        match self.grade {
            Grade::Right => msg!(review.decision, round = self.round, choice = &self.choice),
            _ => msg!(
                review.priced,
                round = self.round,
                choice = &self.choice,
                chips = self.amount()
            ),
        }
    }

    /// What the coach says after a mistake.
    pub fn correction(&self) -> Option<Message> {
        (self.grade == Grade::Wrong).then(|| {
            msg!(
                coach.correction,
                choice = &self.choice,
                reason = &self.reason,
                chips = chips(self.chips)
            )
        })
    }
}

/// Without its sign, and never rounded to nothing.
pub(super) fn chips(amount: f64) -> String {
    match amount.abs() {
        small @ ..0.1 => format!("{:.2}", small.max(0.01)),
        middling @ ..100.0 => format!("{middling:.1}"),
        large => grouped(large.round() as i64),
    }
}
