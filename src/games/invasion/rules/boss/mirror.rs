//! The mirror: the duel's black ship. It keeps to black, parries, captures, and turns the board
//! over.

use rand::seq::IndexedRandom;

use super::Boss;
use crate::engine::TICKS_PER_SECOND;
use crate::games::arena::rules::{Spot, Tile, capture, length};
use crate::games::invasion::campaign::Kind;
use crate::games::invasion::rules::{Enemy, Guard, Mood, Strike, World};

impl World {
    pub(super) fn lead_mirror(&mut self, boss: &mut Boss) {
        for mirror in self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.kind == Kind::Mirror)
        {
            mirror.guard = if mirror.mood == Mood::Roaming {
                Guard::Parry
            } else {
                Guard::None
            };
        }
        if self.strikes.is_empty() && self.wave.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.threaten_pockets();
        }
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.kind == Kind::Mirror && enemy.health == 1 && enemy.mood == Mood::Roaming {
                self.warp(index);
            }
        }
        boss.reversal = match boss.reversal {
            Some(0) => {
                self.reverse_board();
                None
            }
            Some(ticks) => Some(ticks - 1),
            None => (self.grid.white_percent() >= self.edition.bosses.whitest)
                .then_some(self.edition.bosses.reversal_warning.ticks()),
        };
    }

    /// A ship on a small island of white has to leave it.
    fn threaten_pockets(&mut self) {
        for player in self.players.iter().filter(|player| player.can_be_hit()) {
            let island = capture::pocket(
                &self.grid,
                Tile::White,
                player.ship.at.spot(),
                self.edition.bosses.largest_pocket,
            );
            if let Some(tiles) = island {
                self.strikes.push(Strike {
                    tiles,
                    ticks_left: self.edition.bosses.capture_warning.ticks(),
                    from: Kind::Mirror,
                });
            }
        }
    }

    /// Black turns white and white black, but each ship keeps the ground round it.
    fn reverse_board(&mut self) {
        for spot in self.grid.spots() {
            let was_white = self.grid.at(spot) == Tile::White;
            self.grid
                .paint(spot, if was_white { Tile::Black } else { Tile::White });
        }
        for seat in 0..self.players.len() {
            self.whiten_round(
                self.players[seat].ship.at.spot().center(),
                length(self.edition.ship.clearing),
            );
        }
        for index in 0..self.enemies.len() {
            if self.enemies[index].kind == Kind::Mirror {
                self.warp(index);
            }
        }
    }

    /// A mirror's own health is its poise. Down to the last, it ends its attack and warps away.
    pub(super) fn unsettle_mirror(&mut self, index: usize, damage: u32) {
        let mirror = &mut self.enemies[index];
        mirror.health = mirror.health.saturating_sub(damage).max(1);
    }

    fn warp(&mut self, index: usize) {
        let is_refuge = |spot: &Spot| {
            let distance = self.prey(spot.center()).ship.at - spot.center();
            self.grid.at(*spot) == Tile::Black
                && !distance.is_within(length(self.edition.bosses.nearest_warp))
        };
        let mut refuges: Vec<Spot> = self.grid.spots().filter(is_refuge).collect();
        let is_ambush = |&spot: &Spot| {
            self.line_to(spot, self.prey(spot.center()).ship.at.spot())
                .is_some()
        };
        if refuges.iter().any(is_ambush) {
            refuges.retain(is_ambush);
        }
        let refuge = refuges.choose(&mut self.random).copied();
        let spot = self.landing_place(refuge.unwrap_or(self.enemies[index].at.spot()));
        self.enemies[index] = Enemy::new(
            self.edition,
            Kind::Mirror,
            spot,
            Mood::Landing,
            self.edition.field.landing_time.ticks(),
        );
    }
}
