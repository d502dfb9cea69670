//! The frog leaps onto the ship over whatever lies between, and is winded where it lands.

use crate::games::arena::rules::{Spot, chase, length};
use crate::games::invasion::rules::{Enemy, Mood, World};

impl World {
    pub(in super::super) fn splash_of(&self, frog: &Enemy) -> impl Iterator<Item = Spot> {
        let tiles = self.grid.beside(frog.goal).into_iter().chain([frog.goal]);
        tiles.filter(|&spot| self.grid.is_open(spot))
    }

    pub(super) fn crouch(&self, frog: &mut Enemy) {
        let ship = self.prey(frog.at).ship.at;
        let wanted = chase::float(frog.at, ship, length(self.edition.tactics.leap)).spot();
        // One at a time near a ship, so that there is always a way out.
        let is_taken = |other: &Enemy| {
            other.kind == frog.kind
                && other.mood == Mood::Warning
                && (other.goal.center() - wanted.center())
                    .is_within(length(self.edition.field.standoff))
        };
        if self.enemies.iter().any(is_taken) {
            return;
        }
        frog.goal = if self.grid.is_open(wanted) {
            wanted
        } else {
            self.landing_place(wanted)
        };
        frog.turn_to(Mood::Warning, self.warning(frog.kind));
    }

    pub(super) fn leap(&mut self, frog: &mut Enemy) {
        self.strike(self.splash_of(frog).collect(), 1, frog.kind);
        frog.at = frog.goal.center();
        frog.turn_to(Mood::Stunned, self.edition.tactics.winded_time.ticks());
    }
}
