//! The kraken cannot be hurt, but its tentacles can. They rise only from black, so white ground
//! keeps them off.

use rand::seq::IndexedRandom;

use super::Boss;
use crate::games::arena::rules::{Spot, TILE, Tile};
use crate::games::invasion::campaign::Kind;
use crate::games::invasion::rules::{Enemy, Guard, Mood, World};

/// A tentacle rises no nearer to a ship, and the ring of ink falls this far from it.
const ELBOW_TILES: i32 = 2;

impl World {
    pub(super) fn lead_kraken(&mut self, boss: &mut Boss) {
        let Some(index) = self.index_of(Kind::Kraken) else {
            return;
        };
        let mut kraken = Enemy {
            guard: Guard::Full,
            ..self.enemies[index]
        };
        self.blacken_beneath(&kraken);
        if kraken.mood == Mood::Roaming && kraken.ticks_left == 0 {
            self.squirt_ink(&mut kraken, boss.attacks.is_multiple_of(2));
            boss.attacks += 1;
        }
        self.enemies[index] = kraken;
        let gap = self.gap(self.edition.tactics.tentacle_gaps, boss);
        if (self.wave.ticks + 1).is_multiple_of(gap) {
            let seat = (self.wave.ticks / gap) as usize % self.players.len();
            self.raise_tentacle(self.players[seat].ship.at.spot());
        }
    }

    /// A ring round the ship, which is safe where it stands; or the cross of tiles inside that.
    fn squirt_ink(&mut self, kraken: &mut Enemy, is_ring: bool) {
        let ship = self.prey(kraken.at).ship.at.spot().center();
        let is_inked = |spot: &Spot| match spot.center() - ship {
            _ if !self.grid.is_open(*spot) => false,
            offset if is_ring => offset.reach() == ELBOW_TILES * TILE,
            offset => offset.is_within(TILE),
        };
        let ticks = self.warning(kraken.kind);
        self.strike(
            self.grid.spots().filter(is_inked).collect(),
            ticks,
            kraken.kind,
        );
        kraken.turn_to(Mood::Warning, ticks);
    }

    /// In the ship's lanes if there is black within reach, or else on the nearest black.
    fn raise_tentacle(&mut self, ship: Spot) {
        let distance = |spot: Spot| (spot.center() - ship.center()).reach() / TILE;
        let is_water = |&spot: &Spot| {
            self.grid.at(spot) == Tile::Black
                && distance(spot) >= ELBOW_TILES
                && self
                    .enemies
                    .iter()
                    .all(|enemy| !enemy.covers(spot.center(), TILE / 2))
        };
        let water: Vec<Spot> = self.grid.spots().filter(is_water).collect();
        let reach = self.edition.tactics.tentacle_reach as i32;
        let can_slap = |&spot: &Spot| distance(spot) <= reach && self.line_to(spot, ship).is_some();
        let ambushes: Vec<Spot> = water.iter().copied().filter(can_slap).collect();
        let nearest = water.iter().min_by_key(|&&spot| distance(spot));
        if let Some(&spot) = ambushes.choose(&mut self.random).or(nearest) {
            let ticks = self.edition.field.landing_time.ticks();
            self.enemies.push(Enemy::new(
                self.edition,
                Kind::Tentacle,
                spot,
                Mood::Landing,
                ticks,
            ));
        }
    }

    pub(in super::super) fn slap_of(&self, tentacle: &Enemy) -> impl Iterator<Item = Spot> {
        let lane = self.grid.lane(tentacle.at.spot(), tentacle.facing);
        lane.take(self.edition.tactics.tentacle_reach)
    }

    /// It then lies still for a while, and sinks.
    pub(in super::super) fn slap(&mut self, tentacle: &mut Enemy) {
        self.strike(self.slap_of(tentacle).collect(), 1, tentacle.kind);
        tentacle.turn_to(
            Mood::Resting,
            self.edition.stats(tentacle.kind).rest.ticks(),
        );
    }

    pub(in super::super) fn hurt_kraken(&mut self) {
        if let Some(index) = self.index_of(Kind::Kraken) {
            self.hurt_boss(index, self.edition.tactics.tentacle_damage);
        }
    }
}
