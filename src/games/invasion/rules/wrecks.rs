//! How a ship is hit, and how it comes back.

use super::{Enemy, Event, Life, Mood, Phase, World};
use crate::engine::Seat;
use crate::games::arena::rules::{BODY, Point, length};
use crate::games::invasion::campaign::{Fusion, Kind, Revival, Upgrade};

/// Less than the ship's half, so that a hit never looks like a miss.
const TOUCH: i32 = BODY / 4;

impl World {
    pub(super) fn collide(&mut self) {
        for seat in 0..self.players.len() {
            let at = self.players[seat].ship.at;
            let mut enemies = self.enemies.iter();
            if let Some(enemy) = enemies.find(|enemy| enemy.wrecks(at, TOUCH)) {
                self.hit_ship(seat, enemy.kind);
            }
        }
    }

    pub(super) fn hit_ship(&mut self, seat: Seat, by: Kind) {
        let player = &mut self.players[seat];
        let at = player.ship.at;
        if !player.can_be_hit() {
            return;
        }
        if player.has_shield() {
            player.shield_wear = player.kit.strength(Upgrade::Shield).unwrap_or(0);
            player.protect(self.edition.ship.shield_safety_time.ticks());
            self.events.push(Event::ShieldBroke(at));
            self.burst(seat, Fusion::Aegis, at);
        } else {
            player.life = Life::Wrecked { ticks: 0 };
            self.lives = self.lives.saturating_sub(1);
            self.score.lose_heat();
            self.wave.is_unhurt = false;
            self.stats.last_hit_by = Some(by);
            self.events.push(Event::Wrecked { seat, at });
        }
        // Whatever did it goes too, unless it is worth going out for.
        self.enemies
            .iter_mut()
            .filter(|enemy| enemy.is_chasing() && enemy.is_near(at, TOUCH))
            .for_each(|enemy| enemy.health = 0);
    }

    /// How long a wreck lies before it comes back by itself. None if it will not.
    pub fn wreck_ticks(&self) -> Option<u32> {
        let can_be_rescued = self.players.iter().any(|player| player.is_flying());
        let wait = if can_be_rescued {
            self.edition.ship.rescue_time
        } else {
            self.edition.ship.wreck_time
        };
        (self.lives > 0).then_some(wait.ticks())
    }

    pub(super) fn tend_wrecks(&mut self) {
        if self.lives == 0 && !self.players.iter().any(|player| player.is_flying()) {
            return self.enter(Phase::Over);
        }
        let wait = self.wreck_ticks();
        for seat in 0..self.players.len() {
            let Life::Wrecked { ticks } = self.players[seat].life else {
                continue;
            };
            self.players[seat].life = Life::Wrecked { ticks: ticks + 1 };
            if ticks >= self.edition.ship.wreck_time.ticks() && self.is_reached(seat) {
                self.rescue(seat);
            } else if wait.is_some_and(|wait| ticks >= wait) {
                self.revive(seat);
            }
        }
        self.part_ships();
    }

    fn is_reached(&self, wreck: Seat) -> bool {
        let at = self.players[wreck].ship.at;
        // A ship that has only just come back rescues nobody, or two could take turns for ever.
        self.players.iter().any(|player| {
            player.can_be_hit()
                && (player.ship.at - at).reach() < length(self.edition.ship.rescue_reach)
        })
    }

    fn rescue(&mut self, seat: Seat) {
        if std::mem::take(&mut self.wave.gives_life_back) {
            self.lives += 1;
        }
        self.events.push(Event::Rescued(self.players[seat].ship.at));
        self.revive(seat);
    }

    fn revive(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        player.life = Life::Flying {
            safe_ticks: self.edition.ship.safety_time.ticks(),
        };
        player.ship.gun.load(player.ship.gun.capacity);
        let at = player.ship.at.spot().center();
        self.whiten_round(at, length(self.edition.ship.clearing));
        if let Some(revival) = self.edition.ship.revival {
            self.make_room(at, revival);
        }
    }

    /// Enemies that stand over a wreck land again elsewhere, unhurt: dying must not be a weapon.
    fn make_room(
        &mut self,
        at: Point,
        Revival {
            room,
            clearing,
            delay,
        }: Revival,
    ) {
        let is_near = |other: Point| (other - at).is_within(length(room));
        self.whiten_round(at, length(clearing));
        self.wave.held_until = self.wave.ticks + delay.ticks();
        self.bolts.retain(|bolt| !is_near(bolt.bullet.at));
        for index in 0..self.enemies.len() {
            let enemy = self.enemies[index];
            let can_move = self.edition.stats(enemy.kind).speed.thousandths() > 0;
            if can_move && !enemy.kind.is_boss() && is_near(enemy.at) {
                let away = (enemy.at - at).heading().times(2 * length(room));
                let spot = self.landing_place((at + away).spot());
                self.enemies[index] = Enemy {
                    health: enemy.health,
                    ..Enemy::new(self.edition, enemy.kind, spot, Mood::Landing, delay.ticks())
                };
            }
        }
    }
}
