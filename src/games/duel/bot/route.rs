//! Where a rival wants to be.

use rand::RngExt;

use super::Situation;
use crate::engine::random::Random;
use crate::games::arena::rules::{Direction, Point, Spot, TILE};
use crate::games::duel::rules::{HIT, Shot};

/// It considers no tile that is more steps away.
const FARTHEST_STEPS: u16 = 9;
/// Ticks to spare when it slips past a shot.
const MARGIN_TICKS: i32 = 3;

// What a tile is worth, against 10 for each tile off its favourite range.
const STEP_COST: i32 = 3;
const EXIT_WORTH: i32 = 4;
const FENCE_WORTH: i32 = 45;
const WALL_COST: i32 = 100;

#[derive(Clone, Copy)]
pub struct Route {
    pub waypoint: Spot,
    /// It is as well placed as its ground allows, and that is not well.
    pub is_stuck: bool,
}

impl Situation<'_> {
    /// None if every tile within reach is about to be swept.
    pub(super) fn course(&self, random: &mut Random) -> Option<Route> {
        let grid = &self.field.grid;
        let here = self.ship().at.spot();
        let is_exposed = self.is_exposed(here);
        let routes = grid.routes(here, |spot, steps| {
            let is_reckless = !is_exposed && self.style.caution > 0 && self.is_exposed(spot);
            steps <= FARTHEST_STEPS
                && grid.at(spot) == self.ship().ground
                && self.is_clear_until_past(spot, steps)
                && !is_reckless
        });
        let is_safe = |spot: Spot| self.hazards.swept_in(spot, grid).is_none();
        let whim = self.style.whim;
        let best = routes
            .reached
            .iter()
            .filter(|route| is_safe(route.to) && self.can_set_off(route.first))
            .max_by_key(|route| {
                let steps = i32::from(route.steps);
                self.worth(route.to) - STEP_COST * steps + random.random_range(0..=whim)
            })?;
        Some(Route {
            waypoint: best.first.map_or(here, |way| here.step(way)),
            is_stuck: best.steps <= 1 && (self.is_walled(best.to) || !self.has_aim(best.to)),
        })
    }

    /// Whether it would have left the tile again before a shot sweeps it.
    fn is_clear_until_past(&self, spot: Spot, steps: u16) -> bool {
        let past = (i32::from(steps) * TILE + HIT) / self.ship_speed() + MARGIN_TICKS;
        let swept = self.hazards.swept_in(spot, &self.field.grid);
        swept.is_none_or(|ticks| ticks as i32 > past)
    }

    /// Whether it gets out of the way of what is coming at it, if it sets off that way.
    pub(super) fn can_set_off(&self, way: Option<Direction>) -> bool {
        let Some((ticks, shot)) = self.hazards.blow else {
            return true;
        };
        let at = self.ship().at;
        let way = way.unwrap_or_else(|| (at.spot().center() - at).heading());
        let along = way.is_horizontal() == shot.bullet.direction.is_horizontal();
        let aside = self.field.grid.offset(shot.bullet.at, at).along(way);
        let to_go = HIT + shot.bullet.spread() - aside;
        !along && to_go / self.ship_speed() + 1 < ticks as i32
    }

    fn worth(&self, spot: Spot) -> i32 {
        let (grid, style) = (&self.field.grid, self.style);
        let distance = grid.offset(spot.center(), self.foe().at).length();
        let is_own = |beside: &Spot| grid.at(*beside) == self.ship().ground;
        let exits = grid.beside(spot).into_iter().filter(is_own).count() as i32;
        let mut worth = EXIT_WORTH * exits - 10 * (distance - style.range * TILE).abs() / TILE;
        worth -= style.caution * self.exposure(spot) / (2 * TILE);
        if self.could_be_sent_back_to(spot) {
            worth -= style.caution;
        }
        if self.is_head_on(spot) {
            worth -= style.flanking;
        }
        if self.has_aim(spot) {
            worth += if self.wants_to_fire() {
                style.aim
            } else {
                -style.aim
            };
        }
        if self.can_fence_from(spot) {
            worth += FENCE_WORTH * style.fence_percent as i32 / 100;
        }
        if self.field.pickups.iter().any(|&(at, _)| at == spot) {
            worth += style.greed;
        }
        if let Some(ring) = self.field.closing_ring(self.setup) {
            worth -= WALL_COST * (ring + 2 - grid.ring(spot)).max(0);
        }
        worth
    }

    fn is_walled(&self, spot: Spot) -> bool {
        let closing = self.field.closing_ring(self.setup);
        closing.is_some_and(|ring| self.field.grid.ring(spot) <= ring + 1)
    }

    fn has_aim(&self, spot: Spot) -> bool {
        self.line_to(spot.center(), self.foe().at).is_some()
    }

    /// Whether a shot from the tile would pass close by the foe, over ground that is still its own.
    fn can_fence_from(&self, spot: Spot) -> bool {
        let (grid, foe) = (&self.field.grid, self.foe());
        let gap = grid.offset(spot.center(), foe.at.spot().center());
        Direction::ALL.into_iter().any(|way| {
            let passed = (spot.center() + way.times(gap.along(way))).spot();
            let aside = gap.along(way.turned()).abs() / TILE;
            gap.along(way) > 0 && (1..=2).contains(&aside) && grid.at(passed) == foe.ground
        })
    }

    /// Whether a shot from the tile would fly straight at a gun that can answer it.
    pub(super) fn is_head_on(&self, spot: Spot) -> bool {
        let Point { x, y } = self.field.grid.offset(self.foe().at, spot.center());
        x.abs().min(y.abs()) < HIT + self.spread_of(self.foe_side()) && self.is_foe_armed()
    }

    /// Its next bullet is in before a shot could get there.
    pub(super) fn is_foe_armed(&self) -> bool {
        let gun = &self.foe().gun;
        gun.loaded() > 0 || gun.reloading > self.setup.settings.reload_time.ticks() / 2
    }

    /// Whether a parry of one of its own shots would cross the tile.
    fn could_be_sent_back_to(&self, spot: Spot) -> bool {
        let grid = &self.field.grid;
        let mut own = self
            .field
            .shots
            .iter()
            .filter(|shot| shot.owner() == self.side);
        own.any(|Shot { bullet, .. }| {
            let is_in_lanes = |at: Point| {
                let aside = grid.offset(bullet.at, at).along(bullet.direction.turned());
                aside.abs() < HIT + bullet.spread()
            };
            is_in_lanes(spot.center()) && is_in_lanes(self.foe().at)
        })
    }

    pub(super) fn is_exposed(&self, spot: Spot) -> bool {
        self.exposure(spot) > 0
    }

    /// How far the tile is within the range at which the foe could hit it, after a step or so,
    /// sooner than a rival can react.
    fn exposure(&self, spot: Spot) -> i32 {
        let (style, foe) = (self.style, self.foe_side());
        let ticks = (style.reaction_ticks + style.think_ticks) as i32 + 2 * MARGIN_TICKS;
        let gap = self.field.grid.offset(self.foe().at, spot.center());
        let is_nearing = self.foe().is_under_way && self.foe().facing == gap.heading();
        let closing = if is_nearing { self.ship_speed() } else { 0 };
        let deadly = ticks * (self.field.muzzle_speed(foe, self.setup) + closing) + HIT;

        let aside = gap.along(gap.heading().turned()).abs();
        let is_in_reach = aside < HIT + self.spread_of(foe) + TILE && self.is_foe_armed();
        if is_in_reach {
            (deadly - gap.reach()).max(0)
        } else {
            0
        }
    }
}
