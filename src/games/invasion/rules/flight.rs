//! A ship's tick: moving, dashing, firing, and what it carries or picks up.

use super::damage::{Blow, Cause};
use super::{Command, Event, Life, Phase, World};
use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::games::arena::rules::{Order, Point, TILE, Tile, chase, length, per_tick};
use crate::games::invasion::campaign::{Fusion, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Mine {
    pub at: Point,
    pub owner: Seat,
}

impl World {
    pub(super) fn fly_ships(&mut self, commands: &[Command]) {
        self.pickups.retain_mut(|pickup| {
            pickup.ticks_left -= 1;
            pickup.ticks_left > 0
        });
        for (seat, &command) in commands.iter().enumerate() {
            if self.players[seat].is_flying() {
                self.steer(seat, command);
                self.pull_trigger(seat, command.order().fire);
                self.swing_satellite(seat);
                self.collect(seat);
            }
        }
    }

    pub(super) fn steer(&mut self, seat: Seat, command: Command) {
        let order = self.slide(seat, command.order());
        let player = &mut self.players[seat];
        if let Life::Flying { safe_ticks } = &mut player.life {
            *safe_ticks = safe_ticks.saturating_sub(1);
        }
        player.dash_rest = player.dash_rest.saturating_sub(1);
        if player.dash_ticks == 0 {
            player.ship.turn(order);
        }
        if matches!(command, Command::Dash(_))
            && player.can_dash()
            && let Some(seconds) = player.kit.strength(Upgrade::Dash)
        {
            player.dash_ticks = self.edition.ship.dash_time.ticks();
            player.dash_rest = seconds * TICKS_PER_SECOND;
        }

        let (from, was_hopping) = (player.ship.at, player.hop.is_some());
        self.across_edges(|world| world.move_ship(seat, order));
        if !was_hopping && self.meets_partner(seat, self.players[seat].ship.at) {
            self.players[seat].ship.at = from;
        }
        if self.players[seat].ship.at.spot() != from.spot() {
            self.leave_wake(seat);
            if self.players[seat].dash_ticks > 0 && self.phase == Phase::Fighting {
                self.burst(seat, Fusion::Comet, self.players[seat].ship.at);
            }
        }
        self.players[seat].mark_trail(&self.grid);
    }

    fn move_ship(&mut self, seat: Seat, order: Order) {
        if self.players[seat].dash_ticks > 0 {
            self.dash(seat);
        } else if !self.hop(seat, order) {
            self.stroke(seat, order);
            self.players[seat]
                .ship
                .fly(&self.grid, order, per_tick(self.edition.ship.speed));
        }
    }

    fn dash(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        let here = player.ship.at.spot();
        self.grid.paint(here, Tile::White);
        self.grid.paint(here.step(player.ship.facing), Tile::White);
        let onward = Order::new(Some(player.ship.facing), None);
        player
            .ship
            .fly(&self.grid, onward, per_tick(self.edition.ship.dash_speed));
        player.dash_ticks -= 1;
        if player.dash_ticks == 0 {
            player.protect(self.edition.ship.dash_safety_time.ticks());
        }
        let at = player.ship.at;
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.is_near(at, TILE / 2) && !enemy.kind.is_boss() {
                self.hit(
                    index,
                    Blow {
                        damage: self.edition.damage.ram,
                        cause: Cause::Ram,
                    },
                );
            }
        }
    }

    fn leave_wake(&mut self, seat: Seat) {
        let player = &self.players[seat];
        let width = player.kit.strength(Upgrade::Wake).unwrap_or(0);
        for side in [
            player.ship.facing.turned(),
            player.ship.facing.turned().reversed(),
        ] {
            let lane = self.grid.lane(player.ship.at.spot(), side);
            for spot in lane.take(width as usize).collect::<Vec<_>>() {
                self.grid.paint(spot, Tile::White);
            }
        }
    }

    fn swing_satellite(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        player.satellite_rest = player.satellite_rest.saturating_sub(1);
        let tenths = player.kit.strength(Upgrade::Satellite);
        let Some(tenths) = tenths.filter(|_| player.satellite_rest == 0) else {
            return;
        };
        for at in player.moons(self.stats.ticks) {
            if self.fire_satellite(seat, at) {
                self.players[seat].satellite_rest = tenths * TICKS_PER_SECOND / 10;
            }
        }
    }

    fn collect(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        let charged = player.kit.strength(Upgrade::Magnet);
        let lying = self.pickups.len();
        self.pickups.retain_mut(|pickup| {
            if charged.is_some() {
                pickup.at = chase::float(
                    pickup.at,
                    player.ship.at,
                    per_tick(self.edition.ship.magnet_speed),
                );
            }
            let is_reached =
                (pickup.at - player.ship.at).reach() < length(self.edition.ship.pickup_reach);
            if is_reached {
                let gun = &mut player.ship.gun;
                gun.load(self.edition.field.bullets_a_drop);
                gun.charge(charged.unwrap_or(0));
                self.events.push(Event::Collected);
            }
            !is_reached
        });
        if self.pickups.len() < lying {
            self.freeze(seat);
            self.fire_salvo(seat);
        }
    }
}
