//! The tiles: floor, walls and hatching.

use super::{DETAILED_SCALE, Scene};
use crate::games::arena::rules::{Spot, Tile};
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;

impl Scene<'_, '_> {
    pub(super) fn tile_ink(&self, spot: Spot, tile: Tile) -> Ink {
        let is_alternate = (spot.x + spot.y) % 2 == 1;
        match tile {
            Tile::Black if is_alternate => self.theme.black_tile_alt,
            Tile::Black => self.theme.black_tile,
            Tile::White if is_alternate => self.theme.white_tile_alt,
            Tile::White => self.theme.white_tile,
            Tile::Obstacle => self.theme.obstacle,
        }
    }

    pub(super) fn floor(&mut self) {
        for spot in self.grid.spots().take_while(|spot| spot.y < 2) {
            self.canvas
                .fill(self.patch(spot), self.tile_ink(spot, Tile::Black));
        }
        let size = self.pixel(self.grid.size());
        self.canvas
            .repeat_down(Patch::new(0.0, 0.0, size.0, size.1), 2.0 * self.scale);
        if !self.interface.blends() && self.scale >= 3.0 {
            // Without two blacks to alternate, a dot marks out each cell.
            for spot in self.grid.spots() {
                if self.tile_ink(spot, Tile::Black) == self.theme.black_tile {
                    self.canvas.texture(
                        Patch::square(self.patch(spot).center(), 1.0),
                        '·',
                        self.theme.border,
                    );
                }
            }
        }
    }

    pub(super) fn tiles(&mut self) {
        for (spot, &tile) in self
            .grid
            .spots()
            .zip(self.grid.tiles())
            .filter(|&(_, &tile)| tile != Tile::Black)
        {
            let patch = self.patch(spot);
            self.canvas.fill(patch, self.tile_ink(spot, tile));
            if tile == Tile::Obstacle && self.scale >= 3.0 {
                self.bevel(spot, patch);
            }
        }
    }

    /// Lights a wall from above.
    fn bevel(&mut self, spot: Spot, patch: Patch) {
        let is_edge = |y: i32| self.grid.is_open(Spot { y, ..spot });
        if is_edge(spot.y - 1) {
            self.canvas.tint(
                Patch {
                    height: 1.0,
                    ..patch
                },
                self.theme.bullet,
                0.25,
            );
        }
        if is_edge(spot.y + 1) {
            self.canvas.tint(
                Patch {
                    y: patch.y + patch.height - 1.0,
                    height: 1.0,
                    ..patch
                },
                self.theme.bullet_head,
                0.3,
            );
        }
        if self.scale >= DETAILED_SCALE {
            self.canvas.tint(
                patch.inset((self.scale / 4.0).round()),
                self.theme.bullet_head,
                0.15,
            );
        }
    }

    /// Hatches a tile that is about to be hit, on a wash that deepens when that is `imminent`.
    pub fn alarm(&mut self, spot: Spot, ink: Ink, imminent: bool) {
        let patch = self.patch(spot);
        let ground = self.tile_ink(Spot { x: 0, y: 0 }, self.grid.at(spot));
        if self.interface.blends() {
            self.canvas
                .fill(patch, ground.mix(ink, if imminent { 0.45 } else { 0.2 }));
        }
        self.canvas
            .texture(patch, if imminent { '×' } else { '╱' }, ink);
    }

    /// Warns of a tile with diagonal lines.
    pub fn hatch(&mut self, spot: Spot, ink: Ink) {
        if !self.grid.is_open(spot) {
            return;
        }
        let patch = self.patch(spot);
        // One ground for both shades of tile, so that the lines run on across their borders.
        let ground = self.tile_ink(Spot { x: 0, y: 0 }, self.grid.at(spot));
        let is_tinted = self.interface.blends() && self.scale >= DETAILED_SCALE;
        self.canvas.fill(
            patch,
            if is_tinted {
                ground.mix(ink, 0.14)
            } else {
                ground
            },
        );
        let line = match ground.is_lit() {
            true if ink.is_bright() => ink.darkened(0.32),
            false if is_tinted => ground.mix(ink, 0.6),
            _ => ink,
        };
        self.canvas.texture(patch, '╱', line);
    }
}
