//! Follows a sitting, and tells each player what their choices cost.

mod decision;
mod ledger;

use self::decision::Decided;
pub use self::decision::{Decision, Grade, Judgement};
pub use self::ledger::{Ledger, Report};
use super::advice::Advice;
use super::chart::Chart;
use super::odds::Question;
use crate::engine::{Seat, Timed};
use crate::games::blackjack::rules::{CardCounts, Event, House, Phase, Table, Verdict};
use crate::goals::Answer;
use crate::play::{Job, Pending};

pub struct Asked {
    pub question: Question,
    advice: Pending<Advice>,
}

impl Asked {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.get()
    }
}

#[derive(Default)]
pub struct Review {
    /// The move that the table is waiting for.
    pub current: Option<Asked>,
    pub ledgers: Vec<Ledger>,
    /// The choice that is about to be made will count towards what the player has learnt.
    pub is_unaided: bool,
    chart: Option<Pending<&'static Chart>>,
    /// The stake of whoever's turn it is.
    bet: i64,
    /// While insurance is on offer.
    unseen: Option<CardCounts>,
    /// How many of a lone player's decisions have been handed on as answers.
    answered: usize,
    jobs: Vec<Job>,
}

impl Review {
    pub fn observe(&mut self, table: &Table, events: &[Timed<Event>]) {
        let ledger = |seat: Seat| Ledger {
            chips: vec![table.seats[seat].chips],
            ..Ledger::default()
        };
        self.ledgers
            .extend((self.ledgers.len()..table.seats.len()).map(ledger));
        for &Timed { tick, event } in events {
            match event {
                Event::Settled => self.close_round(table),
                Event::Joined(seat) => self.ledgers[seat] = ledger(seat),
                _ => {}
            }
            if let Some((seat, choice)) = self.choice_in(event) {
                self.ledgers[seat].decisions.push(Decision {
                    step: tick,
                    round: table.round,
                    bet: self.bet,
                    choice,
                    is_unaided: std::mem::take(&mut self.is_unaided),
                });
            }
        }
        if let Some(stakes) = table.stakes {
            self.look_ahead(table, stakes.house);
        }
    }

    fn choice_in(&mut self, event: Event) -> Option<(Seat, Decided)> {
        match event {
            Event::Moved(turn, chosen) => Some((
                turn.seat,
                Decided::Play(Box::new(self.current.take()?), chosen),
            )),
            Event::Insured(seat, taken) => Some((
                seat,
                Decided::Insurance {
                    unseen: self.unseen.take()?,
                    taken,
                },
            )),
            _ => None,
        }
    }

    fn look_ahead(&mut self, table: &Table, house: House) {
        if self.chart.is_none() {
            let (chart, job) = Pending::new(move || Chart::of(&house));
            self.chart = Some(chart);
            self.jobs.push(job);
        }
        match table.phase {
            Phase::Playing(turn) if self.current.is_none() => {
                self.bet = table.hand(turn).bet;
                let question = Question::at(table, &house, turn);
                let asked = question.clone();
                let (advice, job) = Pending::new(move || Advice::on(&asked, &house));
                // The hand in play must not wait for a continued run's past.
                self.jobs.insert(self.jobs.len().min(1), job);
                self.current = Some(Asked { question, advice });
            }
            Phase::Insuring(seat) => {
                self.bet = table.seats[seat].last_bet;
                self.unseen = Some(table.unseen());
            }
            _ => {}
        }
    }

    fn close_round(&mut self, table: &Table) {
        let seats = self.ledgers.iter_mut().zip(&table.seats);
        for (ledger, seat) in seats.filter(|(_, seat)| !seat.hands.is_empty()) {
            ledger.chips.push(table.score(seat));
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

    /// None until it has been worked out.
    pub fn chart(&self) -> Option<&'static Chart> {
        self.chart.as_ref()?.get().copied()
    }

    /// None at the Classic table, and until all the odds are in.
    pub fn report(&self, table: &Table, seat: Seat) -> Option<Report> {
        let house_edge = self.chart()?.house_edge(&table.stakes?.house);
        self.ledgers
            .get(seat)?
            .report(house_edge, table.score(&table.seats[seat]))
    }

    /// Only a lone player's choices count, since the progress is one person's.
    pub fn take_answers(&mut self) -> Vec<Answer> {
        let [ledger] = &self.ledgers[..] else {
            return Vec::new();
        };
        let mut answers = Vec::new();
        for decision in &ledger.decisions[self.answered..] {
            if decision.is_unaided {
                let Some(answer) = decision.answer() else {
                    break;
                };
                answers.push(answer);
            }
            self.answered += 1;
        }
        answers
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    /// Works everything out here and now, where there are no frames to hold up.
    pub fn work_out(&mut self) {
        for job in self.take_jobs() {
            job();
        }
    }
}
