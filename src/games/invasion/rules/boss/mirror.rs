//! The mirror: the duel's black ship. It keeps to black, parries, and turns the board over.

use rand::seq::IndexedRandom;

use super::Boss;
use crate::engine::TICKS_PER_SECOND;
use crate::games::arena::rules::{Spot, TILE, Tile};
use crate::games::invasion::campaign::{Kind, NUMBERS};
use crate::games::invasion::rules::{Enemy, Guard, Mood, World};

pub const REVERSAL_WARNING_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
/// It turns the board over when this much of it is white.
const WHITEST_PERCENT: usize = 68;
const NEAREST_WARP: i32 = 6 * TILE;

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
        boss.reversal = match boss.reversal {
            Some(0) => {
                self.reverse_board();
                None
            }
            Some(ticks) => Some(ticks - 1),
            None => {
                (self.grid.white_percent() >= WHITEST_PERCENT).then_some(REVERSAL_WARNING_TICKS)
            }
        };
    }

    /// Black turns white and white black, but each ship keeps the ground round it.
    fn reverse_board(&mut self) {
        for spot in self.grid.spots() {
            let was_white = self.grid.at(spot) == Tile::White;
            self.grid
                .paint(spot, if was_white { Tile::Black } else { Tile::White });
        }
        for seat in 0..self.players.len() {
            self.whiten_round(self.players[seat].ship.at.spot().center(), TILE * 3 / 2);
        }
        for index in 0..self.enemies.len() {
            if self.enemies[index].kind == Kind::Mirror {
                self.warp(index);
            }
        }
    }

    /// A mirror's own health is how much it takes before it warps away.
    pub(super) fn unsettle_mirror(&mut self, index: usize, damage: u32) {
        match self.enemies[index].health.saturating_sub(damage) {
            0 => self.warp(index),
            left => self.enemies[index].health = left,
        }
    }

    fn warp(&mut self, index: usize) {
        let is_refuge = |spot: &Spot| {
            let distance = self.prey(spot.center()).ship.at - spot.center();
            self.grid.at(*spot) == Tile::Black && !distance.is_within(NEAREST_WARP)
        };
        let refuges: Vec<Spot> = self.grid.spots().filter(is_refuge).collect();
        let refuge = refuges.choose(&mut self.random).copied();
        let spot = self.landing_place(refuge.unwrap_or(self.enemies[index].at.spot()));
        self.enemies[index] = Enemy::new(
            Kind::Mirror,
            spot,
            Mood::Landing,
            NUMBERS.field.landing_time.ticks(),
        );
    }
}
