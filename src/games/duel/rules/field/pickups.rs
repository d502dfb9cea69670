//! What appears at an arena's marked spots, and what a ship has made of it.

use crate::engine::Seat;
use crate::games::arena::rules::{BODY, Ship, Spot};
use crate::games::duel::rules::{Event, Field, Setup};

const FAST_SHOTS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pickup {
    /// One bullet that takes three lanes.
    Wide,
    Fast,
    Shield,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Gear {
    pub fast_shots: u32,
    pub has_shield: bool,
}

impl Field {
    /// Every spot gets the same kind, so that neither side is favoured.
    pub(super) fn lay_pickups(&mut self, setup: &Setup) {
        let interval = setup.settings.special_interval.ticks();
        if !self.ticks.is_multiple_of(interval) {
            return;
        }
        let kind = match self.ticks / interval % 2 {
            _ if !setup.tactics => Pickup::Wide,
            1 => Pickup::Fast,
            _ => Pickup::Shield,
        };
        let spots = &setup.stages.all()[self.stage_index].special_spots;
        self.pickups = spots.iter().map(|&spot| (spot, kind)).collect();
    }

    pub(super) fn pick_up(&mut self, side: Seat, events: &mut Vec<Event>) {
        let (ship, gear) = (&mut self.ships[side], &mut self.gear[side]);
        self.pickups.retain(|&(spot, pickup): &(Spot, Pickup)| {
            let is_open = self.grid.is_open(spot);
            let is_touched = self.grid.offset(ship.at, spot.center()).reach() < BODY;
            let is_taken = is_open && is_touched && take(pickup, ship, gear);
            if is_taken {
                events.push(Event::PickedUp(side, pickup));
            }
            is_open && !is_taken
        });
    }
}

/// Returns whether the ship took it. It takes one that it has no use for too, to deny it.
fn take(pickup: Pickup, ship: &mut Ship, gear: &mut Gear) -> bool {
    match pickup {
        Pickup::Wide => return load_wide(ship),
        Pickup::Fast => gear.fast_shots = FAST_SHOTS,
        Pickup::Shield => gear.has_shield = true,
    }
    true
}

/// Guns are full most of the time here, so it replaces a normal bullet if it must.
fn load_wide(ship: &mut Ship) -> bool {
    if ship.gun.loaded() == ship.gun.capacity {
        ship.gun.normal = ship.gun.normal.saturating_sub(1);
    }
    ship.gun.take(1) == 1
}
