//! How enemies are hurt and die: by blows, blasts and captures.

use super::{Enemy, Event, Guard, Mood, World};
use crate::games::arena::rules::{Direction, Grid, Point, Spot, Tile, capture, length};
use crate::games::invasion::campaign::{Edition, Fusion, Kind, Upgrade};

#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub damage: u32,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    /// Flying this way.
    Shot(Direction),
    /// A shot that no shield stops.
    Drill,
    Ram,
    Blast,
    Capture,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Blocked,
    Hurt,
    Killed,
}

/// What an enemy drops.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Pickup {
    pub at: Point,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Blast {
    at: Point,
    radius: i32,
    damage: u32,
    fuse: u32,
    spares_bosses: bool,
}

impl Blast {
    pub(super) fn new(edition: Edition, at: Point, radius: i32) -> Self {
        Self {
            at,
            radius,
            damage: edition.damage.blast,
            fuse: edition.field.fuse_time.ticks(),
            spares_bosses: false,
        }
    }

    /// Round a shell, which has hit a boss already if it is going to.
    pub(super) fn of_splash(edition: Edition, at: Point, radius: i32) -> Self {
        Self {
            spares_bosses: true,
            ..Self::new(edition, at, radius).with_damage(1)
        }
    }

    pub(super) fn with_damage(self, damage: u32) -> Self {
        Self { damage, ..self }
    }
}

impl World {
    pub(super) fn hit(&mut self, index: usize, blow: Blow) -> Outcome {
        let enemy = &mut self.enemies[index];
        let is_blocked = match enemy.guard {
            Guard::Full => true,
            Guard::Front => blow.cause == Cause::Shot(enemy.facing.reversed()),
            Guard::Ward => {
                enemy.guard = Guard::None;
                blow.cause != Cause::Capture
            }
            Guard::None | Guard::Parry => false,
        };
        if is_blocked {
            self.events.push(Event::Blocked(enemy.at));
            return Outcome::Blocked;
        }
        if enemy.kind.is_boss() {
            self.hurt_boss(index, blow.damage);
            return Outcome::Hurt;
        }
        let is_fatal = blow.cause == Cause::Capture || enemy.mood == Mood::Stunned;
        enemy.health = if is_fatal {
            0
        } else {
            enemy.health.saturating_sub(blow.damage)
        };
        if enemy.health > 0 {
            self.events.push(Event::Hurt(enemy.at));
            return Outcome::Hurt;
        }
        let enemy = *enemy;
        self.reward(&enemy, blow.cause == Cause::Capture);
        Outcome::Killed
    }

    pub(super) fn reward(&mut self, enemy: &Enemy, is_captured: bool) {
        let Enemy { kind, at, .. } = *enemy;
        // What keeps coming for as long as the players wait must not pay for waiting.
        let is_endless = kind == Kind::Mite || self.boss.is_some() && !kind.is_boss();
        let points = if is_endless && self.wave.is_overtime() {
            0
        } else {
            self.score
                .kill(self.edition.stats(kind).points, is_captured)
        };
        self.stats.kills += 1;
        self.events.push(Event::Killed {
            kind,
            at,
            points,
            chain: self.score.chain,
            is_kill: true,
        });
        if kind == Kind::Tentacle {
            self.hurt_kraken();
        }
        if kind == Kind::Bomb {
            self.blasts.push(Blast::new(
                self.edition,
                at,
                length(self.edition.field.blast_radius),
            ));
        }
        let spoils = self
            .players
            .iter()
            .filter_map(|player| player.kit.strength(Upgrade::Spoils));
        if self
            .stats
            .kills
            .is_multiple_of(spoils.min().unwrap_or(self.edition.field.kills_a_drop))
        {
            self.pickups.push(Pickup {
                at: at.spot().center(),
                ticks_left: self.edition.field.drop_time.ticks(),
            });
        }
    }

    pub(super) fn set_off_blasts(&mut self) {
        let enemies = &self.enemies;
        let tripped = self.mines.extract_if(.., |mine| {
            enemies
                .iter()
                .any(|enemy| enemy.is_near(mine.at, length(self.edition.field.mine_reach)))
        });
        self.blasts.extend(tripped.map(|mine| {
            Blast::new(
                self.edition,
                mine.at,
                length(self.edition.field.mine_radius),
            )
        }));

        let is_due = |blast: &mut Blast| {
            blast.fuse -= 1;
            blast.fuse == 0
        };
        for blast in self.blasts.extract_if(.., is_due).collect::<Vec<_>>() {
            let Blast {
                at, radius, damage, ..
            } = blast;
            self.whiten_round(at, radius);
            let is_caught = |enemy: &Enemy| {
                !(blast.spares_bosses && enemy.kind.is_boss())
                    && (enemy.at - at).is_within(radius + enemy.kind.extent().y)
            };
            self.hit_all(
                is_caught,
                Blow {
                    damage,
                    cause: Cause::Blast,
                },
            );
            self.events.push(Event::Exploded { at, radius });
        }
    }

    pub(super) fn whiten_round(&mut self, at: Point, radius: i32) {
        for spot in self.grid.spots() {
            if (spot.center() - at).is_within(radius) {
                self.grid.paint(spot, Tile::White);
            }
        }
    }

    /// A boss is hit once, however many of its parts are caught. Returns the number of hits.
    fn hit_all(&mut self, is_caught: impl Fn(&Enemy) -> bool, blow: Blow) -> u32 {
        let mut has_hit_boss = false;
        let mut hits = 0;
        for index in 0..self.enemies.len() {
            let enemy = self.enemies[index];
            let is_spared = enemy.guard == Guard::Full || enemy.kind.is_boss() && has_hit_boss;
            if enemy.is_present() && !is_spared && is_caught(&enemy) {
                has_hit_boss |= enemy.kind.is_boss();
                self.hit(index, blow);
                hits += 1;
            }
        }
        hits
    }

    /// The most tiles that a capture takes.
    pub fn largest_pocket(&self) -> usize {
        let nets = self
            .players
            .iter()
            .filter_map(|player| player.kit.strength(Upgrade::WideNet));
        nets.max().unwrap_or(self.edition.ship.largest_pocket) as usize
    }

    pub(super) fn capture(&mut self, before: &Grid, largest: usize) {
        for tiles in capture::take(&mut self.grid, before, largest) {
            self.take_pocket(tiles);
        }
    }

    fn take_pocket(&mut self, tiles: Vec<Spot>) {
        let blow = Blow {
            damage: self.edition.damage.capture,
            cause: Cause::Capture,
        };
        let enemies = self.hit_all(|enemy| tiles.contains(&enemy.at.spot()), blow);
        self.stats.captures += enemies;
        if !self.wave.is_overtime() {
            let size = tiles.len() as u32;
            self.score.take_ground(size);
            for player in &mut self.players {
                player.shield_wear = player.shield_wear.saturating_sub(size);
            }
        }
        for seat in 0..self.players.len() {
            let player = &mut self.players[seat];
            player
                .ship
                .gun
                .load(player.kit.strength(Upgrade::Harvest).unwrap_or(0));
            if tiles.len() >= self.edition.knacks.smallest_quake {
                self.burst(seat, Fusion::Quake, tiles[tiles.len() / 2].center());
            }
        }
        self.events.push(Event::Captured { tiles, enemies });
    }
}
