//! How shots leave a ship, and its satellites.

use super::Shot;
use crate::engine::Seat;
use crate::games::arena::rules::{Bullet, Direction, Point, Round, TILE, Tile, length};
use crate::games::invasion::campaign::{Fusion, Kit, Upgrade};
use crate::games::invasion::rules::{Event, Guard, World};

impl World {
    /// How far a shot flies.
    pub fn range(&self, kit: &Kit) -> i32 {
        let limit = self.setup.twist_rules().range.map_or(i32::MAX, length);
        let reach = kit.strength(Upgrade::Reach).unwrap_or(0) as i32 * TILE;
        let times = if kit.fused(Fusion::Railgun).is_some() {
            2
        } else {
            1
        };
        length(kit.gun().range).min(limit) * times + reach
    }

    pub(in super::super) fn pull_trigger(&mut self, seat: Seat, tap: Option<Direction>) {
        let player = &mut self.players[seat];
        let (is_charged, round) = (player.is_charged(), player.next_round());
        let gun = &mut player.ship.gun;
        let percent = player.kit.strength(Upgrade::Loader).unwrap_or(100);
        gun.reload(
            gun.capacity,
            player.kit.gun().reload_time.ticks() * percent / 100,
        );
        if let Some((direction, _)) = gun.pull(tap, self.edition.ship.fire_interval.ticks()) {
            self.fire(seat, direction, round, is_charged);
            self.events.push(Event::Fired(round));
        }
    }

    fn fire(&mut self, seat: Seat, direction: Direction, round: Round, is_charged: bool) {
        let player = &self.players[seat];
        let (ship, kit) = (&player.ship, &player.kit);
        let shot = self.stats.accuracy.fire();
        let bullet = Bullet {
            shot,
            ..Bullet::fired(ship, direction, round)
        };
        let range = self.range(kit);
        self.shots
            .push(Shot::fired(bullet, seat, range, kit, is_charged));

        let twin = bullet.shifted(ship.lean(direction).0.times(TILE));
        let is_paired = kit
            .strength(Upgrade::Twin)
            .is_some_and(|from| self.score.multiplier() >= from);
        if is_paired && !is_charged && self.grid.is_open(twin.at.spot()) {
            self.shots.push(Shot::fired(twin, seat, range, kit, false));
        }

        let other_ways = [
            direction.reversed(),
            direction.turned(),
            direction.turned().reversed(),
        ];
        let tails = kit.strength(Upgrade::TailGun).unwrap_or(0) as usize;
        let is_nova = kit
            .fused(Fusion::Nova)
            .is_some_and(|every| shot.is_multiple_of(every));
        let round = if is_nova {
            Round::Special
        } else {
            Round::Normal
        };
        for &way in other_ways.iter().take(tails) {
            let tail = Bullet {
                shot,
                ..Bullet::fired(ship, way, round)
            };
            self.shots.push(Shot::plain(
                self.edition,
                tail,
                seat,
                length(self.edition.ship.tail_range),
            ));
        }
    }

    /// It fires at whatever it can hurt in line with it, and returns whether it has.
    pub(in super::super) fn fire_satellite(&mut self, seat: Seat, at: Point) -> bool {
        let (from, range) = (at.spot(), self.range(&Kit::empty(self.edition)));
        let mut targets = self.enemies.iter().filter(|enemy| {
            enemy.is_present() && enemy.guard == Guard::None && (enemy.at - at).is_within(range)
        });
        let way = targets.find_map(|enemy| self.line_to(from, enemy.at.spot()));
        let Some(way) = way.filter(|_| self.grid.is_open(from)) else {
            return false;
        };
        let bullet = Bullet {
            at: from.center(),
            direction: way,
            round: Round::Normal,
            paints: Tile::White,
            flown: 0,
            shot: 0,
        };
        self.shots
            .push(Shot::plain(self.edition, bullet, seat, range));
        true
    }

    pub(in super::super) fn fire_salvo(&mut self, seat: Seat) {
        let player = &self.players[seat];
        let Some(tiles) = player.kit.fused(Fusion::Salvo) else {
            return;
        };
        let (range, bare) = (tiles as i32 * TILE, Kit::empty(self.edition));
        for way in Direction::ALL {
            let bullet = Bullet::fired(&player.ship, way, Round::Special);
            self.shots
                .push(Shot::fired(bullet, seat, range, &bare, true));
        }
        self.events.push(Event::Fired(Round::Special));
    }
}
