//! What a pilot sees, and how well.

use std::ops::RangeInclusive;

use rand::RngExt;
use strum::{IntoStaticStr, VariantArray};

use crate::engine::random::Random;
use crate::games::arena::rules::{Bullet, Direction, Point, Spot, TILE, chase, per_tick};
use crate::games::invasion::campaign::{Kind, ShipKind, Upgrade};
use crate::games::invasion::rules::{Bolt, Enemy, Guard, Mood, Player, World};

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
    /// How often a look takes in the marked tiles and the bullets.
    alertness_percent: u32,
    /// A press that is meant to stop the ship comes up to so many ticks early or late.
    pub clumsiness_ticks: i32,
    pub sees_captures: bool,
}

/// The board at one tick, with each thing where the pilot expects it once it has reacted.
pub struct Sight {
    pub tick: u32,
    pub enemies: Vec<Enemy>,
    pub bolts: Vec<Bullet>,
    pub marked: Vec<Spot>,
}

impl Sight {
    /// Whether an enemy that a capture would hurt stands in one of the pockets.
    pub fn is_any_in(&self, pockets: &[Vec<Spot>]) -> bool {
        let mut exposed = self
            .enemies
            .iter()
            .filter(|enemy| enemy.is_present() && enemy.guard != Guard::Full);
        exposed.any(|enemy| pockets.iter().any(|tiles| tiles.contains(&enemy.at.spot())))
    }
}

impl Pilot {
    pub(super) fn senses(self) -> Senses {
        match self {
            Self::Novice => Senses {
                delay_ticks: 27,
                think_ticks: 12..=24,
                enemies_watched: 2,
                misjudgement: TILE,
                alertness_percent: 60,
                clumsiness_ticks: 7,
                sees_captures: false,
            },
            Self::Regular => Senses {
                delay_ticks: 15,
                think_ticks: 8..=16,
                enemies_watched: 3,
                misjudgement: TILE * 3 / 4,
                alertness_percent: 75,
                clumsiness_ticks: 5,
                sees_captures: false,
            },
            Self::Expert => Senses {
                delay_ticks: 10,
                think_ticks: 6..=12,
                enemies_watched: 4,
                misjudgement: TILE / 2,
                alertness_percent: 90,
                clumsiness_ticks: 3,
                sees_captures: true,
            },
        }
    }
}

impl Senses {
    pub fn look(
        &self,
        world: &World,
        player: &Player,
        is_alarmed: bool,
        random: &mut Random,
    ) -> Sight {
        let ship = player.ship.at;
        let (mut enemies, mut small): (Vec<Enemy>, Vec<Enemy>) =
            world.enemies.iter().partition(|enemy| enemy.kind.is_boss());
        small.sort_by_key(|enemy| (enemy.at - ship).length_squared());
        enemies.extend(small.into_iter().take(self.enemies_watched));
        for enemy in &mut enemies {
            self.misplace(world, enemy, ship, random);
        }

        let tick = world.stats.ticks;
        // Once it has noticed a warning, it keeps an eye on it.
        if !is_alarmed && !random.random_ratio(self.alertness_percent, 100) {
            return Sight {
                tick,
                enemies,
                bolts: Vec::new(),
                marked: Vec::new(),
            };
        }
        let flight = |bolt: &Bolt| {
            bolt.bullet
                .direction
                .times(bolt.speed * self.delay_ticks as i32)
        };
        let bolts = world
            .bolts
            .iter()
            .map(|bolt| bolt.bullet.shifted(flight(bolt)));
        let mut marked: Vec<Spot> = world
            .strikes
            .iter()
            .flat_map(|strike| strike.tiles.iter().copied())
            .collect();
        for enemy in &world.enemies {
            marked.extend(world.threatened_by(enemy));
        }
        Sight {
            tick,
            enemies,
            bolts: bolts.collect(),
            marked,
        }
    }

    /// It allows for how far each will have come, but misjudges where that is.
    fn misplace(&self, world: &World, enemy: &mut Enemy, ship: Point, random: &mut Random) {
        let kind = if enemy.kind == Kind::Coil {
            Kind::Serpent
        } else {
            enemy.kind
        };
        let stride = per_tick(world.edition.stats(kind).speed) * self.delay_ticks as i32;
        let expected = match enemy.kind {
            _ if enemy.mood != Mood::Roaming => enemy.at,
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

/// Whether a shot that flies this way would do it any harm.
pub fn can_hurt(enemy: &Enemy, way: Direction, is_charged: bool) -> bool {
    match enemy.guard {
        Guard::None | Guard::Ward => true,
        Guard::Front => way != enemy.facing.reversed(),
        Guard::Parry => is_charged,
        Guard::Full => false,
    }
}

/// Whether its shots get past a guard that only faces them.
pub fn pierces_armour(player: &Player) -> bool {
    player.kit.rank(Upgrade::Drill) > 0 || player.kit.ship == ShipKind::Lobber
}
