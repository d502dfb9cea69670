//! The dealer's chances, exactly, for any cards left.
//!
//! Which sets of cards leave the dealer standing, and in how many orders, does not depend on the
//! shoe. So they are listed once, and a shoe only has to say how likely each set is. That is a
//! product with one factor for each value, and sets that differ only in their lowest value share
//! the rest.

use std::collections::BTreeMap;

use crate::games::blackjack::rules::{ACE, BEST_TOTAL, CardCounts, Count, TEN};

/// The chances of 17, 18, 19, 20, 21 and a bust. A natural is none of them.
pub type Finals = [f64; 6];
pub const BUST: usize = 5;

/// The dealer draws fewer cards than this.
const DEPTH: usize = 16;

pub struct Dealer {
    up: u8,
    /// Shared products, each an earlier one times a factor. The first is the empty product.
    products: Vec<Step>,
    /// From 17 to 21.
    totals: [Total; BUST],
}

/// The ways to stand on one total.
#[derive(Default)]
struct Total {
    /// By how many cards are drawn.
    endings: [Vec<Ending>; DEPTH],
    /// How many of the products this total and the higher ones need.
    products: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    product: u16,
    factor: u8,
}

struct Ending {
    orders: f64,
    last: Step,
}

fn factor(row: usize, taken: usize) -> u8 {
    (row * DEPTH + taken) as u8
}

impl Dealer {
    pub fn showing(up: u8, hits_soft_17: bool) -> Self {
        let mut dealer = Self {
            up,
            products: vec![Step::default()],
            totals: Default::default(),
        };
        let mut known_products = BTreeMap::new();
        for (index, sets) in standing_sets(up, hits_soft_17).iter().enumerate().rev() {
            for (drawn, orders) in sets {
                let cards = drawn.iter().sum::<u8>();
                let last = dealer.share_products(drawn, &mut known_products);
                dealer.totals[index].endings[usize::from(cards)].push(Ending {
                    orders: *orders,
                    last,
                });
            }
            dealer.totals[index].products = dealer.products.len();
        }

        dealer
    }

    /// Adds the products that a set of cards needs, highest value first, and returns its last step.
    fn share_products(&mut self, drawn: &[u8; 10], known: &mut BTreeMap<Step, u16>) -> Step {
        let factors = (0..10)
            .rev()
            .filter(|&row| drawn[row] > 0)
            .map(|row| factor(row, drawn[row].into()));
        factors.fold(Step::default(), |step, factor| {
            let product = *known.entry(step).or_insert_with(|| {
                self.products.push(step);
                self.products.len() as u16 - 1
            });
            Step { product, factor }
        })
    }

    pub fn finals(&self, unseen: &CardCounts) -> Finals {
        let mut finals = self.finals_from(0, unseen);
        finals[BUST] = no_natural(self.up, unseen) - finals.iter().sum::<f64>();
        finals
    }

    /// The gain of standing on a total of 21 or less: a win, but for the dealer's equal and higher
    /// totals.
    pub fn against(&self, total: u8, unseen: &CardCounts) -> f64 {
        let finals = self.finals_from(total.saturating_sub(17).into(), unseen);
        let lost = (17..).zip(finals).map(|(dealer, chance)| {
            if dealer == total {
                chance
            } else {
                2.0 * chance
            }
        });
        no_natural(self.up, unseen) - lost.sum::<f64>()
    }

    /// The lower totals, and a bust, are left at zero.
    fn finals_from(&self, lowest: usize, unseen: &CardCounts) -> Finals {
        let mut factors = [1.0; 256];
        for (row, count) in factors.chunks_exact_mut(DEPTH).zip(unseen.0) {
            let mut ways = 1.0;
            let mut left = f64::from(count);
            for factor in &mut row[1..] {
                ways *= left;
                left -= 1.0;
                *factor = ways;
            }
        }
        let value = |step: Step, products: &[f64]| {
            products[usize::from(step.product)] * factors[usize::from(step.factor)]
        };
        let steps = &self.products[..self.totals[lowest].products];
        let mut products = vec![1.0; steps.len()];
        for (index, &step) in steps.iter().enumerate() {
            products[index] = value(step, &products);
        }
        let (mut finals, mut one_order) = ([0.0; 6], 1.0);
        for (cards, left) in (1..DEPTH).zip((1..=unseen.cards()).rev()) {
            one_order /= f64::from(left);
            for (chance, total) in finals.iter_mut().zip(&self.totals).skip(lowest) {
                let ways = |ending: &Ending| ending.orders * value(ending.last, &products);
                *chance += one_order * total.endings[cards].iter().map(ways).sum::<f64>();
            }
        }
        finals
    }
}

/// For each total from 17 to 21, the sets of cards that the dealer stands on, and in how many
/// orders.
fn standing_sets(up: u8, hits_soft_17: bool) -> [Vec<([u8; 10], f64)>; BUST] {
    let mut standing: [Vec<([u8; 10], f64)>; BUST] = Default::default();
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
        next.retain(|&drawn, &mut (count, orders)| {
            let stands = !count.dealer_draws(hits_soft_17);
            if stands && (cards > 1 || count.total() < BEST_TOTAL) {
                standing[usize::from(count.total() - 17)].push((drawn, orders));
            }
            !stands
        });
        drawing = next;
    }
    standing
}

pub fn no_natural(up: u8, unseen: &CardCounts) -> f64 {
    let completing = match up {
        ACE => unseen.of(TEN),
        TEN => unseen.of(ACE),
        _ => 0,
    };
    1.0 - f64::from(completing) / f64::from(unseen.cards().max(1))
}
