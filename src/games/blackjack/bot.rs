//! A computer player, by the same commands as anyone: basic strategy at a flat bet, or a counter.

mod marathon;

pub use self::marathon::{Marathon, TRUE_COUNTS, Totals};
use super::coach::chart::Chart;
use super::coach::count::{HiLo, Spread};
use super::coach::deviations::{self, INSURANCE_INDEX};
use super::rules::{Move, Stakes, Turn};
use super::{Command, Phase, Table};
use crate::engine::{CommandSource, Seat, State};

pub struct Bot {
    chart: &'static Chart,
    step: i64,
    /// None for one that does not count.
    spread: Option<Spread>,
}

impl Bot {
    pub fn new(stakes: &Stakes) -> Self {
        Self {
            chart: Chart::of(&stakes.house),
            step: stakes.step(),
            spread: None,
        }
    }

    fn true_count(&self, table: &Table) -> Option<i32> {
        self.spread.map(|_| HiLo::at(table).true_count())
    }

    fn choose(&self, table: &Table) -> Command {
        let true_count = self.true_count(table);
        match table.phase {
            Phase::Insuring(_) => Command::Insure(true_count >= Some(INSURANCE_INDEX)),
            Phase::Playing(turn) => Command::Play(self.play(table, turn, true_count)),
            _ => {
                let counted = self.spread.zip(true_count);
                Command::Bet(self.step * counted.map_or(1, |(spread, count)| spread.steps(count)))
            }
        }
    }

    fn play(&self, table: &Table, turn: Turn, true_count: Option<i32>) -> Move {
        let hand = table.hand(turn).cards();
        let up = table.dealer_shows()[0].points();
        let is_legal = |chosen: Move| table.refusal(turn, chosen).is_none();
        match true_count {
            Some(count) => deviations::choose(self.chart, hand, up, count, is_legal),
            None => self.chart.choose(hand, up, is_legal),
        }
    }
}

impl CommandSource<Table> for Bot {
    fn command(&mut self, _seat: Seat, state: &State<Table>) -> Option<Command> {
        Some(self.choose(state.rules()))
    }
}
