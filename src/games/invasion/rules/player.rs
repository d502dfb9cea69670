//! A ship with its upgrades.

use super::ground::Momentum;
use super::{Setup, compass};
use crate::engine::{Shared, TICKS_PER_SECOND};
use crate::games::arena::rules::{
    Direction, Grid, Point, Round, Routes, Ship, Spot, TILE, Terrain, Tile,
};
use crate::games::invasion::campaign::{Fusion, Kit, ShipKind, Upgrade};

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
    /// Where a lobber's last shell came down, until it has hopped there.
    pub island: Option<Spot>,
    /// Where it will land, while it is in the air.
    pub hop: Option<Spot>,
    /// The ticks that a brush's ink will take to come back, and until it begins to.
    pub(super) ink_owed: u32,
    pub(super) ink_rest: u32,
    pub(super) momentum: Momentum,
    /// The ways round the obstacles from its tile.
    pub(super) trail: Shared<Routes>,
}

impl Player {
    pub fn new(setup: &Setup, arena: &Terrain) -> Self {
        let twist = setup.twist_rules();
        let mut kit = Kit::empty(setup.edition);
        for &gift in &twist.gifts {
            kit.take(gift);
        }
        Self {
            ship: Ship::new(arena.start, Tile::White, setup.bullets()),
            life: Life::Flying { safe_ticks: 0 },
            kit,
            dash_ticks: 0,
            dash_rest: 0,
            satellite_rest: 0,
            shield_wear: 0,
            island: None,
            hop: None,
            ink_owed: 0,
            ink_rest: 0,
            momentum: Momentum::default(),
            trail: trail(&arena.grid, arena.start),
        }
    }

    /// Sets it down for a new wave, whole and loaded.
    pub(super) fn place(&mut self, grid: &Grid, start: Spot, bullets: u32) {
        let capacity = bullets + self.kit.strength(Upgrade::Magazine).unwrap_or(0);
        self.ship = Ship {
            facing: self.ship.facing,
            ..Ship::new(start, Tile::White, capacity)
        };
        self.life = Life::Flying { safe_ticks: 0 };
        self.dash_ticks = 0;
        self.dash_rest = 0;
        self.island = None;
        self.hop = None;
        self.ink_owed = 0;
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
        self.life == Life::Flying { safe_ticks: 0 } && self.dash_ticks == 0 && self.hop.is_none()
    }

    /// The tile ahead, if that is not white and the ship has come up against it.
    pub(super) fn barrier(&self, grid: &Grid, way: Direction) -> Option<Spot> {
        let here = self.ship.at.spot();
        let has_come_up = (self.ship.at - here.center()).along(way) >= 0;
        Some(here.step(way)).filter(|&ahead| has_come_up && grid.at(ahead) != Tile::White)
    }

    pub fn next_round(&self) -> Round {
        if self.is_charged() || self.kit.ship == ShipKind::Fan {
            Round::Special
        } else {
            Round::Normal
        }
    }

    pub fn is_charged(&self) -> bool {
        let of_dynamo = self
            .kit
            .fused(Fusion::Dynamo)
            .map(|tenths| tenths * TICKS_PER_SECOND / 10);
        let gun = &self.ship.gun;
        let is_brimming = self.kit.rank(Upgrade::Magazine) > 0 && gun.loaded() == gun.capacity;
        is_brimming
            || gun.is_charged(of_dynamo.unwrap_or(self.kit.edition.ship.charge_time.ticks()))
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
        self.kit.rank(Upgrade::Dash) > 0 && self.dash_rest == 0 && self.hop.is_none()
    }

    /// Where its satellite is, or the moons of its orrery.
    pub fn moons(&self, tick: u32) -> impl Iterator<Item = Point> + use<> {
        let count = match self.kit.rank(Upgrade::Satellite) {
            1.. if self.is_flying() => self.kit.fused(Fusion::Orrery).unwrap_or(1),
            _ => 0,
        };
        let (at, step) = (self.ship.at, tick / TICKS_AN_ORBIT_STEP);
        (0..count)
            .map(move |moon| at + compass::point(step + moon * compass::POINTS / count, ORBIT))
    }
}

fn trail(grid: &Grid, from: Spot) -> Shared<Routes> {
    Shared::new(grid.routes(from, |spot, _| grid.is_open(spot)))
}
