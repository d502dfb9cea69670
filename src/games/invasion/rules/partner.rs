//! Two ships keep out of each other.

use super::{Life, World};
use crate::engine::Seat;
use crate::games::arena::rules::{BODY, Point, Spot, Tile};

impl World {
    /// Whether the seat's ship would be in the other there. One that hops is above it.
    pub(super) fn meets_partner(&self, seat: Seat, at: Point) -> bool {
        let is_solid = |seat: Seat| {
            let player = &self.players[seat];
            self.edition.ship.is_solid && player.is_flying() && player.hop.is_none()
        };
        let mut others = (0..self.players.len()).filter(|&other| other != seat);
        let is_met =
            |other: Seat| is_solid(other) && (self.players[other].ship.at - at).reach() < BODY;
        others.any(is_met) && is_solid(seat)
    }

    /// A ship that has just come back, or come down, is set beside the other.
    pub(super) fn part_ships(&mut self) -> Option<()> {
        let safety = |&seat: &Seat| match self.players[seat].life {
            Life::Flying { safe_ticks } => safe_ticks,
            Life::Wrecked { .. } => 0,
        };
        let seat = (0..self.players.len()).max_by_key(safety)?;
        let at = Some(self.players[seat].ship.at).filter(|&at| self.meets_partner(seat, at))?;
        let is_free =
            |spot: &Spot| self.grid.is_open(*spot) && !self.meets_partner(seat, spot.center());
        let spots = self.grid.spots().filter(is_free);
        let spot = spots.min_by_key(|spot| (spot.center() - at).length_squared())?;
        self.grid.paint(spot, Tile::White);
        self.players[seat].ship.at = spot.center();
        Some(())
    }
}
