//! The dealer's chances, exactly, for any cards left.
//!
//! Which sets of cards leave the dealer standing, and in how many orders, does not depend on the
//! shoe. So they are listed once, and a shoe only has to say how likely each set is. That is a
//! product with one factor for each value, and sets that differ only in their lowest value share the rest.

use std::collections::BTreeMap;

use crate::games::blackjack::rules::{ACE, BEST_TOTAL, Count, TEN, Tally};

/// The chances of 17, 18, 19, 20, 21 and a bust. A natural is none of them.
pub type Finals = [f64; 6];
pub const BUST: usize = 5;

/// The dealer draws fewer cards than this.
const DEPTH: usize = 16;
/// The factors' row for the chance of one order of so many cards; the rows before it are the ten values'.
const ORDER_ROW: usize = 10;

pub struct Dealer {
    up: u8,
    /// Shared products, each an earlier one times a factor. The first is the empty product.
    products: Vec<Step>,
    /// By final total.
    endings: [Vec<Ending>; BUST],
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    product: u16,
    factor: u8,
}

struct Ending {
    orders: f64,
    last: Step,
    order_factor: u8,
}

fn factor(row: usize, taken: usize) -> u8 {
    (row * DEPTH + taken) as u8
}

impl Dealer {
    pub fn showing(up: u8, hits_soft_17: bool) -> Self {
        let mut dealer = Self { up, products: vec![Step::default()], endings: Default::default() };
        let mut known_products = BTreeMap::new();
        let mut drawing = BTreeMap::from([([0u8; 10], (Count::default().plus(up), 1.0))]);
        for cards in 1..DEPTH {
            let mut next: BTreeMap<[u8; 10], (Count, f64)> = BTreeMap::new();
            for (drawn, (count, orders)) in drawing {
                for points in (1..=TEN).filter(|&points| count.plus(points).total() <= BEST_TOTAL) {
                    let mut drawn = drawn;
                    drawn[usize::from(points - 1)] += 1;
                    next.entry(drawn).or_insert((count.plus(points), 0.0)).1 += orders;
                }
            }
            next.retain(|drawn, &mut (count, orders)| {
                let stands = !count.dealer_draws(hits_soft_17);
                if stands && (cards > 1 || count.total() < BEST_TOTAL) {
                    let last = dealer.share_products(drawn, &mut known_products);
                    dealer.endings[usize::from(count.total() - 17)].push(Ending {
                        orders,
                        last,
                        order_factor: factor(ORDER_ROW, cards),
                    });
                }
                !stands
            });
            drawing = next;
        }
        dealer
    }

    /// Adds the products that a set of cards needs, highest value first, and returns its last step.
    fn share_products(&mut self, drawn: &[u8; 10], known: &mut BTreeMap<Step, u16>) -> Step {
        let factors = (0..10).rev().filter(|&row| drawn[row] > 0).map(|row| factor(row, drawn[row].into()));
        factors.fold(Step::default(), |step, factor| {
            let product = *known.entry(step).or_insert_with(|| {
                self.products.push(step);
                self.products.len() as u16 - 1
            });
            Step { product, factor }
        })
    }

    pub fn finals(&self, unseen: &Tally) -> Finals {
        let mut factors = [1.0; 256];
        for (row, count) in unseen.0.into_iter().chain([unseen.cards()]).enumerate() {
            for taken in 1..DEPTH {
                let left = f64::from(count.saturating_sub(taken as u16 - 1));
                let next = if row == ORDER_ROW && left > 0.0 { left.recip() } else { left };
                factors[row * DEPTH + taken] = factors[row * DEPTH + taken - 1] * next;
            }
        }
        let mut products = vec![1.0; self.products.len()];
        for (index, step) in self.products.iter().enumerate() {
            products[index] = products[usize::from(step.product)] * factors[usize::from(step.factor)];
        }
        let chance = |&Ending { orders, last, order_factor }: &Ending| {
            orders
                * products[usize::from(last.product)]
                * factors[usize::from(last.factor)]
                * factors[usize::from(order_factor)]
        };
        let mut finals = [0.0; 6];
        for (total, endings) in finals.iter_mut().zip(&self.endings) {
            *total = endings.iter().map(chance).sum();
        }
        finals[BUST] = no_natural(self.up, unseen) - finals.iter().sum::<f64>();
        finals
    }
}

pub fn no_natural(up: u8, unseen: &Tally) -> f64 {
    let completing = match up {
        ACE => unseen.of(TEN),
        TEN => unseen.of(ACE),
        _ => 0,
    };
    1.0 - f64::from(completing) / f64::from(unseen.cards().max(1))
}
