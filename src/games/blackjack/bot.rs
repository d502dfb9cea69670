//! A computer player: basic strategy at a flat bet, by the same commands as anyone.

use rand::RngExt;

use super::coach::chart::Chart;
use super::rules::{Move, Names, Stakes};
use super::settings::{Chips, Rounds};
use super::{Command, Event, Phase, Setup, Table};
use crate::engine::random::{self, Random};
use crate::engine::{CommandSource, Rules, Seat};
use crate::text::Message;

pub struct Bot {
    chart: &'static Chart,
    bet: i64,
}

impl Bot {
    pub fn new(stakes: &Stakes) -> Self {
        Self {
            chart: Chart::of(&stakes.house),
            bet: stakes.step(),
        }
    }

    fn choose(&self, table: &Table) -> Command {
        match table.phase {
            Phase::Insuring(_) => Command::Insure(false),
            Phase::Playing(turn) => {
                let up = table.dealer_shows()[0].points();
                let is_legal = |chosen: Move| table.refusal(turn, chosen).is_none();
                Command::Play(self.chart.choose(table.hand(turn).cards(), up, is_legal))
            }
            _ => Command::Bet(self.bet),
        }
    }
}

impl CommandSource<Table> for Bot {
    fn command(&mut self, _seat: Seat, state: &crate::engine::State<Table>) -> Option<Command> {
        Some(self.choose(state.rules()))
    }
}

/// The bot alone at a table, for one sitting after another.
pub struct Marathon {
    bot: Bot,
    stakes: Stakes,
    table: Table,
    seeds: Random,
    events: Vec<Event>,
}

impl Marathon {
    pub fn new(stakes: Stakes, seed: u64) -> Self {
        // Sittings as long and as rich as the rules allow, so that no split or double is beyond its
        // means.
        let stakes = Stakes {
            chips: Chips::MOST,
            rounds: Rounds::MOST,
            ..stakes
        };
        let table = Table::new(
            Setup {
                stakes: Some(stakes),
                dealer_rests_after_busts: false,
            },
            seed,
        );
        Self {
            bot: Bot::new(&stakes),
            stakes,
            table,
            seeds: random::stream(seed, 0),
            events: Vec::new(),
        }
    }

    /// Plays a round and returns what it won, in bets.
    pub fn play_round(&mut self) -> Result<f64, Message> {
        if self.table.is_over() {
            self.table = Table::new(
                Setup {
                    stakes: Some(self.stakes),
                    dealer_rests_after_busts: false,
                },
                self.seeds.random(),
            );
        }
        self.events.clear();
        if self.table.phase == Phase::Seating {
            self.table
                .apply(&[Command::Seat(Names::read("bot")?)], &mut self.events)?;
        }
        let before = self.table.seats[0].chips;
        loop {
            self.table
                .apply(&[self.bot.choose(&self.table)], &mut self.events)?;
            if self.table.is_settled() {
                return Ok((self.table.seats[0].chips - before) as f64 / self.bot.bet as f64);
            }
        }
    }
}
