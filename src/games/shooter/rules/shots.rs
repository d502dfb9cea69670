//! Bullets, from the gun to the kill and what it drops.

use rand::RngExt;

use super::{Combo, Enemy, Event, Pickup};
use crate::games::arena::rules::{Bullet, Direction, Point, Round, TILE, length, per_tick};
use crate::games::shooter::World;

impl World {
    pub(super) fn fire(&mut self, direction: Direction, round: Round) {
        let shot = self.stats.accuracy.fire();
        let bullet = Bullet {
            shot,
            ..Bullet::fired(&self.ship, direction, round)
        };
        if self.combo.stack == 0 {
            return self.bullets.push(bullet);
        }
        // The twin takes the next lane; between two walls they share one.
        let (lean, _) = self.ship.lean(direction);
        let twin = [lean, lean.reversed()]
            .map(|side| bullet.shifted(side.times(TILE)))
            .into_iter()
            .find(|twin| self.grid.is_open(twin.at.spot()));
        let sharing = [-1, 1].map(|side| bullet.shifted(lean.times(side * TILE / 3)));
        self.bullets
            .extend(twin.map_or(sharing, |twin| [bullet, twin]));
    }

    pub(super) fn fly_bullets(&mut self, events: &mut Vec<Event>) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| {
            let flies = bullet.fly(&mut self.grid, per_tick(self.setup.settings.bullet_speed));
            let has_killed = self.kill_near(bullet.at, events);
            if has_killed {
                self.stats.accuracy.hit(bullet.shot);
            }
            let lasts = flies && (!has_killed || bullet.round == Round::Special);
            if !lasts {
                events.push(Event::Spent(*bullet));
            }
            lasts
        });
        self.bullets = bullets;
    }

    fn kill_near(&mut self, head: Point, events: &mut Vec<Event>) -> bool {
        let radius = length(self.setup.settings.kill_radius);
        let is_hit = |enemy: &mut Enemy| {
            (enemy.at - head).is_within(radius) && self.grid.is_clear(head, enemy.at)
        };
        let killed: Vec<Enemy> = self.enemies.extract_if(.., is_hit).collect();
        for &enemy in &killed {
            let settings = &self.setup.settings;
            self.combo = Combo {
                stack: self.combo.stack + 1,
                ticks_left: settings.combo_time.ticks(),
            };
            let points = i64::from(settings.kill_points.get()) * i64::from(self.combo.stack);
            self.score = self.score.saturating_add(points);
            self.stats.kills += 1;
            self.stats.best_combo = self.stats.best_combo.max(self.combo.stack);
            let count = self.random.random_range(0..=settings.most_drops.get());
            self.drop_bullets(Pickup {
                at: enemy.at,
                count,
            });
            events.push(Event::Killed {
                enemy,
                by: head,
                points,
            });
        }
        !killed.is_empty()
    }

    /// Drops on one tile make one pile, so that their number is bounded however long the run.
    fn drop_bullets(&mut self, pickup: Pickup) {
        match self
            .pickups
            .iter_mut()
            .find(|pile| pile.at.spot() == pickup.at.spot())
        {
            Some(pile) => {
                pile.count = (pile.count + pickup.count).min(self.ship.gun.capacity.max(pile.count))
            }
            None if pickup.count > 0 => self.pickups.push(pickup),
            None => {}
        }
    }
}
