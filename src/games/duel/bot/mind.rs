//! What a rival knows: the screen as it was a reaction ago, and its own keys since.

use std::collections::VecDeque;

use crate::engine::Seat;
use crate::games::arena::rules::Order;
use crate::games::duel::rules::{Field, Setup};

pub struct Mind {
    side: Seat,
    reaction_ticks: usize,
    /// Oldest first, each with the order that it gave then. Only the oldest has sunk in.
    sights: VecDeque<(Field, Order)>,
    /// The oldest sight, played on to now.
    belief: Option<Field>,
}

impl Mind {
    pub fn new(side: Seat, reaction_ticks: u32) -> Self {
        Self {
            side,
            reaction_ticks: reaction_ticks as usize,
            sights: VecDeque::new(),
            belief: None,
        }
    }

    pub fn forget(&mut self) {
        self.sights.clear();
        self.belief = None;
    }

    pub fn look(&mut self, field: &Field) {
        let mut sight = field.clone();
        let foe = &mut sight.ships[1 - self.side];
        foe.gun = foe.gun.without_queue();
        self.sights.push_back((sight, Order::default()));
        if self.sights.len() > self.reaction_ticks + 1 {
            self.sights.pop_front();
        }
    }

    /// Starts again from what has sunk in by now.
    pub fn catch_up(&mut self, setup: &Setup) {
        let mut field = self.sights[0].0.clone();
        for &(_, order) in self.sights.range(..self.sights.len() - 1) {
            imagine(&mut field, self.side, order, setup);
        }
        self.belief = Some(field);
    }

    pub fn belief(&self) -> &Field {
        self.belief.as_ref().unwrap_or(&self.sights[0].0)
    }

    pub fn act(&mut self, order: Order, setup: &Setup) {
        if let Some((_, given)) = self.sights.back_mut() {
            *given = order;
        }
        if let Some(field) = &mut self.belief {
            imagine(field, self.side, order, setup);
        }
    }
}

/// A tick in which the foe keeps going and holds its fire.
fn imagine(field: &mut Field, side: Seat, order: Order, setup: &Setup) {
    let foe = &field.ships[1 - side];
    let mut orders = [Order::new(foe.is_under_way.then_some(foe.facing), None); 2];
    orders[side] = order;
    field.step(orders, side, setup, &mut Vec::new());
}
