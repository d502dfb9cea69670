//! Shots: how they leave, fly, meet each other and hit.

use std::cmp::Ordering;

use crate::engine::Seat;
use crate::games::arena::rules::{BODY, Bullet, Direction, Grid, Point, Round, TILE, per_tick};
use crate::games::duel::rules::{Event, Field, Setup, side_of};

/// How near a bullet's head must pass to a ship's middle.
pub const HIT: i32 = BODY * 3 / 4;
/// A bullet that is shot this near the ship goes back.
pub const PARRY_DISTANCE: i32 = TILE * 7 / 4;
/// A shot that follows the last any sooner does not parry, so holding fire is no defence.
const POISE_TICKS: u32 = 24;
const FAST_PERCENT: i32 = 150;
const PARRIED_PERCENT: i32 = 130;
/// Any faster, and a bullet would skip tiles.
const TOP_SPEED: i32 = TILE * 5 / 6;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Shot {
    pub bullet: Bullet,
    pub speed: i32,
    can_parry: bool,
}

impl Shot {
    pub fn owner(&self) -> Seat {
        side_of(self.bullet.paints)
    }

    /// A wide bullet hits in all three of its lanes.
    pub fn hits(&self, at: Point, grid: &Grid) -> bool {
        let Bullet { direction, .. } = self.bullet;
        let offset = grid.offset(self.bullet.at, at);
        offset.along(direction).abs() < HIT
            && offset.along(direction.turned()).abs() < HIT + self.bullet.spread()
    }
}

impl Field {
    /// That of the side's next shot.
    pub fn muzzle_speed(&self, side: Seat, setup: &Setup) -> i32 {
        let speed = per_tick(setup.settings.bullet_speed);
        match self.gear[side].fast_shots {
            0 => speed,
            _ => quickened(speed, FAST_PERCENT),
        }
    }

    pub fn is_charged(&self, side: Seat, setup: &Setup) -> bool {
        self.ships[side].gun.is_charged(setup.charge_ticks())
    }

    pub(super) fn pull_trigger(
        &mut self,
        side: Seat,
        tap: Option<Direction>,
        setup: &Setup,
        events: &mut Vec<Event>,
    ) {
        let settings = &setup.settings;
        let gun = &mut self.ships[side].gun;
        gun.reload(gun.capacity, settings.reload_time.ticks());
        let round = if gun.is_charged(setup.charge_ticks()) {
            Round::Special
        } else {
            Round::Normal
        };
        let can_parry = gun.rested >= POISE_TICKS;
        let Some((direction, _)) = gun.pull(tap, settings.fire_interval.ticks()) else {
            return;
        };
        self.shots.push(Shot {
            bullet: Bullet::fired(&self.ships[side], direction, round),
            speed: self.muzzle_speed(side, setup),
            can_parry,
        });
        let gear = &mut self.gear[side];
        gear.fast_shots = gear.fast_shots.saturating_sub(1);
        events.push(Event::Fired(side, round));
    }

    pub fn fly_shots(&mut self, setup: &Setup, events: &mut Vec<Event>) {
        self.shots.retain_mut(|shot| {
            let flies = shot.bullet.fly(&mut self.grid, shot.speed);
            if !flies {
                events.push(Event::Spent(shot.bullet));
            }
            flies
        });
        while let Some(pair) = self.meeting(setup) {
            self.clash(pair, setup, events);
        }
    }

    /// The first two opposing shots that touch, the earlier first.
    fn meeting(&self, setup: &Setup) -> Option<[usize; 2]> {
        let touches = |one: &Shot, other: &Shot| {
            // Wide enough that they cannot pass between ticks.
            let reach = one.speed.max(other.speed).max(TILE / 2);
            let spread = if setup.tactics {
                one.bullet.spread()
            } else {
                0
            };
            let offset = self.grid.offset(one.bullet.at, other.bullet.at);
            offset.along(one.bullet.direction).abs() <= reach
                && offset.along(one.bullet.direction.turned()).abs() <= reach + spread
        };
        let count = self.shots.len();
        let mut pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other]));
        pairs.find(|pair| {
            let [one, other] = pair.map(|index| &self.shots[index]);
            one.owner() != other.owner() && (touches(one, other) || touches(other, one))
        })
    }

    /// A parry sends any shot back. Otherwise a wide one goes through a narrow one, and equals
    /// cancel.
    fn clash(&mut self, [earlier, later]: [usize; 2], setup: &Setup, events: &mut Vec<Event>) {
        let [one, other] = [earlier, later].map(|index| self.shots[index]);
        let weight = |shot: &Shot, met: &Shot| {
            setup
                .tactics
                .then(|| (self.parries(shot, met), shot.bullet.spread()))
        };
        let (winner, loser) = match weight(&one, &other).cmp(&weight(&other, &one)) {
            Ordering::Greater => (earlier, later),
            Ordering::Less => (later, earlier),
            Ordering::Equal => {
                events.push(Event::Cancelled(other.bullet.at));
                events.extend([later, earlier].map(|index| self.spend(index)));
                return;
            }
        };
        let (won, lost) = (self.shots[winner], self.shots[loser]);
        if self.parries(&won, &lost) && !self.parries(&lost, &won) {
            self.shots[winner] = Shot {
                bullet: Bullet {
                    paints: won.bullet.paints,
                    ..lost.bullet.turned(won.bullet.direction)
                },
                speed: quickened(lost.speed, PARRIED_PERCENT),
                can_parry: false,
            };
            events.push(Event::Parried(won.owner()));
        } else {
            events.push(Event::Swallowed(lost.bullet.at));
        }
        events.push(self.spend(loser));
    }

    fn parries(&self, shot: &Shot, met: &Shot) -> bool {
        let gap = self.grid.offset(self.ships[shot.owner()].at, met.bullet.at);
        let is_head_on = shot.bullet.direction == met.bullet.direction.reversed();
        shot.can_parry && is_head_on && gap.reach() <= PARRY_DISTANCE
    }

    /// Whether a shot has hit the side's ship. A shield takes one in its place.
    pub(super) fn is_shot(&mut self, side: Seat, events: &mut Vec<Event>) -> bool {
        let at = self.ships[side].at;
        let hits = |shot: &Shot| shot.owner() != side && shot.hits(at, &self.grid);
        let Some(index) = self.shots.iter().position(hits) else {
            return false;
        };
        if !std::mem::take(&mut self.gear[side].has_shield) {
            return true;
        }
        events.extend([Event::Shielded(side), self.spend(index)]);
        self.is_shot(side, events)
    }

    fn spend(&mut self, index: usize) -> Event {
        Event::Spent(self.shots.remove(index).bullet)
    }
}

fn quickened(speed: i32, percent: i32) -> i32 {
    (speed * percent / 100).min(TOP_SPEED)
}
