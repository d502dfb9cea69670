//! Follows a sitting, and afterwards tells each player what their choices cost.

use super::insurance_gain;
use super::odds::{Odds, Question};
use crate::games::blackjack::rules::{Event, Move, Phase, Stakes, Table, Verdict};
use crate::games::blackjack::words::move_name;
use crate::session::{Job, Pending};
use crate::text::{Message, grouped, msg, signed};

const MISTAKES_SHOWN: usize = 3;
/// Moves closer than this are equally good.
const TIE: f64 = 1e-9;

/// A question, and its odds once a job has been started for them.
pub struct Asked {
    pub question: Question,
    odds: Option<Pending<Odds>>,
}

impl Asked {
    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()?.get()
    }

    fn job(&mut self) -> Option<Job> {
        let question = self.odds.is_none().then(|| self.question.clone())?;
        let (odds, job) = Pending::new(move || question.odds());
        self.odds = Some(odds);
        Some(job)
    }
}

#[derive(Default)]
pub struct Review {
    /// The decision that the table is waiting for.
    pub current: Option<Asked>,
    pub ledgers: Vec<Ledger>,
    /// The stake of the hand or seat whose turn it is, and what insurance is worth to it.
    bet: i64,
    insurance_gain: f64,
}

#[derive(Default)]
pub struct Ledger {
    /// At the start, and after each round.
    pub chips: Vec<i64>,
    /// Hands won, pushed and lost.
    pub hands: [u32; 3],
    wagered: i64,
    decisions: Vec<Decision>,
}

struct Decision {
    round: u32,
    bet: i64,
    choice: Choice,
}

enum Choice {
    Play(Box<Asked>, Move),
    Insurance { gain: f64, taken: bool },
}

pub struct Report {
    pub lines: Vec<Message>,
    /// The costliest first.
    pub mistakes: Vec<Message>,
}

impl Review {
    pub fn observe(&mut self, table: &Table, events: &[Event]) {
        for seat in &table.seats[self.ledgers.len()..] {
            self.ledgers.push(Ledger {
                chips: vec![seat.chips],
                ..Ledger::default()
            });
        }
        let round = table.round;
        let bet = self.bet;
        for &event in events {
            match event {
                Event::Moved(turn, chosen) => {
                    let choice = self
                        .current
                        .take()
                        .map(|asked| Choice::Play(Box::new(asked), chosen));
                    self.ledgers[turn.seat]
                        .decisions
                        .extend(choice.map(|choice| Decision { round, bet, choice }));
                }
                Event::Insured(seat, taken) => {
                    let choice = Choice::Insurance {
                        gain: self.insurance_gain,
                        taken,
                    };
                    self.ledgers[seat]
                        .decisions
                        .push(Decision { round, bet, choice });
                }
                Event::Settled => self.close_round(table),
                _ => {}
            }
        }
        match table.phase {
            Phase::Playing(turn) if table.stakes.is_some() && self.current.is_none() => {
                self.bet = table.hand(turn).bet;
                self.current = Some(Asked {
                    question: Question::at(table, turn),
                    odds: None,
                });
            }
            Phase::Insuring(seat) => {
                (self.bet, self.insurance_gain) =
                    (table.seats[seat].last_bet, insurance_gain(&table.unseen()))
            }
            _ => {}
        }
    }

    fn close_round(&mut self, table: &Table) {
        for (ledger, seat) in self
            .ledgers
            .iter_mut()
            .zip(&table.seats)
            .filter(|(_, seat)| !seat.hands.is_empty())
        {
            ledger.chips.push(seat.chips);
            ledger.wagered += seat.last_bet;
            for hand in &seat.hands {
                let [won, pushed, lost] = &mut ledger.hands;
                match hand.verdict {
                    Some(Verdict::Natural | Verdict::Win) => *won += 1,
                    Some(Verdict::Push) => *pushed += 1,
                    _ => *lost += 1,
                }
            }
        }
    }

    /// The odds still to be worked out, those for the hand in play first.
    pub fn jobs(&mut self) -> Vec<Job> {
        let decisions = self
            .ledgers
            .iter_mut()
            .flat_map(|ledger| &mut ledger.decisions);
        let past = decisions.filter_map(|decision| match &mut decision.choice {
            Choice::Play(asked, _) => Some(asked.as_mut()),
            Choice::Insurance { .. } => None,
        });
        self.current
            .iter_mut()
            .chain(past)
            .filter_map(Asked::job)
            .collect()
    }

    /// Works everything out here and now, where there are no frames to hold up.
    pub fn work_out(&mut self) {
        for job in self.jobs() {
            job();
        }
    }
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
            Choice::Insurance { gain, taken: true } => (-gain, msg!(review.insured)),
            Choice::Insurance { gain, taken: false } => (*gain, msg!(review.not_insured)),
            Choice::Play(asked, chosen) => {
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
