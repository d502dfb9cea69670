//! The lantern keeps out of the ship's lanes, and wards the enemies round it.

use crate::games::arena::rules::length;
use crate::games::invasion::rules::{Enemy, Event, Guard, World};

impl World {
    pub(super) fn give_wards(&mut self, lantern: &Enemy) {
        let reach = length(self.edition.tactics.ward_reach);
        let is_bare = |enemy: &&mut Enemy| {
            enemy.is_present()
                && enemy.guard == Guard::None
                && enemy.kind != lantern.kind
                && !enemy.kind.is_boss()
                && (enemy.at - lantern.at).is_within(reach)
        };
        for enemy in self.enemies.iter_mut().filter(is_bare) {
            enemy.guard = Guard::Ward;
            self.events.push(Event::Warded {
                from: lantern.at,
                to: enemy.at,
            });
        }
    }
}
