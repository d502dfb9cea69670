//! The crab: its claws follow the ship's row from both sides and clap shut. It is soft only while
//! they are stuck together, after a miss.

use rand::seq::IndexedRandom;

use super::Boss;
use crate::games::arena::rules::{Direction, Point, Spot, TILE, chase, length, per_tick};
use crate::games::invasion::campaign::{Kind, WIDTH};
use crate::games::invasion::rules::{Enemy, Guard, Mood, World};

impl World {
    pub(super) fn lead_crab(&mut self, boss: &Boss) {
        // The crab's opening squads are its body, and then its two claws.
        let [crab, mut left, mut right, ..] = self.enemies[..] else {
            return;
        };
        if left.at.x > right.at.x {
            std::mem::swap(&mut left, &mut right);
        }
        (left.facing, right.facing) = (Direction::Right, Direction::Left);
        let mut parts = [crab, left, right];
        let [crab, claws @ ..] = &mut parts;
        match claws[0].mood {
            Mood::Roaming => self.follow_row(claws),
            Mood::Dashing => self.clap(claws, boss),
            _ => {}
        }
        let is_stuck = claws[0].mood == Mood::Stunned;
        if !is_stuck {
            self.scuttle(crab, boss);
        }
        self.blacken_beneath(crab);
        for (enemy, part) in self.enemies.iter_mut().zip(parts) {
            let guard = if is_stuck { Guard::None } else { Guard::Full };
            *enemy = Enemy { guard, ..part };
        }
    }

    pub(in super::super) fn clap_of(&self, claw: &Enemy) -> impl Iterator<Item = Spot> + use<> {
        let (from, to) = (claw.at.spot().x, claw.goal);
        (from.min(to.x)..=from.max(to.x)).map(move |x| Spot { x, ..to })
    }

    fn follow_row(&self, claws: &mut [Enemy; 2]) {
        let ship = self.prey(claws[0].at).ship.at.spot();
        let homes = [0, WIDTH - 1].map(|x| Spot { x, ..ship });
        let mut is_ready = true;
        for (claw, home) in claws.iter_mut().zip(homes) {
            claw.goal = home;
            is_ready &= self.step(claw) && claw.ticks_left == 0;
        }
        if is_ready {
            let meeting = ship.x.min(WIDTH - 2);
            for (claw, x) in claws.iter_mut().zip(meeting..) {
                claw.goal.x = x;
                claw.turn_to(Mood::Warning, self.warning(claw.kind));
            }
        }
    }

    fn clap(&mut self, claws: &mut [Enemy; 2], boss: &Boss) {
        let speed = per_tick(self.edition.tactics.clap_speed);
        for claw in claws.iter_mut() {
            claw.at = chase::float(claw.at, claw.goal.center(), speed);
        }
        if claws.iter().all(|claw| claw.at == claw.goal.center()) {
            // Or a wreck would come back with a full gun, right beneath the soft claws.
            let has_caught = self
                .players
                .iter()
                .any(|player| !player.is_flying() && player.ship.at.spot().y == claws[0].goal.y);
            for claw in claws.iter_mut() {
                if has_caught {
                    claw.turn_to(Mood::Resting, self.edition.field.stun_time.ticks());
                } else {
                    self.crash(claw);
                }
            }
            if boss.phase > 1 {
                self.shake_icicles(claws[0].at);
            }
        }
    }

    fn shake_icicles(&mut self, clap: Point) {
        let (ship, reach) = (
            self.prey(clap).ship.at,
            length(self.edition.field.blast_radius),
        );
        let is_near =
            |spot: &Spot| self.grid.is_open(*spot) && (spot.center() - ship).is_within(reach);
        let near: Vec<Spot> = self.grid.spots().filter(is_near).collect();
        let tiles = near
            .sample(&mut self.random, self.edition.tactics.icicles)
            .copied()
            .collect();
        self.strike(tiles, self.warning(Kind::Crab), Kind::Crab);
    }

    /// From its second phase it blows foam down three columns.
    fn scuttle(&self, crab: &mut Enemy, boss: &Boss) {
        if crab.mood != Mood::Roaming {
            return;
        }
        let ship = self.prey(crab.at).ship.at;
        let x = ship
            .spot()
            .center()
            .x
            .clamp(TILE * 3 / 2, WIDTH * TILE - TILE * 3 / 2);
        crab.at = chase::float(crab.at, Point { x, ..crab.at }, self.speed(crab));
        crab.facing = Direction::Down;
        if boss.phase > 0 && crab.ticks_left == 0 && (crab.at.x - x).abs() < TILE {
            crab.turn_to(Mood::Warning, self.warning(crab.kind));
        }
    }
}
