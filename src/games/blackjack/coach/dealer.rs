//! The dealer's chances, exactly, for any cards left.
//!
//! Which sets of cards end the dealer's hand, and in how many orders, does not depend on the shoe.
//! So they are listed once, and a shoe only has to say how likely each set is.

use std::collections::BTreeMap;

use crate::games::blackjack::rules::{BEST_TOTAL, Count, TEN, Tally};

/// The chances of 17, 18, 19, 20, 21 and a bust. A natural is none of them.
pub type Finals = [f64; 6];
pub const BUST: usize = 5;

/// The dealer draws fewer cards than this, and of at most seven values.
const DEPTH: usize = 16;
const MOST_FACTORS: usize = 8;
/// Where the chance of drawing so many cards in a given order sits among the factors.
const ORDER_ROW: usize = 10;

pub struct Dealer {
    /// By final result.
    endings: [Vec<Ending>; 6],
}

struct Ending {
    orders: f64,
    /// Indexes of the factors to multiply; the spare ones point at a factor of one.
    factors: [u8; MOST_FACTORS],
}

impl Dealer {
    pub fn showing(up: u8, hits_soft_17: bool) -> Self {
        let mut endings: [Vec<Ending>; 6] = Default::default();
        let mut drawing = BTreeMap::from([([0u8; 10], (Count::default().plus(up), 1.0))]);
        for depth in 1..DEPTH {
            let mut next: BTreeMap<[u8; 10], (Count, f64)> = BTreeMap::new();
            for (drawn, (count, orders)) in drawing {
                for points in 1..=TEN {
                    let mut drawn = drawn;
                    drawn[usize::from(points - 1)] += 1;
                    next.entry(drawn).or_insert((count.plus(points), 0.0)).1 += orders;
                }
            }
            let finished: BTreeMap<_, _>;
            (drawing, finished) = next.into_iter().partition(|(_, (count, _))| count.dealer_draws(hits_soft_17));
            for (drawn, (count, orders)) in finished {
                if depth > 1 || count.total() != BEST_TOTAL {
                    endings[usize::from(count.total() - 17).min(BUST)].push(Ending::new(drawn, depth, orders));
                }
            }
        }
        Self { endings }
    }

    pub fn finals(&self, unseen: &Tally) -> Finals {
        let mut factors = [1.0; 256];
        for (row, count) in unseen.0.into_iter().chain([unseen.cards()]).enumerate() {
            for taken in 1..DEPTH {
                let left = f64::from(count.saturating_sub(taken as u16 - 1));
                let factor = if row == ORDER_ROW && left > 0.0 { left.recip() } else { left };
                factors[row * DEPTH + taken] = factors[row * DEPTH + taken - 1] * factor;
            }
        }
        let chance = |ending: &Ending| {
            ending.factors.iter().fold(ending.orders, |product, &index| product * factors[usize::from(index)])
        };
        self.endings.each_ref().map(|endings| endings.iter().map(chance).sum())
    }
}

impl Ending {
    fn new(drawn: [u8; 10], cards: usize, orders: f64) -> Self {
        let rows = drawn.into_iter().map(usize::from).chain([cards]).enumerate().filter(|&(_, taken)| taken > 0);
        let mut indexes = rows.map(|(row, taken)| (row * DEPTH + taken) as u8);
        Self { orders, factors: std::array::from_fn(|_| indexes.next().unwrap_or(0)) }
    }
}
