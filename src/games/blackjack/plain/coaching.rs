//! What the coach says in plain mode, during a sitting and after it.

use super::{Aside, Sitting, chart_text};
use crate::engine::Seat;
use crate::games::blackjack::coach::count::HiLo;
use crate::games::blackjack::coach::review::{Asked, Judgement};
use crate::games::blackjack::coach::{insurance_advice, percent};
use crate::games::blackjack::rules::{Move, Phase};
use crate::games::blackjack::words::{leaves_with, move_name};
use crate::text::{Message, msg};

impl Sitting<'_> {
    pub(super) fn print_aside(&mut self, aside: Aside) -> Result<(), Message> {
        match (aside, self.table().stakes) {
            (Aside::Coach, _) => self.print_advice(),
            (Aside::Chart, Some(stakes)) => self
                .console
                .write(&chart_text(&stakes.house, self.language)),
            _ => self.console.say(&msg!(blackjack.help)),
        }
    }

    pub(super) fn print_advice(&mut self) -> Result<(), Message> {
        let table = self.run.rules();
        if let Some(advice) = self.review.current.as_ref().and_then(Asked::advice) {
            let odds = &advice.odds;
            let gain = |&(chosen, gain): &(Move, f64)| {
                format!("{} {gain:+.3}", self.language.get(move_name(chosen)))
            };
            let gains: Vec<String> = odds.gains.iter().map(gain).collect();
            self.console
                .say(&msg!(coach.gains, gains = gains.join(", ")))?;
            self.console.say(&msg!(
                coach.chances,
                bust = percent(odds.bust),
                dealer = percent(odds.dealer_busts())
            ))?;
            self.console.say(&msg!(
                coach.best,
                best = move_name(odds.best().0),
                reason = advice.explanation()
            ))?;
        } else if matches!(table.phase, Phase::Insuring(_)) {
            self.console.say(&insurance_advice(&table.unseen()))?;
        } else {
            self.console.say(&msg!(coach.waiting))?;
        }
        self.print_count()
    }

    pub(super) fn print_count(&mut self) -> Result<(), Message> {
        let table = self.run.rules();
        if !table.shows_count() {
            return Ok(());
        }
        let count = HiLo::at(table);
        self.console.say(&msg!(
            coach.count_and_shoe,
            count = count.message(),
            cards = count.unseen
        ))
    }

    /// Each player's, the best first.
    pub(super) fn print_review(&mut self) -> Result<(), Message> {
        let table = self.run.rules();
        if table.stakes.is_none() {
            return Ok(());
        }
        for seat in table.seats_best_first() {
            self.console.line("")?;
            for line in self.review_of(seat) {
                self.console.say(&line)?;
            }
        }
        let place = self.console.place(&self.run.recording().header);
        place.map_or(Ok(()), |place| self.console.say(&place))
    }

    fn review_of(&self, seat: Seat) -> Vec<Message> {
        let table = self.table();
        let mut lines = vec![leaves_with(table, &table.seats[seat])];
        let decisions = self.review.ledgers[seat].decisions.iter();
        lines.extend(
            decisions
                .filter_map(|decision| decision.judge())
                .map(|judgement| judgement.line()),
        );
        if let Some(report) = self.review.report(table, seat) {
            lines.extend(report.lines.into_iter().chain(report.departures));
            lines.extend(report.mistakes.first().map(|_| msg!(review.costliest)));
            lines.extend(report.mistakes.iter().map(Judgement::line));
        }
        lines
    }
}
