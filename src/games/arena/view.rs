//! Draws a board and what is on it, at the largest whole scale that fits.

mod effects;
mod ground;
mod pieces;

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;

pub use self::effects::moments::Tier;
pub use self::effects::{Effects, Role};
use super::rules::{Grid, Gun, Point, Round, Spot, TILE, Terrain};
use crate::game::Picture;
use crate::ui::canvas::{Canvas, Patch};
use crate::ui::interface::{Blocks, Interface};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};
use crate::ui::theme::Theme;

/// From this many pixels a tile there is room for tints and panels; below it they cost output and
/// add little.
const DETAILED_SCALE: f32 = 5.0;

/// A board at this scale can spare a step of it.
const AMPLE_SCALE: u16 = 6;
const FIGURE_ROWS: u16 = 3;
const ROOM_FOR_FIGURES: u16 = 28;

/// How large a board is drawn.
#[derive(Clone, Copy)]
pub struct Fit {
    pub size: Size,
    scale: u16,
    /// The width of the frame round it, in pixels.
    frame: u16,
}

impl Fit {
    pub fn new(grid: &Grid, room: Size, frame: u16) -> Self {
        let (columns, rows) = (grid.width as u16, grid.height as u16);
        let scale = (room.width.saturating_sub(2 * frame) / columns)
            .min((room.height * 2).saturating_sub(2 * frame) / rows)
            .max(1);
        Self {
            size: Size::new(
                columns * scale + 2 * frame,
                (rows * scale + 2 * frame).div_ceil(2),
            ),
            scale,
            frame,
        }
    }

    pub fn cell_of(&self, point: Point) -> Position {
        let pixel = |along: i32| (along * i32::from(self.scale) / TILE) as u16 + self.frame;
        Position::new(pixel(point.x), pixel(point.y) / 2)
    }

    /// A fit beneath rows for large figures, and how many of those there are: none, if they
    /// would cost a small board any of its size.
    pub fn beneath_figures(grid: &Grid, room: Size, frame: u16) -> (Self, u16) {
        let whole = Self::new(grid, room, frame);
        let less = Size {
            height: room.height.saturating_sub(FIGURE_ROWS),
            ..room
        };
        match Self::new(grid, less, frame) {
            fit if fit.scale >= whole.scale.min(AMPLE_SCALE) && room.height >= ROOM_FOR_FIGURES => {
                (fit, FIGURE_ROWS)
            }
            _ => (whole, 0),
        }
    }
}

/// A board being drawn.
pub struct Scene<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    grid: &'a Grid,
    pub interface: &'a Interface,
    pub theme: &'a Theme,
    /// Pixels a tile.
    pub scale: f32,
    is_crowded: bool,
    /// Ticks since the view opened, for whatever turns.
    age: u32,
}

/// Draws the tiles, the `pieces` and their effects, and then the `ships` and enemies, which no
/// burst or label may hide.
pub fn draw_arena(
    painter: &mut Painter,
    area: Rect,
    fit: Fit,
    grid: &Grid,
    effects: &Effects,
    pieces: impl FnOnce(&mut Scene),
    ships: impl FnOnce(&mut Scene),
) {
    let interface = painter.interface;
    let theme = painter.theme;
    let scale = f32::from(fit.scale);
    let frame = f32::from(fit.frame);
    let frame_ink = effects
        .frame_ink(painter)
        .map_or(theme.border, |ink| ink.lit(false));
    let is_plain = effects.is_crowded && scale < DETAILED_SCALE;
    let finest = if is_plain {
        Blocks::Quadrants
    } else {
        Blocks::Octants
    };
    painter.picture_in(finest, area, theme.background, |canvas| {
        let board = Patch::new(
            frame,
            frame,
            grid.width as f32 * scale,
            grid.height as f32 * scale,
        );
        // A broken frame shows that the edges can be crossed.
        let edge = frame_ink.marked(if grid.wraps { b':' } else { b'+' });
        for strip in board.inset(-frame).edges(frame) {
            canvas.fill(strip, edge);
            if grid.wraps {
                canvas.shade(strip, theme.background, |x, y| {
                    ((x / 2.0) as i32 + (y / 2.0) as i32) as f32 % 2.0
                });
            }
        }
        canvas.enter(board);
        let shake = if interface.reduced_motion {
            0.0
        } else {
            effects.shake()
        };
        let jolt = (scale / 6.0).ceil();
        let mut scene = Scene {
            canvas,
            grid,
            interface,
            theme,
            scale,
            is_crowded: effects.is_crowded,
            age: effects.age,
        };
        scene.floor();
        // The faint black cells stay put: moving them would triple a shake's output, and not show.
        scene.canvas.enter(Patch {
            x: shake * jolt,
            y: 0.0,
            ..board
        });
        scene.tiles();
        effects.draw_under(&mut scene);
        pieces(&mut scene);
        effects.draw_over(&mut scene);
        effects.draw_labels(&mut scene);
        ships(&mut scene);
    });
}

/// A stage before play, with its ships in place.
pub struct Preview(pub Terrain);

impl Picture for Preview {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        let Self(terrain) = self;
        let fit = Fit::new(&terrain.grid, area.as_size(), 1);
        let draw_ships = |scene: &mut Scene| {
            scene
                .canvas
                .fill(scene.patch(terrain.start), scene.theme.player);
            if let Some(start) = terrain.second_start {
                scene
                    .canvas
                    .fill(scene.patch(start), scene.theme.second_player);
            }
        };
        let place = centered(area, fit.size.width, fit.size.height);
        draw_arena(
            painter,
            place,
            fit,
            &terrain.grid,
            &Effects::new(&terrain.grid),
            |_| {},
            draw_ships,
        );
    }
}

impl Scene<'_, '_> {
    pub fn pixel(&self, point: Point) -> (f32, f32) {
        (
            point.x as f32 * self.scale / TILE as f32,
            point.y as f32 * self.scale / TILE as f32,
        )
    }

    /// The nearest corner between pixels. What is drawn round it keeps its shape as it moves.
    pub fn whole_pixel(&self, point: Point) -> (f32, f32) {
        let (x, y) = self.pixel(point);
        (x.round(), y.round())
    }

    pub fn patch(&self, spot: Spot) -> Patch {
        Patch::new(
            spot.x as f32 * self.scale,
            spot.y as f32 * self.scale,
            self.scale,
            self.scale,
        )
    }
}

/// A gun's exact load, for a HUD: a shape for each kind, so that colour is not needed.
pub fn ammunition(gun: &Gun, theme: &Theme, gap: &str) -> Vec<Span<'static>> {
    let loaded = gun.rounds().map(|round| match round {
        Round::Normal => bold(format!("●{gap}"), theme.text),
        Round::Special => bold(format!("◆{gap}"), theme.dim),
    });
    loaded
        .chain((gun.loaded()..gun.capacity).map(|_| plain(format!("·{gap}"), theme.dim)))
        .collect()
}
