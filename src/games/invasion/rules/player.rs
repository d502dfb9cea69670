//! A ship with its upgrades.

use super::ground::Momentum;
use super::{Setup, compass};
use crate::engine::Shared;
use crate::games::arena::rules::{Grid, Point, Routes, Ship, Spot, TILE, Terrain, Tile};
use crate::games::invasion::campaign::{Kit, Upgrade};

const ORBIT: i32 = TILE * 7 / 5;
const TICKS_AN_ORBIT_STEP: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Life {
    Flying { safe_ticks: u32 },
    Wrecked { ticks: u32 },
}

#[derive(Clone, Debug, Hash)]
pub struct Player {
    pub ship: Ship,
    pub life: Life,
    pub kit: Kit,
    pub dash_ticks: u32,
    pub dash_rest: u32,
    pub satellite_rest: u32,
    /// How many more captured tiles will mend its shield.
    pub shield_wear: u32,
    pub(super) momentum: Momentum,
    /// The ways round the obstacles from its tile.
    pub(super) trail: Shared<Routes>,
}

impl Player {
    pub fn new(setup: &Setup, arena: &Terrain) -> Self {
        let twist = setup.twist_rules();
        let bullets = twist.bullets.unwrap_or(setup.settings.bullets.get());
        let mut kit = Kit::empty(setup.edition);
        for &gift in &twist.gifts {
            kit.take(gift);
        }
        Self {
            ship: Ship::new(arena.start, Tile::White, bullets),
            life: Life::Flying { safe_ticks: 0 },
            kit,
            dash_ticks: 0,
            dash_rest: 0,
            satellite_rest: 0,
            shield_wear: 0,
            momentum: Momentum::default(),
            trail: trail(&arena.grid, arena.start),
        }
    }

    /// Sets it down for a new wave, whole and loaded.
    pub(super) fn place(&mut self, grid: &Grid, start: Spot) {
        self.ship = Ship {
            facing: self.ship.facing,
            ..Ship::new(start, Tile::White, self.ship.gun.capacity)
        };
        self.life = Life::Flying { safe_ticks: 0 };
        self.dash_ticks = 0;
        self.dash_rest = 0;
        self.momentum = Momentum::default();
        self.trail = trail(grid, start);
    }

    pub(super) fn mark_trail(&mut self, grid: &Grid) {
        let spot = self.ship.at.spot();
        if self.trail.steps_to(grid, spot) != Some(0) {
            self.trail = trail(grid, spot);
        }
    }

    pub(super) fn protect(&mut self, ticks: u32) {
        if let Life::Flying { safe_ticks } = &mut self.life {
            *safe_ticks = ticks.max(*safe_ticks);
        }
    }

    pub fn is_flying(&self) -> bool {
        matches!(self.life, Life::Flying { .. })
    }

    pub fn can_be_hit(&self) -> bool {
        self.life == Life::Flying { safe_ticks: 0 } && self.dash_ticks == 0
    }

    /// Whether its next shot takes three lanes.
    pub fn is_charged(&self) -> bool {
        self.ship
            .gun
            .is_charged(self.kit.edition.ship.charge_time.ticks())
    }

    /// Spends the bullets for it, if it has the upgrade that parries by itself.
    pub(super) fn ripostes(&mut self) -> bool {
        let cost = self
            .kit
            .strength(Upgrade::Riposte)
            .filter(|_| self.can_be_hit());
        cost.is_some_and(|cost| self.ship.gun.spend(cost))
    }

    pub fn has_shield(&self) -> bool {
        self.kit.rank(Upgrade::Shield) > 0 && self.shield_wear == 0
    }

    pub fn can_dash(&self) -> bool {
        self.kit.rank(Upgrade::Dash) > 0 && self.dash_rest == 0
    }

    /// Where its satellite is, if it has one.
    pub fn satellite(&self, tick: u32) -> Option<Point> {
        if self.kit.rank(Upgrade::Satellite) == 0 || !self.is_flying() {
            return None;
        }
        Some(self.ship.at + compass::point(tick / TICKS_AN_ORBIT_STEP, ORBIT))
    }
}

fn trail(grid: &Grid, from: Spot) -> Shared<Routes> {
    Shared::new(grid.routes(from, |spot, _| grid.is_open(spot)))
}
