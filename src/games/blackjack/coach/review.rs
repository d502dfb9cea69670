//! Follows a sitting, and afterwards tells each player what their choices cost.

mod ledger;

use self::ledger::{Decided, Decision};
pub use self::ledger::{Ledger, Report};
use super::chart::Chart;
use super::insurance_gain;
use super::odds::{Odds, Question};
use crate::games::blackjack::rules::{Event, House, Phase, Table, Verdict};
use crate::session::{Job, Pending};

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
    house: Option<House>,
    chart: Option<Pending<&'static Chart>>,
    /// The stake of the hand or seat whose turn it is, and what insurance is worth to it.
    bet: i64,
    insurance_gain: f64,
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
                        .map(|asked| Decided::Play(Box::new(asked), chosen));
                    self.ledgers[turn.seat]
                        .decisions
                        .extend(choice.map(|choice| Decision { round, bet, choice }));
                }
                Event::Insured(seat, taken) => {
                    let choice = Decided::Insurance {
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
        let Some(stakes) = table.stakes else { return };
        self.house = Some(stakes.house);
        match table.phase {
            Phase::Playing(turn) if self.current.is_none() => {
                self.bet = table.hand(turn).bet;
                self.current = Some(Asked {
                    question: Question::at(table, &stakes.house, turn),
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

    /// None until it has been worked out.
    pub fn chart(&self) -> Option<&'static Chart> {
        self.chart.as_ref()?.get().copied()
    }

    fn chart_job(&mut self) -> Option<Job> {
        let house = self.house.filter(|_| self.chart.is_none())?;
        let (chart, job) = Pending::new(move || Chart::of(&house));
        self.chart = Some(chart);
        Some(job)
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
        let chart = self.chart_job();
        let decisions = self
            .ledgers
            .iter_mut()
            .flat_map(|ledger| &mut ledger.decisions);
        let past = decisions.filter_map(|decision| match &mut decision.choice {
            Decided::Play(asked, _) => Some(asked.as_mut()),
            Decided::Insurance { .. } => None,
        });
        let odds = self.current.iter_mut().chain(past).filter_map(Asked::job);
        chart.into_iter().chain(odds).collect()
    }

    /// Works everything out here and now, where there are no frames to hold up.
    pub fn work_out(&mut self) {
        for job in self.jobs() {
            job();
        }
    }
}
