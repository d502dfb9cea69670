//! What a hand is worth with best play, following every card that can be drawn.

use std::collections::HashMap;

use crate::games::blackjack::coach::dealer::{Dealer, no_natural};
use crate::games::blackjack::rules::{BEST_TOTAL, CardCounts, Count, TEN};

pub struct Solver<'a> {
    dealer: &'a Dealer,
    up: u8,
    /// What a hand is worth with best play, by its count and the cards left.
    known: HashMap<(Count, CardCounts), f64>,
    /// What standing is worth, by the total and the cards left.
    stands: HashMap<(u8, CardCounts), f64>,
}

impl<'a> Solver<'a> {
    pub fn new(dealer: &'a Dealer, up: u8) -> Self {
        Self {
            dealer,
            up,
            known: HashMap::new(),
            stands: HashMap::new(),
        }
    }

    pub fn stand(&mut self, count: Count, unseen: &CardCounts) -> f64 {
        if count.total() > BEST_TOTAL {
            return -no_natural(self.up, unseen);
        }
        // Below 17 all totals are alike.
        let total = count.total().max(16);
        *self
            .stands
            .entry((total, *unseen))
            .or_insert_with(|| self.dealer.against(total, unseen))
    }

    pub fn hit(&mut self, count: Count, unseen: &CardCounts) -> f64 {
        over_draws(unseen, |points, rest| {
            self.hit_or_stand(count.plus(points), rest)
        })
    }

    /// What a hit would be worth if every card that did not bust the hand won it.
    fn hit_at_best(&self, count: Count, unseen: &CardCounts) -> f64 {
        over_draws(unseen, |points, rest| {
            no_natural(self.up, rest)
                * if count.plus(points).total() > BEST_TOTAL {
                    -1.0
                } else {
                    1.0
                }
        })
    }

    pub fn double(&mut self, count: Count, unseen: &CardCounts) -> f64 {
        2.0 * over_draws(unseen, |points, rest| self.stand(count.plus(points), rest))
    }

    pub fn fresh(&mut self, count: Count, unseen: &CardCounts) -> f64 {
        let kept = self.hit_or_stand(count, unseen);
        if count.total() < BEST_TOTAL {
            kept.max(self.double(count, unseen))
        } else {
            kept
        }
    }

    pub fn hit_or_stand(&mut self, count: Count, unseen: &CardCounts) -> f64 {
        if count.total() > BEST_TOTAL {
            return self.stand(count, unseen);
        }
        if let Some(&gain) = self.known.get(&(count, *unseen)) {
            return gain;
        }
        let gain = match count.total() {
            BEST_TOTAL => self.stand(count, unseen),
            // Below 17 all totals are alike, so a card that cannot bust cannot hurt.
            ..17 if count.hard <= 11 => self.hit(count, unseen),
            _ => {
                let stand = self.stand(count, unseen);
                if stand >= self.hit_at_best(count, unseen) {
                    stand
                } else {
                    stand.max(self.hit(count, unseen))
                }
            }
        };
        self.known.insert((count, *unseen), gain);
        gain
    }
}

/// The average of `value` over the next card, which it is given with the cards then left.
pub fn over_draws(unseen: &CardCounts, mut value: impl FnMut(u8, &CardCounts) -> f64) -> f64 {
    let weighted =
        |points: u8| Some(f64::from(unseen.of(points)) * value(points, &unseen.without(points)?));
    (1..=TEN).filter_map(weighted).sum::<f64>() / f64::from(unseen.cards().max(1))
}
