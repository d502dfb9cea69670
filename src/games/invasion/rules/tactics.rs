//! What each kind of enemy does.

mod frog;
mod lantern;
mod skater;

use super::damage::{Blow, Cause};
use super::{Enemy, Event, Mood, Player, World};
use crate::games::arena::rules::{
    BODY, Direction, Point, Spot, TILE, Tile, chase, length, per_tick,
};
use crate::games::invasion::campaign::{Kind, Upgrade};

impl World {
    pub(super) fn move_enemies(&mut self) {
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            if enemy.health == 0 {
                continue;
            }
            enemy.ticks_left = enemy.ticks_left.saturating_sub(1);
            match (enemy.mood, enemy.ticks_left) {
                (Mood::Roaming, _) => self.roam(&mut enemy, index),
                (Mood::Dashing, _) if enemy.kind == Kind::Charger => self.charge(&mut enemy),
                (Mood::Dashing, _) if enemy.kind == Kind::Skater => self.skate(&mut enemy),
                (Mood::Landing, 0) => self.land(&mut enemy),
                (Mood::Warning, 0) => self.attack(&mut enemy),
                (Mood::Resting, 0) if enemy.kind == Kind::Tentacle => enemy.health = 0,
                (Mood::Resting | Mood::Stunned | Mood::Frozen, 0) => {
                    enemy.turn_to(Mood::Roaming, self.rest(enemy.kind))
                }
                _ => {}
            }
            if enemy.is_present() {
                for spot in enemy.at.covered(BODY) {
                    self.grid.paint(spot, Tile::Black);
                }
            }
            self.enemies[index] = enemy;
        }
    }

    /// The nearest ship that flies, or failing that the nearest wreck.
    pub fn prey(&self, from: Point) -> &Player {
        let remoteness = |player: &&Player| {
            (
                !player.is_flying(),
                (player.ship.at - from).length_squared(),
            )
        };
        self.players
            .iter()
            .min_by_key(remoteness)
            .unwrap_or(&self.players[0])
    }

    pub(super) fn warning(&self, kind: Kind) -> u32 {
        let depth = self
            .wave
            .place
            .depth()
            .min(self.edition.haste.deepest_shortening);
        let percent =
            self.setup.difficulty().warnings - depth * self.edition.haste.shorter_warnings;
        let pace = (100 + self.frost().unwrap_or(100)) / 2;
        (self.edition.stats(kind).warning.ticks() * percent / pace)
            .max(self.edition.field.shortest_warning.ticks())
    }

    pub(super) fn rest(&self, kind: Kind) -> u32 {
        self.edition.stats(kind).rest.ticks() * 100 / self.tempo()
    }

    fn frost(&self) -> Option<u32> {
        self.players
            .iter()
            .filter_map(|player| player.kit.strength(Upgrade::Frost))
            .min()
    }

    pub(super) fn speed(&self, enemy: &Enemy) -> i32 {
        let speed = per_tick(self.edition.stats(enemy.kind).speed) * self.tempo() as i32 / 100;
        match self.frost() {
            Some(percent) if self.grid.at(enemy.at.spot().step(enemy.facing)) == Tile::White => {
                speed * percent as i32 / 100
            }
            _ => speed,
        }
    }

    /// It blackens the tiles round it, but for those that a ship is on.
    pub(super) fn land(&mut self, enemy: &mut Enemy) {
        for spot in enemy.at.spot().neighbors() {
            self.blacken_unless_occupied(spot);
        }
        enemy.facing = (self.prey(enemy.at).ship.at - enemy.at).heading();
        enemy.turn_to(Mood::Roaming, self.rest(enemy.kind) / 3);
        self.stats.met.insert(enemy.kind.whole());
        if enemy.kind == Kind::Tentacle {
            enemy.turn_to(Mood::Warning, self.warning(enemy.kind));
        }
    }

    pub(super) fn blacken_unless_occupied(&mut self, spot: Spot) {
        if self
            .players
            .iter()
            .all(|player| player.ship.at.spot() != spot)
        {
            self.grid.paint(spot, Tile::Black);
        }
    }

    fn roam(&mut self, enemy: &mut Enemy, index: usize) {
        let is_ready = enemy.ticks_left == 0;
        match enemy.kind {
            Kind::Blue | Kind::Yellow | Kind::Bomb | Kind::Mite => self.pursue(enemy, index),
            Kind::Nest | Kind::Pinwheel | Kind::Lantern if is_ready => {
                enemy.turn_to(Mood::Warning, self.warning(enemy.kind))
            }
            Kind::Gunner | Kind::Charger | Kind::Mirror | Kind::Lantern => self.stalk(enemy),
            Kind::Shield => self.march(enemy),
            Kind::Mortar if is_ready => self.lob(enemy),
            Kind::Nest => self.spread(enemy),
            Kind::Pylon => drop(self.take_aim(enemy)),
            Kind::Skater => self.line_up(enemy),
            Kind::Frog if is_ready => self.crouch(enemy),
            // The others wait, or are led by their boss.
            _ => {}
        }
    }

    fn attack(&mut self, enemy: &mut Enemy) {
        enemy.turn_to(Mood::Resting, self.edition.field.recoil_time.ticks());
        match enemy.kind {
            Kind::Charger | Kind::Serpent | Kind::Skater | Kind::Claw => {
                enemy.turn_to(Mood::Dashing, 0)
            }
            Kind::Gunner | Kind::Pylon | Kind::Coil | Kind::Mirror | Kind::Crab => {
                self.fire_bolt(enemy)
            }
            Kind::Pinwheel => {
                for facing in Direction::ALL {
                    self.fire_bolt(&Enemy { facing, ..*enemy });
                }
            }
            Kind::Frog => self.leap(enemy),
            Kind::Lantern => self.give_wards(enemy),
            Kind::Tentacle => self.slap(enemy),
            Kind::Nest if self.enemies.len() < self.edition.field.most_enemies => {
                self.enemies.push(Enemy::new(
                    self.edition,
                    Kind::Mite,
                    enemy.at.spot(),
                    Mood::Roaming,
                    0,
                ));
            }
            _ => {}
        }
    }

    fn pursue(&self, enemy: &mut Enemy, index: usize) {
        let prey = self.prey(enemy.at);
        let ship = prey.ship.at;
        enemy.facing = (ship - enemy.at).heading();
        let speed = self.speed(enemy);
        let next = match enemy.kind {
            Kind::Blue => chase::float(enemy.at, ship, speed),
            _ => chase::walk(enemy.at, ship, speed, &self.grid, &prey.trail),
        };
        // Only the later of two gives way, so neither waits for ever.
        let crowds = |other: &Enemy| {
            let gap = (other.at - next).reach();
            other.is_chasing()
                && gap < length(self.edition.field.elbow_room)
                && gap <= (other.at - enemy.at).reach()
        };
        let is_crowding = self.enemies[..index].iter().any(crowds);
        enemy.at = if is_crowding {
            enemy.at + (next - enemy.at).scaled(1, 3)
        } else {
            next
        };
    }

    /// Moves it towards the middle of its goal, and returns whether it was there already.
    pub(super) fn step(&self, enemy: &mut Enemy) -> bool {
        let has_arrived = enemy.at == enemy.goal.center();
        enemy.at = chase::float(enemy.at, enemy.goal.center(), self.speed(enemy));
        has_arrived
    }

    /// It goes to a place in the ship's row or column, and attacks from there.
    fn stalk(&self, enemy: &mut Enemy) {
        if !self.step(enemy) || self.take_aim(enemy) {
            return;
        }
        let ship = self.prey(enemy.at).ship.at.spot();
        let routes = self.grid.routes(enemy.goal, |spot, _| {
            let is_ground = match enemy.kind {
                Kind::Mirror => self.grid.at(spot) == Tile::Black,
                _ => self.grid.is_open(spot),
            };
            is_ground && (spot.center() - ship.center()).reach() > TILE && self.is_unclaimed(spot)
        });
        let is_far = |spot: Spot| {
            (spot.center() - ship.center()).reach() >= length(self.edition.field.standoff)
        };
        // Until it can attack again it keeps out of the line of fire.
        let wants_lane =
            enemy.kind.uses_lane() && enemy.ticks_left < self.edition.field.recoil_time.ticks();
        let suits = |spot: Spot| self.line_to(spot, ship).is_some() == wants_lane;
        let mut places = routes.reached.iter().filter(|route| suits(route.to));
        match places
            .clone()
            .find(|route| is_far(route.to))
            .or(places.next())
        {
            Some(route) => {
                if let Some(direction) = route.first {
                    enemy.facing = direction;
                    enemy.goal = enemy.goal.step(direction);
                }
            }
            // Hemmed in by white, the mirror shoots itself a way out.
            None if enemy.kind == Kind::Mirror && enemy.ticks_left == 0 => {
                enemy.facing = (ship.center() - enemy.at).heading();
                enemy.turn_to(Mood::Warning, self.warning(enemy.kind));
            }
            None => {}
        }
    }

    fn is_unclaimed(&self, spot: Spot) -> bool {
        !self
            .enemies
            .iter()
            .any(|other| other.goal == spot && !other.is_chasing())
    }

    /// The way from one tile to another, if they share a lane with no obstacle between.
    pub(super) fn line_to(&self, from: Spot, to: Spot) -> Option<Direction> {
        let direction = (to.center() - from.center()).heading();
        let is_in_line = from.x == to.x || from.y == to.y;
        (is_in_line && self.grid.lane(from, direction).any(|spot| spot == to)).then_some(direction)
    }

    /// Starts its warning if it is ready and a ship is in line, and returns whether it has.
    pub(super) fn take_aim(&self, enemy: &mut Enemy) -> bool {
        let ship = self.prey(enemy.at).ship.at.spot();
        let line = self
            .line_to(enemy.at.spot(), ship)
            .filter(|_| enemy.ticks_left == 0);
        if let Some(direction) = line {
            enemy.facing = direction;
            enemy.turn_to(Mood::Warning, self.warning(enemy.kind));
        }
        line.is_some()
    }

    fn charge(&mut self, enemy: &mut Enemy) {
        if enemy.at == enemy.goal.center() {
            let ahead = enemy.goal.step(enemy.facing);
            if !self.grid.is_open(ahead) {
                return self.crash(enemy);
            }
            enemy.goal = ahead;
        }
        enemy.at = chase::float(
            enemy.at,
            enemy.goal.center(),
            per_tick(self.edition.field.dash_speed),
        );
        for index in 0..self.enemies.len() {
            let other = &self.enemies[index];
            if other.kind != Kind::Charger
                && !other.kind.is_boss()
                && other.is_near(enemy.at, TILE / 4)
            {
                self.hit(
                    index,
                    Blow {
                        damage: self.edition.damage.trample,
                        cause: Cause::Ram,
                    },
                );
            }
        }
    }

    pub(super) fn crash(&mut self, enemy: &mut Enemy) {
        enemy.turn_to(Mood::Stunned, self.edition.field.stun_time.ticks());
        self.events.push(Event::Crashed(enemy.at));
    }

    /// It walks behind its shield, and stops for a moment before it turns.
    fn march(&self, enemy: &mut Enemy) {
        if enemy.ticks_left > 1 || !self.step(enemy) {
            return;
        }
        let trail = &self.prey(enemy.at).trail;
        let steps_left =
            |direction: Direction| trail.steps_to(&self.grid, enemy.goal.step(direction));
        let ways = Direction::ALL
            .into_iter()
            .filter_map(|way| Some((steps_left(way)?, way)));
        let Some((_, way)) = ways.min_by_key(|&(steps, way)| (steps, way != enemy.facing)) else {
            return;
        };
        let has_paused = enemy.ticks_left == 1;
        if way == enemy.facing || has_paused {
            enemy.facing = way;
            enemy.goal = enemy.goal.step(way);
        } else {
            enemy.ticks_left = self.warning(enemy.kind);
        }
    }

    fn lob(&mut self, enemy: &mut Enemy) {
        // One shell at a time near a ship, so that there is always a way out.
        let target = self.prey(enemy.at).ship.at.spot();
        if self
            .strikes
            .iter()
            .any(|strike| strike.tiles.contains(&target))
        {
            return;
        }
        let ticks = self.warning(enemy.kind);
        let tiles = target
            .neighbors()
            .chain([target])
            .filter(|&spot| self.grid.is_open(spot));
        self.strike(tiles.collect(), ticks, enemy.kind);
        enemy.turn_to(Mood::Warning, ticks);
    }

    fn spread(&mut self, nest: &Enemy) {
        if !nest
            .ticks_left
            .is_multiple_of(self.edition.field.spread_interval.ticks())
        {
            return;
        }
        let white = self
            .grid
            .spots()
            .filter(|&spot| self.grid.at(spot) == Tile::White);
        let nearest = white.min_by_key(|spot| (spot.center() - nest.at).length_squared());
        let is_in_reach = |spot: &Spot| {
            (spot.center() - nest.at).is_within(length(self.edition.field.nest_reach))
        };
        if let Some(spot) = nearest.filter(is_in_reach) {
            self.blacken_unless_occupied(spot);
        }
    }
}
