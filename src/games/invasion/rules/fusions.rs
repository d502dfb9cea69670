//! What fusions do beyond their halves, where that is more than a number.

use super::damage::{Blow, Cause};
use super::{Blast, Event, Mood, World};
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::games::arena::rules::{Point, TILE, length};
use crate::games::invasion::campaign::Fusion;

impl World {
    /// Sets off the fusion's burst, if the ship has it.
    pub(super) fn burst(&mut self, seat: Seat, fusion: Fusion, at: Point) {
        if let Some(tenths) = self.players[seat].kit.fused(fusion) {
            self.blasts
                .push(Blast::new(self.edition, at, tenths as i32 * TILE / 10));
        }
    }

    /// Lightning leaps on from a kill, each time to the nearest enemy that it has not struck.
    pub(super) fn arc(&mut self, seat: Seat, mut from: Point) {
        let reach = length(self.edition.knacks.arc_reach);
        let mut struck: Vec<usize> = Vec::new();
        for _ in 0..self.players[seat].kit.fused(Fusion::Lightning).unwrap_or(0) {
            let offset = |index: usize| self.enemies[index].at - from;
            let near = (0..self.enemies.len()).filter(|&index| {
                self.enemies[index].is_present()
                    && !struck.contains(&index)
                    && offset(index).is_within(reach)
            });
            let Some(index) = near.min_by_key(|&index| offset(index).length_squared()) else {
                return;
            };
            let to = self.enemies[index].at;
            self.events.push(Event::Arced { from, to });
            self.hit(
                index,
                Blow {
                    damage: self.edition.damage.arc,
                    cause: Cause::Blast,
                },
            );
            struck.push(index);
            from = to;
        }
    }

    /// A blizzard stops whatever is not a boss, or in the middle of an attack.
    pub(super) fn freeze(&mut self, seat: Seat) {
        let Some(tenths) = self.players[seat].kit.fused(Fusion::Blizzard) else {
            return;
        };
        let roaming = self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.mood == Mood::Roaming);
        for enemy in roaming.filter(|enemy| !enemy.kind.is_boss()) {
            enemy.turn_to(Mood::Frozen, tenths * TICKS_PER_SECOND / 10);
        }
        self.events.push(Event::Froze(self.players[seat].ship.at));
    }

    pub(super) fn raise_aegis(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        if player.kit.fused(Fusion::Aegis).is_some() {
            player.shield_wear /= 2;
            self.burst(seat, Fusion::Aegis, self.players[seat].ship.at);
        }
    }
}
