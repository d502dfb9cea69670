//! The lobber's hop, over black and walls to the island that its last shell made.

use super::{Event, Player, World};
use crate::engine::Seat;
use crate::games::arena::rules::{Direction, Order, Spot, TILE, Tile, chase, per_tick};

impl World {
    /// Where it would land, if it were stopped on its way from that tile.
    pub fn hop_from(&self, player: &Player, from: Spot, way: Direction) -> Option<Spot> {
        let offset = player.island?.center() - from.center();
        let landing = (from.center() + way.times(offset.along(way))).spot();
        let is_ahead = offset.along(way) > TILE && offset.along(way.turned()).abs() <= TILE;
        (is_ahead && self.grid.at(landing) == Tile::White).then_some(landing)
    }

    /// Returns whether it is in the air.
    pub(super) fn hop(&mut self, seat: Seat, order: Order) -> bool {
        let player = &self.players[seat];
        let take_off = |way: Direction| {
            self.hop_from(player, player.ship.at.spot(), way)
                .filter(|_| player.barrier(&self.grid, way).is_some())
        };
        let Some(landing) = player.hop.or_else(|| order.ways().find_map(take_off)) else {
            return false;
        };
        let (player, knacks) = (&mut self.players[seat], &self.edition.knacks);
        if player.hop.replace(landing).is_none() {
            player.island = None;
            self.events.push(Event::Hopped(player.ship.at));
        }
        player.ship.at = chase::float(player.ship.at, landing.center(), per_tick(knacks.hop_speed));
        if player.ship.at == landing.center() {
            player.hop = None;
            player.protect(knacks.hop_safety_time.ticks());
            self.grid.paint(landing, Tile::White);
        }
        true
    }
}
