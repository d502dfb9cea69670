//! The Hi-Lo count, and the bets that it calls for.

use std::fmt;

use crate::games::blackjack::rules::{ACE, Card, CardCounts, TEN, Table};
use crate::text::{Message, msg, signed};

/// What each true count adds to the player's edge, as a rule of thumb.
const EDGE_A_COUNT: f64 = 0.005;
/// Bets rise evenly between these true counts.
const RAMP: (i32, i32) = (1, 5);

/// What seeing a card of this value adds to the running count.
pub fn tag(points: u8) -> i32 {
    match points {
        ACE | TEN => -1,
        ..=6 => 1,
        _ => 0,
    }
}

pub fn running_count<'a>(cards: impl IntoIterator<Item = &'a Card>) -> i32 {
    cards.into_iter().map(|card| tag(card.points())).sum()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HiLo {
    pub running: i32,
    pub unseen: u16,
}

impl HiLo {
    /// A full shoe counts zero, so what is left tells what has gone.
    pub fn of(unseen: &CardCounts) -> Self {
        let left = (ACE..=TEN).map(|points| tag(points) * i32::from(unseen.of(points)));
        Self {
            running: -left.sum::<i32>(),
            unseen: unseen.cards(),
        }
    }

    /// For the cards that come next, which a shuffle may have made a full shoe again.
    pub fn at(table: &Table) -> Self {
        Self::of(&if table.is_shuffle_due() {
            CardCounts::full(table.decks())
        } else {
            table.unseen()
        })
    }

    pub fn decks_unseen(self) -> f64 {
        f64::from(self.unseen) / 52.0
    }

    /// The running count for each deck unseen.
    pub fn exact(self) -> f64 {
        f64::from(self.running) * 52.0 / f64::from(self.unseen.max(1))
    }

    /// Rounded down, as the published indices expect.
    pub fn true_count(self) -> i32 {
        (52 * self.running).div_euclid(self.unseen.max(1).into())
    }

    pub fn players_edge(self, house_edge: f64) -> f64 {
        EDGE_A_COUNT * self.exact() - house_edge
    }

    pub fn message(self) -> Message {
        // Rounded down like the true count, so that it never reaches an index before that does.
        let exact = match (520 * self.running).div_euclid(self.unseen.max(1).into()) {
            0 => "0".to_owned(),
            tenths => format!("{:+.1}", f64::from(tenths) / 10.0),
        };
        msg!(
            coach.count,
            running = signed(self.running.into()),
            exact = exact
        )
    }
}

/// The least and the most that a counter bets, in the table's smallest bets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub least: u32,
    pub most: u32,
}

impl Spread {
    pub const USUAL: Self = Self { least: 1, most: 12 };

    pub fn steps(self, true_count: i32) -> i64 {
        let (from, to) = RAMP;
        let along = f64::from(true_count.clamp(from, to) - from) / f64::from(to - from);
        i64::from(self.least) + (along * f64::from(self.most - self.least)).round() as i64
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.least, self.most)
    }
}
