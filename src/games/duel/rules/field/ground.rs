//! How ground is lost without being shot: to the closing walls, and by capture.

use crate::engine::{Seat, TICKS_PER_SECOND};
use crate::games::arena::rules::{Grid, Spot, Tile, capture};
use crate::games::duel::rules::{BLACK, COLORS, Event, Field, Setup, WHITE};

/// Once time is up, a ring of wall closes this often.
const RING_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// How long a ship that is cut off has to shoot its way out.
const SIEGE_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

impl Field {
    /// The ring of tiles that turns to wall next, once that is near enough to warn of.
    pub fn closing_ring(&self, setup: &Setup) -> Option<i32> {
        (self.ticks + RING_TICKS)
            .checked_sub(setup.settings.round_time.ticks())
            .map(|ticks| (ticks / RING_TICKS) as i32)
    }

    /// The tiles to which the side's ship is confined, if they are few enough to be captured.
    pub fn pocket_of(&self, side: Seat, setup: &Setup) -> Option<Vec<Spot>> {
        let most = setup.largest_pocket.get() as usize;
        capture::pocket(&self.grid, COLORS[side], self.ships[side].at.spot(), most)
    }

    /// How many tiles each side holds.
    pub fn held(&self) -> [usize; 2] {
        COLORS.map(|color| self.grid.count(color))
    }

    /// Returns the side that held more ground before they closed, where that counts.
    pub(super) fn close_walls(&mut self, setup: &Setup) -> Option<Seat> {
        let closing = self.closing_ring(setup)?;
        let held = self.held();
        for spot in self.grid.spots() {
            if self.grid.ring(spot) < closing {
                self.grid.paint(spot, Tile::Obstacle);
            }
        }
        let holds_more = |&side: &Seat| setup.tactics && held[side] > held[1 - side];
        [WHITE, BLACK].into_iter().find(holds_more)
    }

    /// Which ships the walls have taken. Of two at once, the `holder` of more ground is spared.
    pub(super) fn crushed(&self, holder: Option<Seat>, events: &mut Vec<Event>) -> [bool; 2] {
        let mut crushed = [WHITE, BLACK].map(|side| !self.grid.is_open(self.ships[side].at.spot()));
        if let Some(side) = holder.filter(|_| crushed == [true; 2]) {
            crushed[side] = false;
            events.push(Event::HeldMore(side));
        }
        crushed
    }

    /// An empty pocket that has been cut off since `before` changes sides at once. One with a ship
    /// in it is besieged.
    pub(super) fn capture(&mut self, before: &Grid, setup: &Setup, events: &mut Vec<Event>) {
        let most = setup.largest_pocket.get() as usize;
        // Both are found before either is taken, so that neither side comes first.
        let pockets = COLORS.map(|color| capture::cut_off(&self.grid, before, color, most));
        for (side, pockets) in [WHITE, BLACK].into_iter().zip(pockets) {
            for tiles in pockets {
                if !tiles.contains(&self.ships[side].at.spot()) {
                    self.hand_over(tiles, 1 - side, events);
                } else if self.sieges[side].is_none() {
                    self.sieges[side] = Some(SIEGE_TICKS);
                    events.push(Event::Surrounded(side));
                }
            }
        }
    }

    /// One tick of a siege. Returns whether the ship has been captured.
    pub(super) fn is_captured(
        &mut self,
        side: Seat,
        setup: &Setup,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(ticks_left) = self.sieges[side] else {
            return false;
        };
        let pocket = self.pocket_of(side, setup);
        self.sieges[side] = pocket.as_ref().map(|_| ticks_left.saturating_sub(1));
        let Some(tiles) = pocket.filter(|_| self.sieges[side] == Some(0)) else {
            return false;
        };
        self.hand_over(tiles, 1 - side, events);
        true
    }

    fn hand_over(&mut self, tiles: Vec<Spot>, to: Seat, events: &mut Vec<Event>) {
        for &spot in &tiles {
            self.grid.paint(spot, COLORS[to]);
        }
        events.push(Event::Captured(to, tiles));
    }
}
