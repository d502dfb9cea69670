//! What a pilot sees, and how well.

use std::ops::RangeInclusive;

use rand::RngExt;
use strum::{IntoStaticStr, VariantArray};

use crate::engine::random::Random;
use crate::games::arena::rules::{Bullet, Point, Spot, TILE, chase, per_tick};
use crate::games::invasion::campaign::{Kind, NUMBERS};
use crate::games::invasion::rules::{Enemy, Mood, Player, World};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Pilot {
    Novice,
    /// It has the senses of the shooter's autopilot.
    Regular,
    Expert,
}

pub struct Senses {
    pub delay_ticks: u32,
    /// How long it keeps to a decision.
    pub think_ticks: RangeInclusive<u32>,
    /// A boss is watched besides.
    enemies_watched: usize,
    misjudgement: i32,
    pub sees_captures: bool,
}

/// The board at one tick, with each thing where the pilot expects it once it has reacted.
pub struct Sight {
    pub tick: u32,
    pub enemies: Vec<Enemy>,
    pub bolts: Vec<Bullet>,
    pub marked: Vec<Spot>,
}

impl Pilot {
    pub(super) fn senses(self) -> Senses {
        let (delay_ticks, think_ticks, enemies_watched, misjudgement) = match self {
            Self::Novice => (27, 12..=24, 2, TILE),
            Self::Regular => (15, 8..=16, 3, TILE * 3 / 4),
            Self::Expert => (10, 6..=12, 4, TILE / 2),
        };
        Senses {
            delay_ticks,
            think_ticks,
            enemies_watched,
            misjudgement,
            sees_captures: self != Self::Novice,
        }
    }
}

impl Senses {
    pub fn look(&self, world: &World, player: &Player, random: &mut Random) -> Sight {
        let ship = player.ship.at;
        let (mut enemies, mut small): (Vec<Enemy>, Vec<Enemy>) =
            world.enemies.iter().partition(|enemy| enemy.kind.is_boss());
        small.sort_by_key(|enemy| (enemy.at - ship).length_squared());
        enemies.extend(small.into_iter().take(self.enemies_watched));
        for enemy in &mut enemies {
            self.misplace(enemy, ship, random);
        }

        let flight = per_tick(NUMBERS.field.bolt_speed) * self.delay_ticks as i32;
        let bolts = world
            .bolts
            .iter()
            .map(|bolt| bolt.bullet.shifted(bolt.bullet.direction.times(flight)));
        let mut marked: Vec<Spot> = world
            .strikes
            .iter()
            .flat_map(|strike| strike.tiles.iter().copied())
            .collect();
        for enemy in &world.enemies {
            marked.extend(world.threatened_by(enemy));
        }
        Sight {
            tick: world.tally.ticks,
            enemies,
            bolts: bolts.collect(),
            marked,
        }
    }

    /// What moves is allowed for, but misjudged.
    fn misplace(&self, enemy: &mut Enemy, ship: Point, random: &mut Random) {
        let kind = if enemy.kind == Kind::Coil {
            Kind::Serpent
        } else {
            enemy.kind
        };
        let stride = per_tick(kind.stats().speed) * self.delay_ticks as i32;
        if enemy.mood != Mood::Roaming || stride == 0 {
            return;
        }
        let expected = match enemy.kind {
            _ if enemy.is_chasing() => chase::float(enemy.at, ship, stride),
            Kind::Serpent | Kind::Coil | Kind::Shield => enemy.at + enemy.facing.times(stride),
            _ => enemy.at,
        };
        let mut error = || random.random_range(-self.misjudgement..=self.misjudgement);
        enemy.at = expected
            + Point {
                x: error(),
                y: error(),
            };
    }
}
