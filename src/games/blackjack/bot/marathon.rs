//! The bot alone at a table, for millions of rounds.

use std::ops::RangeInclusive;

use rand::RngExt;
use rayon::prelude::*;

use super::Bot;
use crate::engine::{Rules, Whole, random};
use crate::games::blackjack::coach::count::Spread;
use crate::games::blackjack::rules::{Chips, Command, House, Names, Rounds, Setup, Stakes, Table};
use crate::text::Message;

/// Each sitting has its own seed, and all sums are whole numbers. So the figures do not depend on
/// which core plays which.
const ROUNDS_A_SITTING: u64 = 50_000;
/// In which 3:2, 6:5 and half a bet are all whole chips.
const STEP: u32 = 10;
pub const TRUE_COUNTS: RangeInclusive<i32> = -5..=6;

pub struct Marathon {
    bot: Bot,
    stakes: Stakes,
}

/// What some rounds won.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gains {
    pub rounds: u64,
    chips: i128,
    squares: i128,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    pub gains: Gains,
    chips_bet: i128,
    /// As if each had been played for the smallest bet.
    by_true_count: [Gains; (*TRUE_COUNTS.end() - *TRUE_COUNTS.start() + 1) as usize],
}

impl Marathon {
    pub fn new(stakes: Stakes, spread: Option<Spread>) -> Self {
        // So rich that no split or double is beyond its means.
        let stakes = Stakes {
            chips: Chips::MOST,
            rounds: Rounds::MOST,
            house: House {
                bet_step: Whole::new(STEP).expect("it is even"),
                ..stakes.house
            },
            ..stakes
        };
        Self {
            bot: Bot {
                spread,
                ..Bot::new(&stakes)
            },
            stakes,
        }
    }

    /// Plays on every core. `done` hears of each batch of rounds.
    pub fn play(
        &self,
        rounds: u64,
        seed: u64,
        done: impl Fn(u64) + Sync,
    ) -> Result<Totals, Message> {
        let sittings = (0..rounds.div_ceil(ROUNDS_A_SITTING)).into_par_iter();
        let sit = |number: u64| {
            let rounds = ROUNDS_A_SITTING.min(rounds - number * ROUNDS_A_SITTING);
            self.sit(rounds, random::stream(seed, number).random())
                .inspect(|_| done(rounds))
        };
        sittings
            .map(sit)
            .try_reduce(Totals::default, |one, other| Ok(one.plus(&other)))
    }

    fn sit(&self, rounds: u64, seed: u64) -> Result<Totals, Message> {
        let setup = Setup {
            stakes: Some(self.stakes),
            dealer_rests_after_busts: false,
            seen: None,
        };
        let mut table = Table::new(setup, seed);
        let mut events = Vec::new();
        table.apply(&[Command::Seat(Names::read("bot")?)], &mut events)?;
        let mut totals = Totals::default();
        for _ in 0..rounds {
            let before = table.seats[0].chips;
            let true_count = self.bot.true_count(&table);
            events.clear();
            loop {
                table.apply(&[self.bot.choose(&table)], &mut events)?;
                if table.is_settled() {
                    break;
                }
            }
            let seat = &table.seats[0];
            totals.add(seat.last_bet, seat.chips - before, true_count);
        }
        Ok(totals)
    }
}

impl Gains {
    fn add(&mut self, chips: i64) {
        self.rounds += 1;
        self.chips += i128::from(chips);
        self.squares += i128::from(chips * chips);
    }

    fn plus(self, other: Self) -> Self {
        Self {
            rounds: self.rounds + other.rounds,
            chips: self.chips + other.chips,
            squares: self.squares + other.squares,
        }
    }

    /// For a round, in smallest bets.
    pub fn mean(&self) -> f64 {
        self.chips as f64 / self.rounds as f64 / f64::from(STEP)
    }

    /// For a round, in smallest bets. Rounds that all came out alike tell nothing of it: it is then
    /// not a number.
    pub fn deviation(&self) -> f64 {
        let rounds = self.rounds as f64;
        let spread = self.squares as f64 - (self.chips as f64).powi(2) / rounds;
        if spread > 0.0 {
            (spread / (rounds - 1.0)).sqrt() / f64::from(STEP)
        } else {
            f64::NAN
        }
    }

    /// The chance of ever losing so many smallest bets, playing on without end.
    pub fn risk_of_ruin(&self, bankroll: f64) -> f64 {
        (-2.0 * self.mean().max(0.0) * bankroll / self.deviation().powi(2)).exp()
    }
}

impl Totals {
    fn add(&mut self, bet: i64, won: i64, true_count: Option<i32>) {
        self.gains.add(won);
        self.chips_bet += i128::from(bet);
        if let Some(true_count) = true_count.filter(|count| TRUE_COUNTS.contains(count)) {
            self.by_true_count[slot(true_count)].add(won * i64::from(STEP) / bet);
        }
    }

    fn plus(self, other: &Self) -> Self {
        Self {
            gains: self.gains.plus(other.gains),
            chips_bet: self.chips_bet + other.chips_bet,
            by_true_count: std::array::from_fn(|slot| {
                self.by_true_count[slot].plus(other.by_true_count[slot])
            }),
        }
    }

    /// In smallest bets.
    pub fn average_bet(&self) -> f64 {
        self.chips_bet as f64 / self.gains.rounds as f64 / f64::from(STEP)
    }

    /// The rounds that began at one of [`TRUE_COUNTS`].
    pub fn at(&self, true_count: i32) -> Gains {
        self.by_true_count[slot(true_count)]
    }
}

fn slot(true_count: i32) -> usize {
    (true_count - TRUE_COUNTS.start()) as usize
}
