//! Enemies, and the marks where they will appear.

use crate::games::arena::rules::{Point, Spot, Tile};
use crate::games::arena::view::Scene;
use crate::ui::canvas::Patch;
use crate::ui::ink::Ink;

impl Scene<'_, '_> {
    /// A ghost has a ragged hem, so the two kinds differ in shape as well as colour.
    pub fn enemy(&mut self, at: Point, watching: Point, ink: Ink, is_ghost: bool) {
        let mut body = self.body(at);
        if self.is_crowded {
            body.x = body.x.round();
        }
        let side = body.width;
        if is_ghost && side >= 5.0 {
            let hem = (side / 6.0).round();
            let tooth = (side / 5.0 * 2.0).round() / 2.0;
            self.rounded(
                Patch {
                    height: side - hem,
                    ..body
                },
                ink,
            );
            for x in [0.0, (side - tooth) / 2.0, side - tooth] {
                self.canvas.fill(
                    Patch::new(body.x + x, body.y + side - hem - 1.0, tooth, hem + 1.0),
                    ink,
                );
            }
        } else {
            self.rounded(body, ink);
        }
        if side < 3.0 || !self.interface.fine_glyphs() || !self.interface.blends() {
            return;
        }
        let eye = (side / 4.5 * 2.0).round() / 2.0;
        let top = (side / 3.5).round();
        let gaze = watching - at;
        for x in [side * 0.3, side * 0.7] {
            let socket = Patch::new(
                body.x + ((x - eye / 2.0) * 2.0).round() / 2.0,
                body.y + top,
                eye,
                (side / 3.5).round(),
            );
            let white = if is_ghost {
                self.theme.bullet
            } else {
                self.theme.bullet_head
            };
            self.canvas.fill(socket, white.marked(b'"'));
            if side >= 7.0 {
                let (width, height) = (eye / 2.0 + 0.25, (socket.height / 2.0).floor());
                let x = socket.x + if gaze.x > 0 { eye - width } else { 0.0 };
                let y = socket.y
                    + if gaze.y > 0 {
                        socket.height - height
                    } else {
                        0.0
                    };
                self.canvas.fill(
                    Patch::new(x, y, width, height),
                    if is_ghost {
                        self.theme.bullet_head
                    } else {
                        self.theme.bullet
                    },
                );
            }
        }
    }

    /// Marks where something is about to appear, by the corners of its tile.
    pub fn beacon(&mut self, spot: Spot, ink: Ink) {
        let is_pale = self.grid.at(spot) == Tile::White && ink.is_bright();
        let ink = if is_pale { ink.darkened(0.4) } else { ink };
        let middle = self.patch(spot).center();
        if self.scale >= 3.0 {
            let cells = self
                .canvas
                .cells_round(middle, self.scale, (self.scale / 2.0).round());
            let (right, bottom) = (cells.x + cells.width - 1.0, cells.y + cells.height - 2.0);
            for (x, y, corner) in [
                (cells.x, cells.y, '┌'),
                (right, cells.y, '┐'),
                (cells.x, bottom, '└'),
                (right, bottom, '┘'),
            ] {
                self.canvas.low_glyph((x, y), corner, ink);
            }
        }
        self.canvas.low_glyph(middle, '!', ink);
    }
}
