//! What upgrades and fusions set off: bursts, arcs and frost.

use super::damage::{Blow, Cause};
use super::{Blast, Enemy, Event, Mood, World};
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::games::arena::rules::{Point, TILE, length};
use crate::games::invasion::campaign::{Fusion, HEIGHT, Upgrade};

impl World {
    /// Sets off the fusion's burst, if the ship has it.
    pub(super) fn burst(&mut self, seat: Seat, fusion: Fusion, at: Point) {
        if let Some(tenths) = self.players[seat].kit.fused(fusion) {
            self.blasts
                .push(Blast::new(self.edition, at, radius(tenths)));
        }
    }

    /// What follows from a shot's kill.
    pub(super) fn follow_kill(&mut self, seat: Seat, at: Point) {
        let kit = self.players[seat].kit;
        if let Some(tenths) = kit.strength(Upgrade::Shrapnel) {
            let blast = Blast::new(self.edition, at, radius(tenths));
            self.blasts
                .push(blast.with_damage(self.edition.damage.shrapnel));
        }
        if let Some(tenths) = kit.strength(Upgrade::Bloom) {
            self.whiten_round(at.spot().center(), radius(tenths));
        }
        self.arc(seat, at);
    }

    /// A hit stops the enemies round it. A tremor reaches much farther.
    pub(super) fn hammer(&mut self, seat: Seat, at: Point) {
        let kit = self.players[seat].kit;
        let Some(tenths) = kit.strength(Upgrade::Hammer) else {
            return;
        };
        let of_tremor = kit.fused(Fusion::Tremor).map(radius);
        let radius = of_tremor.unwrap_or(length(self.edition.knacks.hammer_reach));
        for enemy in self
            .enemies
            .iter_mut()
            .filter(|enemy| (enemy.at - at).is_within(radius))
        {
            stop(enemy, tenths);
        }
        if of_tremor.is_some() {
            self.events.push(Event::Froze { at, radius });
        }
    }

    /// Lightning leaps on from a kill, each time to the nearest enemy that it has not struck.
    fn arc(&mut self, seat: Seat, mut from: Point) {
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

    pub(super) fn freeze(&mut self, seat: Seat) {
        let Some(tenths) = self.players[seat].kit.fused(Fusion::Blizzard) else {
            return;
        };
        self.enemies
            .iter_mut()
            .for_each(|enemy| stop(enemy, tenths));
        let (at, radius) = (self.players[seat].ship.at, HEIGHT * TILE / 2);
        self.events.push(Event::Froze { at, radius });
    }

    pub(super) fn raise_aegis(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        if player.kit.fused(Fusion::Aegis).is_some() {
            player.shield_wear /= 2;
            self.burst(seat, Fusion::Aegis, self.players[seat].ship.at);
        }
    }
}

fn radius(tenths: u32) -> i32 {
    tenths as i32 * TILE / 10
}

/// No boss is stopped, and no attack that has been shown.
fn stop(enemy: &mut Enemy, tenths: u32) {
    if matches!(enemy.mood, Mood::Roaming | Mood::Frozen) && !enemy.kind.is_boss() {
        enemy.turn_to(Mood::Frozen, tenths * TICKS_PER_SECOND / 10);
    }
}
