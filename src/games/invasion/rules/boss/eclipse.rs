//! The eclipse sweeps the board with beams, as a lighthouse does, from inside a ring of shards.
//! Near it there is shadow, so a ship has either the beams or the shards to dodge.

use super::Boss;
use crate::games::arena::rules::{Point, Spot, TILE, chase, length};
use crate::games::invasion::campaign::{Kind, WIDTH};
use crate::games::invasion::rules::compass::{self, POINTS};
use crate::games::invasion::rules::{Enemy, Guard, Mood, World};

/// How many there are in each phase.
const SHARDS: [usize; 3] = [3, 4, 5];
/// Their places round the compass, so that a new one moves no other.
const PLACES: [u32; 5] = [0, 5, 11, 8, 2];
const BEAM_HALF_WIDTH: i32 = TILE * 11 / 20;

impl World {
    pub(super) fn lead_eclipse(&mut self, boss: &mut Boss) {
        let Some(index) = self.index_of(Kind::Eclipse) else {
            return;
        };
        let mut eclipse = self.enemies[index];
        self.drift(&mut eclipse);
        self.enemies[index] = eclipse;
        self.blacken_beneath(&eclipse);
        self.swing_shards(eclipse.at, SHARDS[boss.phase as usize]);
        let gap = self.gap(self.edition.tactics.beam_gaps, boss);
        if (self.wave.ticks + 1).is_multiple_of(gap) {
            self.shine(eclipse.at, boss);
            boss.attacks += 1;
        }
    }

    /// To and fro, so that no gap between the beams stays safe.
    fn drift(&self, eclipse: &mut Enemy) {
        let (middle, reach) = (WIDTH * TILE / 2, length(self.edition.tactics.drift));
        let end = Point {
            x: if eclipse.goal.x < WIDTH / 2 {
                middle - reach
            } else {
                middle + reach
            },
            ..eclipse.at
        };
        eclipse.at = chase::float(eclipse.at, end, self.speed(eclipse));
        if eclipse.at == end {
            eclipse.goal.x = WIDTH - 1 - end.spot().x;
        }
    }

    fn swing_shards(&mut self, center: Point, count: usize) {
        let numbers = &self.edition.tactics;
        if self
            .enemies
            .iter()
            .filter(|enemy| enemy.kind == Kind::Shard)
            .count()
            < count
        {
            let shard = Enemy::new(
                self.edition,
                Kind::Shard,
                center.spot(),
                Mood::Landing,
                self.edition.field.landing_time.ticks(),
            );
            self.enemies.push(Enemy {
                guard: Guard::Full,
                ..shard
            });
        }
        let (radius, step) = (length(numbers.orbit), numbers.orbit_step_time.ticks());
        let shards = self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.kind == Kind::Shard);
        for (place, shard) in PLACES.into_iter().zip(shards) {
            let ticks = self.wave.ticks + place * step;
            let [from, to] = [0, 1].map(|ahead| compass::point(ticks / step + ahead, radius));
            shard.at = center + from + (to - from).scaled((ticks % step) as i32, step as i32);
        }
    }

    /// Each phase adds a beam, and turns the other way.
    fn shine(&mut self, from: Point, boss: &Boss) {
        let (beams, turn) = (boss.phase + 1, boss.attacks as u32 % POINTS);
        let first = if boss.phase.is_multiple_of(2) {
            turn
        } else {
            POINTS - turn
        };
        let shadow = length(self.edition.tactics.shadow);
        let is_lit = |spot: &Spot| {
            let ways = (0..beams).map(|beam| compass::point(first + beam * POINTS / beams, TILE));
            self.grid.is_open(*spot)
                && !(spot.center() - from).is_within(shadow)
                && ways
                    .into_iter()
                    .any(|way| is_on_beam(spot.center() - from, way))
        };
        let tiles = self.grid.spots().filter(is_lit).collect();
        self.strike(tiles, self.warning(Kind::Eclipse), Kind::Eclipse);
    }
}

/// `way` is a tile long.
fn is_on_beam(offset: Point, way: Point) -> bool {
    let along = (offset.x * way.x + offset.y * way.y) / TILE;
    let aside = (offset.x * way.y - offset.y * way.x) / TILE;
    along > 0 && aside.abs() <= BEAM_HALF_WIDTH
}
