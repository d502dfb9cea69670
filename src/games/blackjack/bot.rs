//! A computer player: basic strategy at a flat bet, by the same commands as anyone.

use super::coach::chart::Chart;
use super::rules::{Command, Event, Names, Phase, Setup, Stakes, Table};
use crate::engine::Rules;
use crate::text::Message;

pub struct Bot {
    chart: Chart,
    table: Table,
    pub bet: i64,
    events: Vec<Event>,
}

impl Bot {
    pub fn seated(stakes: Stakes, seed: u64) -> Result<Self, Message> {
        let (mut table, mut events) = (Table::new(Setup { stakes: Some(stakes) }, seed), Vec::new());
        table.apply(&Command::Seat(Names::read("bot")?), &mut events)?;
        Ok(Self { chart: Chart::new(stakes.house.dealer_hits_soft_17), table, bet: stakes.step(), events })
    }

    /// Plays a round and returns what it won, in chips.
    pub fn play_round(&mut self) -> Result<i64, Message> {
        // Its sitting never ends: it is always the first round, with chips for every split and double.
        let bankroll = 100 * self.bet;
        (self.table.round, self.table.seats[0].chips) = (0, bankroll);
        self.table.phase = if self.table.is_over() { Phase::Settled } else { self.table.phase };
        self.events.clear();
        let mut command = Command::Bet(self.bet);
        loop {
            self.table.apply(&command, &mut self.events)?;
            command = match self.table.phase {
                Phase::Insuring(_) => Command::Insure(false),
                Phase::Playing(turn) => {
                    let (hand, up) = (self.table.hand(turn).cards(), self.table.dealer_shows()[0].points());
                    Command::Play(self.chart.choose(hand, up, |chosen| self.table.refusal(turn, chosen).is_none()))
                }
                _ => return Ok(self.table.seats[0].chips - bankroll),
            };
        }
    }
}
