//! The ships' shots, from the muzzle to the last ricochet.

mod firing;
mod shells;

use super::damage::{Blow, Cause, Outcome};
use super::{Event, Guard, Mine, World};
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::games::arena::rules::{Bullet, Point, Round, TILE, length, per_tick};
use crate::games::invasion::campaign::{Edition, Fusion, Ground, Kit, ShipKind, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Shot {
    pub bullet: Bullet,
    pub owner: Seat,
    /// Whose gun it is like.
    gun: ShipKind,
    is_rail: bool,
    speed: i32,
    pub range: i32,
    damage: u32,
    /// How many more kills it flies on through.
    pierces: u32,
    is_drill: bool,
    ricochets: u32,
    /// Off steel, or for a shell off the ground.
    has_bounced: bool,
    pub was_charged: bool,
    /// Whether its first hit recharges the gun.
    recharges: bool,
}

impl Shot {
    /// An enemy's bullet, sent back.
    pub(super) fn parried(edition: Edition, bullet: Bullet, owner: Seat) -> Self {
        Self {
            bullet,
            owner,
            gun: ShipKind::default(),
            is_rail: false,
            speed: per_tick(edition.ship.parry_speed),
            range: i32::MAX,
            damage: edition.damage.parried,
            pierces: u32::MAX,
            is_drill: false,
            ricochets: 0,
            has_bounced: false,
            was_charged: false,
            recharges: false,
        }
    }

    /// It flies over black, walls and armour, and comes down on an island.
    pub fn is_shell(&self) -> bool {
        self.gun == ShipKind::Lobber
    }

    /// A plain shot, such as a tail gun's or a satellite's.
    fn plain(edition: Edition, bullet: Bullet, owner: Seat, range: i32) -> Self {
        Self::fired(bullet, owner, range, &Kit::empty(edition), false)
    }

    fn fired(bullet: Bullet, owner: Seat, range: i32, kit: &Kit, is_charged: bool) -> Self {
        let drilled = kit.strength(Upgrade::Drill).unwrap_or(0);
        let of_charge = if is_charged {
            kit.edition.damage.charged - 1
        } else {
            0
        };
        let of_railgun = kit
            .fused(Fusion::Railgun)
            .map(|tiles| tiles as i32 * TILE / TICKS_PER_SECOND as i32);
        Self {
            bullet,
            owner,
            gun: kit.ship,
            is_rail: of_railgun.is_some(),
            speed: of_railgun.unwrap_or(per_tick(kit.edition.ship.bullet_speed)),
            range: if is_charged && kit.ship == ShipKind::Fan {
                2 * range
            } else {
                range
            },
            damage: kit.gun().damage + of_charge + drilled.min(1),
            pierces: if bullet.round == Round::Special {
                u32::MAX
            } else {
                drilled
            },
            is_drill: drilled > 0,
            ricochets: kit.strength(Upgrade::Ricochet).unwrap_or(0),
            has_bounced: false,
            was_charged: is_charged,
            recharges: is_charged && kit.rank(Upgrade::Overcharge) > 0,
        }
    }
}

impl World {
    /// The owner's oldest mine makes way for one too many.
    fn lay_mine(&mut self, shot: &Shot) {
        let Some(most) = self.players[shot.owner].kit.strength(Upgrade::Mines) else {
            return;
        };
        let mine = Mine {
            at: shot.bullet.at.spot().center(),
            owner: shot.owner,
        };
        self.mines.retain(|other| other.at != mine.at);
        let is_own = |other: &Mine| other.owner == mine.owner;
        if self.mines.iter().filter(|other| is_own(other)).count() >= most as usize
            && let Some(oldest) = self.mines.iter().position(is_own)
        {
            self.mines.remove(oldest);
        }
        self.mines.push(mine);
    }

    pub(super) fn fly_shots(&mut self) {
        for mut shot in std::mem::take(&mut self.shots) {
            let flies_on = if shot.is_shell() {
                self.fly_shell(&mut shot)
            } else {
                self.fly_shot(&mut shot)
            };
            if flies_on {
                self.shots.push(shot);
                continue;
            }
            self.spend(&shot);
            if shot.was_charged {
                self.lay_mine(&shot);
            }
        }
    }

    /// A shell leaves no trail to fade.
    fn spend(&mut self, shot: &Shot) {
        if shot.is_rail {
            self.events.push(Event::Railed(shot.bullet));
        } else if !shot.is_shell() {
            self.events.push(Event::Spent(shot.bullet));
        }
    }

    /// Returns whether it flies on.
    fn fly_shot(&mut self, shot: &mut Shot) -> bool {
        let has_room = self.across_edges(|world| shot.bullet.fly(&mut world.grid, shot.speed));
        if self.meet_bolt(shot) {
            return false;
        }
        for index in 0..self.enemies.len() {
            // Armour stops a fan's shot only in its middle lane.
            let passes_by = shot.gun == ShipKind::Fan && self.enemies[index].guard == Guard::Full;
            let round = if passes_by {
                Round::Normal
            } else {
                shot.bullet.round
            };
            if !self.is_hit_by(
                index,
                &Bullet {
                    round,
                    ..shot.bullet
                },
            ) {
                continue;
            }
            if self.strike_with(shot, index) != Outcome::Killed {
                return false;
            }
            match shot.pierces.checked_sub(1) {
                Some(left) => shot.pierces = left,
                None => return self.ricochet(shot),
            }
        }
        if has_room {
            return shot.bullet.flown < shot.range;
        }
        let ahead = shot.bullet.at.spot().step(shot.bullet.direction);
        let is_steel = self.ground() == Ground::Steel && self.grid.index(ahead).is_some();
        if is_steel && !std::mem::replace(&mut shot.has_bounced, true) {
            shot.ricochets += 1;
        }
        self.ricochet(shot)
    }

    fn is_hit_by(&self, index: usize, bullet: &Bullet) -> bool {
        let enemy = &self.enemies[index];
        let extent = enemy.kind.extent()
            + Point {
                x: length(self.edition.ship.aim_grace),
                y: length(self.edition.ship.aim_grace),
            };
        // What is behind the muzzle is not in the line of fire.
        let is_ahead = (enemy.at - bullet.at).along(bullet.direction) + bullet.flown
            >= -length(self.edition.ship.aim_grace);
        enemy.is_present() && is_ahead && bullet.touches(enemy.at, extent)
    }

    fn strike_with(&mut self, shot: &mut Shot, index: usize) -> Outcome {
        let enemy = self.enemies[index];
        let is_light = (shot.bullet.round == Round::Normal || !shot.was_charged)
            && shot.damage < self.edition.damage.parried;
        if enemy.guard == Guard::Parry && is_light && !shot.is_drill {
            self.return_shot(shot, &enemy);
            return Outcome::Blocked;
        }
        let cause = if shot.is_drill || shot.is_shell() {
            Cause::Drill
        } else {
            Cause::Shot(shot.bullet.direction)
        };
        let outcome = self.hit(
            index,
            Blow {
                damage: shot.damage,
                cause,
            },
        );
        if outcome != Outcome::Blocked {
            self.stats.accuracy.hit(shot.bullet.shot);
        }
        let player = &mut self.players[shot.owner];
        if outcome != Outcome::Blocked && std::mem::take(&mut shot.recharges) {
            player
                .ship
                .gun
                .load(player.kit.strength(Upgrade::Overcharge).unwrap_or(0));
            player.ship.gun.rested = self.edition.ship.charge_time.ticks();
        }
        if outcome != Outcome::Blocked {
            self.hammer(shot.owner, enemy.at);
        }
        if outcome == Outcome::Killed {
            self.follow_kill(shot.owner, enemy.at);
        }
        outcome
    }

    /// Turns it towards the nearest enemy, and returns whether it could.
    fn ricochet(&mut self, shot: &mut Shot) -> bool {
        let from = shot.bullet.at;
        let offsets = self
            .enemies
            .iter()
            .filter(|enemy| enemy.is_present())
            .map(|enemy| enemy.at - from);
        let nearest = offsets.min_by_key(|offset| offset.length_squared());
        let Some(offset) = nearest.filter(|_| shot.ricochets > 0) else {
            return false;
        };
        self.spend(shot);
        shot.ricochets -= 1;
        shot.bullet = Bullet {
            round: Round::Normal,
            ..shot.bullet.turned(offset.heading())
        };
        true
    }
}
