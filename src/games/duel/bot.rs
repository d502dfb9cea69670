//! The computer's ship. The levels differ only as people do: in reaction, nerve and aim.

use std::collections::VecDeque;

use rand::RngExt;

use super::rules::{Match, Phase};
use crate::engine::random::{self, Random};
use crate::engine::{CommandSource, Level, Seat, State};
use crate::games::arena::rules::{
    Bullet, Direction, Grid, Order, Point, Round, Ship, Spot, TILE, per_tick,
};

struct Skill {
    reaction_ticks: usize,
    /// It makes up its mind once in about this many ticks.
    think_ticks: u32,
    /// How often it does anything about a bullet coming its way.
    dodge_percent: u32,
    /// How often it takes a shot that is on.
    fire_percent: u32,
    /// How often it moves with a purpose, not at random.
    purpose_percent: u32,
    /// From how many tiles away it likes to shoot.
    range: i32,
}

const SKILLS: [Skill; 3] = [
    Skill {
        reaction_ticks: 36,
        think_ticks: 14,
        dodge_percent: 35,
        fire_percent: 22,
        purpose_percent: 45,
        range: 8,
    },
    Skill {
        reaction_ticks: 22,
        think_ticks: 9,
        dodge_percent: 80,
        fire_percent: 55,
        purpose_percent: 80,
        range: 6,
    },
    Skill {
        reaction_ticks: 12,
        think_ticks: 4,
        dodge_percent: 100,
        fire_percent: 90,
        purpose_percent: 100,
        range: 5,
    },
];

struct Sighting {
    foe: Point,
    bullets: Vec<Bullet>,
}

pub struct Bot {
    side: Seat,
    skill: &'static Skill,
    /// Oldest first.
    sightings: VecDeque<Sighting>,
    heading: Option<Direction>,
    next_thought: u32,
    random: Random,
}

/// The fight as it believes it to be now.
struct Belief<'a> {
    grid: &'a Grid,
    ship: &'a Ship,
    foe: Point,
    bullets: Vec<Bullet>,
}

impl CommandSource<Match> for Bot {
    fn command(&mut self, _seat: Seat, state: &State<Match>) -> Option<Order> {
        Some(self.order(state.rules()))
    }
}

impl Bot {
    pub fn new(level: Level, seed: u64, side: Seat) -> Self {
        let random = random::stream(seed, side as u64);
        Self {
            side,
            skill: &SKILLS[level.index()],
            sightings: VecDeque::new(),
            heading: None,
            next_thought: 0,
            random,
        }
    }

    pub fn order(&mut self, duel: &Match) -> Order {
        if duel.phase != Phase::Fight {
            self.sightings.clear();
            self.heading = None;
            self.next_thought = 0;
            return Order::default();
        }
        let field = &duel.field;
        let ship = &duel.field.ships[self.side];
        let bullets = field
            .bullets
            .iter()
            .filter(|bullet| bullet.paints != ship.ground)
            .copied()
            .collect();
        self.sightings.push_back(Sighting {
            foe: field.ships[1 - self.side].at,
            bullets,
        });
        if self.sightings.len() > self.skill.reaction_ticks {
            self.sightings.pop_front();
        }
        if field.ticks < self.next_thought {
            return Order::new(self.heading, None);
        }
        self.next_thought = field.ticks + self.skill.think_ticks + self.random.random_range(0..3);
        let flown = per_tick(duel.setup.settings.bullet_speed) * (self.sightings.len() as i32 - 1);
        let bullets = self.sightings[0]
            .bullets
            .iter()
            .map(|bullet| bullet.shifted(bullet.direction.times(flown)))
            .collect();
        let belief = Belief {
            grid: &field.grid,
            ship,
            foe: self.sightings[0].foe,
            bullets,
        };
        let fire = self.decide(duel, &belief);
        Order::new(self.heading, fire.filter(|_| ship.gun.is_ready()))
    }

    /// Sets the heading and returns the shot.
    fn decide(&mut self, duel: &Match, belief: &Belief) -> Option<Direction> {
        let here = belief.ship.at.spot();
        if let Some(bullet) = belief
            .threat_to(here)
            .filter(|_| self.chance(self.skill.dodge_percent))
        {
            let (lean, _) = belief.ship.lean(bullet.direction);
            self.heading = [lean, lean.reversed()]
                .into_iter()
                .find(|&side| belief.is_safe_ground(here.step(side)));
            // With nowhere to go it shoots the bullet down.
            return self
                .heading
                .is_none()
                .then_some(bullet.direction.reversed());
        }
        let (goal, heading) = self.best_tile(duel, belief);
        self.heading = if self.chance(self.skill.purpose_percent) {
            heading
        } else {
            Direction::ALL
                .get(self.random.random_range(0..6u32) as usize)
                .copied()
        };
        if !self.chance(self.skill.fire_percent) {
            return None;
        }
        let loaded = belief.ship.gun.loaded();
        let in_range =
            |&(_, distance): &(Direction, i32)| loaded > 2 || distance <= self.skill.range * TILE;
        let at_foe = belief
            .line_of_fire(here)
            .filter(in_range)
            .map(|(direction, _)| direction);
        // Stuck on its own ground, it shoots a way towards the foe, or out of the closing walls.
        let is_walled = duel
            .closing_ring()
            .is_some_and(|ring| belief.grid.ring(goal) <= ring);
        let target = if is_walled {
            belief.grid.size().scaled(1, 2)
        } else {
            belief.foe
        };
        at_foe.or_else(|| {
            belief
                .way_to_open(target)
                .filter(|_| is_walled || goal == here && loaded > 2)
        })
    }

    fn best_tile(&self, duel: &Match, belief: &Belief) -> (Spot, Option<Direction>) {
        let grid = belief.grid;
        let is_armed = belief.ship.gun.loaded() >= 2;
        let worth = |spot: Spot, steps: u16| {
            let distance = grid.offset(spot.center(), belief.foe).length();
            let aim = if belief.line_of_fire(spot).is_none() {
                0
            } else if is_armed {
                3
            } else {
                -4
            };
            let pickup = if duel.field.pickups.contains(&spot) {
                6
            } else {
                0
            };
            let wall = duel
                .closing_ring()
                .map_or(0, |ring| (ring + 2 - grid.ring(spot)).max(0) * 10);
            let exits = Direction::ALL
                .into_iter()
                .filter(|&direction| belief.is_safe_ground(spot.step(direction)))
                .count() as i32;
            (aim + pickup - wall) * TILE + (2 * exits - i32::from(steps)) * TILE / 4
                - (distance - self.skill.range * TILE).abs()
        };
        let routes = grid.routes(belief.ship.at.spot(), |spot, _| belief.is_safe_ground(spot));
        let best = routes
            .reached
            .iter()
            .rev()
            .max_by_key(|route| worth(route.to, route.steps));
        best.map_or((belief.ship.at.spot(), None), |route| {
            (route.to, route.first)
        })
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.random_ratio(percent, 100)
    }
}

impl Belief<'_> {
    fn threat_to(&self, spot: Spot) -> Option<Bullet> {
        self.bullets.iter().copied().find(|bullet| {
            let offset = self.grid.offset(bullet.at, spot.center());
            let width = if bullet.round == Round::Special {
                3 * TILE / 2
            } else {
                TILE / 2
            };
            let abreast = bullet.at + bullet.direction.times(offset.along(bullet.direction));
            offset.along(bullet.direction) > -TILE
                && offset.along(bullet.direction.turned()).abs() < width
                && self.grid.is_clear(bullet.at, abreast)
        })
    }

    fn is_safe_ground(&self, spot: Spot) -> bool {
        self.grid.at(spot) == self.ship.ground && self.threat_to(spot).is_none()
    }

    /// Which way and how far a shot from `from` would fly to hit the foe.
    fn line_of_fire(&self, from: Spot) -> Option<(Direction, i32)> {
        let offset = self.grid.offset(from.center(), self.foe);
        let direction = Direction::ALL
            .into_iter()
            .max_by_key(|&direction| offset.along(direction))?;
        let is_lined_up = offset.along(direction.turned()).abs() < TILE * 2 / 3;
        (is_lined_up && self.grid.is_clear(from.center(), self.foe))
            .then(|| (direction, offset.along(direction)))
    }

    /// The most direct way towards `target` that the other colour blocks.
    fn way_to_open(&self, target: Point) -> Option<Direction> {
        let offset = self.grid.offset(self.ship.at, target);
        let is_blocked = |direction: &Direction| {
            let lane = std::iter::successors(Some(self.ship.at.spot()), |spot| {
                Some(spot.step(*direction))
            });
            lane.take(4)
                .take_while(|&spot| self.grid.is_open(spot))
                .any(|spot| self.grid.at(spot) != self.ship.ground)
        };
        Direction::ALL
            .into_iter()
            .filter(|&direction| offset.along(direction) > 0)
            .filter(is_blocked)
            .max_by_key(|&direction| offset.along(direction))
    }
}
