//! The brush's stroke: it paints the black that it flies into, for as long as it has ink.

use super::{Phase, Player, World};
use crate::engine::Seat;
use crate::games::arena::rules::{Order, Tile};
use crate::games::invasion::campaign::ShipKind;

impl Player {
    /// How many black tiles it can cross.
    pub fn ink(&self) -> u32 {
        let knacks = &self.kit.edition.knacks;
        match self.kit.ship {
            ShipKind::Brush => knacks.ink - self.ink_owed.div_ceil(knacks.ink_time.ticks()),
            _ => 0,
        }
    }
}

impl World {
    /// The most tiles that a stroke captures. A wider net widens it too.
    pub fn largest_stroke_pocket(&self) -> usize {
        let of_nets = self.largest_pocket() - self.edition.ship.largest_pocket as usize;
        self.edition.knacks.stroke_pocket + of_nets
    }

    pub(super) fn stroke(&mut self, seat: Seat, order: Order) {
        let player = &mut self.players[seat];
        player.ink_rest = player.ink_rest.saturating_sub(1);
        if player.ink_rest == 0 {
            player.ink_owed = player.ink_owed.saturating_sub(1);
        }
        let mut ahead = order
            .ways()
            .filter_map(|way| player.barrier(&self.grid, way));
        let black = ahead.find(|&spot| self.grid.at(spot) == Tile::Black);
        let Some(spot) = black.filter(|_| player.ink() > 0) else {
            return;
        };
        // It does not refill in mid-stroke, so that a stroke's length can be counted on.
        player.ink_rest = self.edition.knacks.ink_time.ticks();
        player.ink_owed += player.ink_rest;
        let before = self.grid.clone();
        self.grid.paint(spot, Tile::White);
        if self.phase == Phase::Fighting {
            self.capture(&before, self.largest_stroke_pocket());
        }
    }
}
