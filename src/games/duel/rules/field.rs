//! One round's ground, ships and shots.

pub mod ground;
pub mod pickups;
pub mod shots;

use super::{BLACK, COLORS, Event, Gear, Pickup, Setup, Shot, WHITE};
use crate::engine::Seat;
use crate::games::arena::rules::{Grid, Order, Ship, Spot, per_tick};

/// Everything that a new round starts afresh.
#[derive(Clone, Debug, Hash)]
pub struct Field {
    pub grid: Grid,
    pub ships: [Ship; 2],
    pub gear: [Gear; 2],
    /// For a ship that is cut off, the ticks until it is captured.
    pub sieges: [Option<u32>; 2],
    pub shots: Vec<Shot>,
    pub pickups: Vec<(Spot, Pickup)>,
    pub ticks: u32,
    pub(super) stage_index: usize,
}

impl Field {
    pub(super) fn new(stage_index: usize, setup: &Setup) -> Self {
        let stage = &setup.stages.all()[stage_index];
        let starts = [stage.start, stage.second_start.unwrap_or(stage.start)];
        let bullets = setup.settings.bullets.get();
        Self {
            grid: stage.grid.clone(),
            ships: [WHITE, BLACK].map(|side| Ship::new(starts[side], COLORS[side], bullets)),
            gear: Default::default(),
            sieges: [None; 2],
            shots: Vec::new(),
            pickups: Vec::new(),
            ticks: 0,
            stage_index,
        }
    }

    /// One tick, in which `first` moves first. Returns which ships are lost.
    pub fn step(
        &mut self,
        orders: [Order; 2],
        first: Seat,
        setup: &Setup,
        events: &mut Vec<Event>,
    ) -> [bool; 2] {
        self.ticks += 1;
        let holder = self.close_walls(setup);
        self.lay_pickups(setup);
        for side in [first, 1 - first] {
            let speed = per_tick(setup.settings.player_speed);
            self.ships[side].fly(&self.grid, orders[side], speed);
            self.pull_trigger(side, orders[side].fire, setup, events);
            self.pick_up(side, events);
        }
        if !self.shots.is_empty() {
            let before = self.grid.clone();
            self.fly_shots(setup, events);
            self.capture(&before, setup, events);
        }
        let crushed = self.crushed(holder, events);
        [WHITE, BLACK].map(|side| {
            crushed[side] || self.is_shot(side, events) || self.is_captured(side, setup, events)
        })
    }
}
