//! When a rival fires, and which way.

use rand::RngExt;

use super::{Plan, Situation};
use crate::engine::Seat;
use crate::engine::random::Random;
use crate::games::arena::rules::{Bullet, Direction, Point, Round, Spot, TILE};
use crate::games::duel::rules::{HIT, PARRY_DISTANCE, Shot};

/// From this near, nobody reacts to a shot in time.
const POINT_BLANK: i32 = 4 * TILE;
/// The tiles that it takes from a foe are worth the more, the nearer they are than this.
const FENCE_TILES: i32 = 4;
const LEAST_FENCE_WORTH: i32 = 4;

impl Situation<'_> {
    /// Stands and shoots at what is coming, if it cannot dodge or would rather not.
    pub(super) fn defence(&self, can_dodge: bool, random: &mut Random) -> Option<Plan> {
        let (ticks, shot) = self.hazards.blow?;
        let style = self.style;
        let loaded = self.ship().gun.loaded();
        let is_alone = self
            .field
            .shots
            .iter()
            .filter(|shot| shot.owner() != self.side)
            .count()
            == 1;
        let likes_to = loaded > 1
            && is_alone
            && !self.is_foe_coming()
            && random.random_ratio(style.parry_percent, 100);
        if loaded == 0 || can_dodge && !likes_to || !self.can_meet(&shot) {
            return None;
        }
        let is_outgunned = shot.bullet.round == Round::Special && !self.is_charged();
        let wait = if is_outgunned || likes_to {
            let best = ticks as i32 - (PARRY_DISTANCE - HIT) / shot.speed - 1;
            best + random.random_range(-style.timing_ticks..=style.timing_ticks)
        } else {
            0
        };
        Some(Plan {
            waypoint: None,
            shot: Some((
                self.field.ticks.saturating_add_signed(wait),
                shot.bullet.direction.reversed(),
            )),
        })
    }

    /// Shoots a way out to the side and takes it, if it is shut in the foe's lane.
    pub(super) fn escape(&self, random: &mut Random) -> Option<Plan> {
        let (grid, ship) = (&self.field.grid, self.ship());
        let here = ship.at.spot();
        let is_able = ship.gun.is_ready() && random.random_ratio(self.style.escape_percent, 100);
        let is_pinned = self.is_head_on(here) || self.hazards.blow.is_some();
        let has_time = grid.offset(ship.at, self.foe().at).reach() > POINT_BLANK;
        if !(is_able && is_pinned && has_time) || self.outguns_foe() {
            return None;
        }
        let (way, _) = ship.lean(grid.offset(ship.at, self.foe().at).heading());
        let ways = [way, way.reversed()].into_iter().filter(|&way| {
            let beside = here.step(way);
            let is_safe = self.hazards.swept_in(beside, grid).is_none();
            is_safe && grid.is_open(beside) && self.can_set_off(Some(way))
        });
        if ways
            .clone()
            .any(|way| grid.at(here.step(way)) == ship.ground)
        {
            return None;
        }
        let way = ways.min_by_key(|&way| self.is_exposed(here.step(way)))?;
        Some(Plan {
            waypoint: Some(here.step(way)),
            shot: self.tiles_won(way).next().map(|_| (self.field.ticks, way)),
        })
    }

    /// Whether a shot down its own lane would touch that one.
    fn can_meet(&self, Shot { bullet, .. }: &Shot) -> bool {
        let (grid, here) = (&self.field.grid, self.ship().at.spot());
        let aside = grid
            .offset(bullet.at, here.center())
            .along(bullet.direction.turned());
        let has_room = grid
            .lane(here, bullet.direction.reversed())
            .nth(1)
            .is_some();
        has_room && aside.abs() <= bullet.spread().max(self.spread_of(self.side))
    }

    pub(super) fn attack(&self, is_stuck: bool, random: &mut Random) -> Option<Direction> {
        let (gun, style) = (&self.ship().gun, self.style);
        if !gun.is_ready() {
            return None;
        }
        let is_alert = random.random_ratio(style.fire_percent, 100);
        let at_foe = self.shot_at_foe().filter(|&(_, distance)| {
            let is_futile = style.flanking > 0 && self.is_head_on(self.ship().at.spot());
            let is_sure = distance < POINT_BLANK || self.outguns_foe();
            is_alert && (is_sure || self.wants_to_fire() && !is_futile)
        });
        if let Some((way, _)) = at_foe {
            return Some(way);
        }
        let grid = &self.field.grid;
        let is_closing = self.field.closing_ring(self.setup).is_some();
        if self.field.sieges[self.side].is_some() || is_closing && is_stuck {
            let middle = grid.size().scaled(1, 2);
            return self.way_towards(middle).filter(|_| is_alert);
        }
        if gun.loaded() <= style.reserve {
            return None;
        }
        if random.random_ratio(style.fence_percent, 100)
            && let Some(way) = self.fence()
        {
            return Some(way);
        }
        self.way_towards(self.foe().at)
            .filter(|_| is_stuck && is_alert && self.wants_to_fire())
    }

    /// Whether a foe is coming down its lane who would run dry first, if they traded shots.
    fn outguns_foe(&self) -> bool {
        let (ship, foe) = (self.ship(), self.foe());

        let is_weaker = foe.gun.loaded() < ship.gun.loaded()
            && !self.field.is_charged(self.foe_side(), self.setup);
        self.is_foe_coming() && is_weaker && self.is_head_on(ship.at.spot())
    }

    fn is_foe_coming(&self) -> bool {
        let foe = self.foe();
        foe.is_under_way && foe.facing == self.field.grid.offset(foe.at, self.ship().at).heading()
    }

    /// Whether it would take a shot that is not a sure one.
    pub(super) fn wants_to_fire(&self) -> bool {
        if !self.is_foe_armed() {
            return self.ship().gun.loaded() > 0;
        }
        let is_waiting = self.style.waits_for_charge && self.setup.tactics && !self.is_charged();
        self.ship().gun.loaded() > self.style.reserve && !is_waiting
    }

    /// Which way and how far a shot from `from` would fly to hit a ship at `target`.
    pub(super) fn line_to(&self, from: Point, target: Point) -> Option<(Direction, i32)> {
        let grid = &self.field.grid;
        let offset = grid.offset(from.spot().center(), target);
        let way = offset.heading();
        let distance = offset.along(way);
        let is_lined_up = offset.along(way.turned()).abs() < HIT + self.spread_of(self.side);
        let tiles_between = ((distance + TILE / 2 - HIT) / TILE) as usize;
        let is_clear = || grid.lane(from.spot(), way).take(tiles_between).count() == tiles_between;
        (is_lined_up && is_clear()).then_some((way, distance))
    }

    /// At where the foe is, or else at where it is heading.
    fn shot_at_foe(&self) -> Option<(Direction, i32)> {
        let (at, foe) = (self.ship().at, self.foe());
        self.line_to(at, foe.at).or_else(|| {
            let distance = self.field.grid.offset(at, foe.at).reach();
            let flight = distance / self.field.muzzle_speed(self.side, self.setup);
            let lead = (flight * self.ship_speed()).min(self.style.lead_tiles * TILE);
            let ahead = foe.at + foe.facing.times(lead);
            let is_bound = foe.is_under_way && self.field.grid.at(ahead.spot()) == foe.ground;
            self.line_to(at, ahead).filter(|_| is_bound)
        })
    }

    /// The shot that takes the most ground from round the foe.
    fn fence(&self) -> Option<Direction> {
        let (grid, foe) = (&self.field.grid, self.foe());
        let nearness = |spot: Spot| {
            let tiles = grid.offset(spot.center(), foe.at).reach() / TILE;
            (FENCE_TILES - tiles).max(0)
        };
        let worth = |way: Direction| self.tiles_won(way).map(nearness).sum::<i32>();
        let best = Direction::ALL.into_iter().max_by_key(|&way| worth(way))?;
        (worth(best) >= LEAST_FENCE_WORTH).then_some(best)
    }

    /// The shot that opens the most ground on the way to `target`.
    fn way_towards(&self, target: Point) -> Option<Direction> {
        let offset = self.field.grid.offset(self.ship().at, target);
        let worth = |way: Direction| {
            let opened = self.tiles_won(way).take(4).count() as i32;
            opened * (offset.along(way) + 2 * TILE).max(1)
        };
        let best = Direction::ALL.into_iter().max_by_key(|&way| worth(way))?;
        (worth(best) > 0).then_some(best)
    }

    /// The foe's tiles that a shot would turn, nearest first. One that is under way has them already.
    fn tiles_won(&self, way: Direction) -> impl Iterator<Item = Spot> {
        let (grid, ship) = (&self.field.grid, self.ship());
        let round = if self.is_charged() {
            Round::Special
        } else {
            Round::Normal
        };
        let bullet = Bullet::fired(ship, way, round);
        let is_ahead = |shot: &Shot| {
            let aside = (shot.bullet.at - bullet.at).along(way.turned());
            shot.owner() == self.side && shot.bullet.direction == way && aside == 0
        };
        let is_needed = !self.field.shots.iter().any(is_ahead);
        grid.lane(ship.at.spot(), way)
            .take_while(move |_| is_needed)
            .flat_map(move |spot| {
                Bullet {
                    at: spot.center(),
                    ..bullet
                }
                .tiles()
            })
            .filter(|&spot| grid.at(spot) == self.foe().ground)
    }

    fn is_charged(&self) -> bool {
        self.field.is_charged(self.side, self.setup)
    }

    /// How far to either side of its lane the side's next shot will reach.
    pub(super) fn spread_of(&self, side: Seat) -> i32 {
        if self.field.is_charged(side, self.setup) {
            TILE
        } else {
            0
        }
    }
}
