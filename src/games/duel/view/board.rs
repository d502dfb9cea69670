//! The arena, and what is on it.

use ratatui::layout::Rect;

use super::SHIP_ROLES;
use crate::engine::Seat;
use crate::games::arena::rules::Spot;
use crate::games::arena::view::{Effects, Fit, Scene, draw_arena};
use crate::games::duel::rules::{BLACK, Field, Pickup, Setup, WHITE};
use crate::ui::painter::Painter;

pub const FAST_SIGN: &str = "▸▸";
pub const SHIELD_SIGN: &str = "()";

/// With those of the ships that still fly.
pub fn draw(
    field: &Field,
    setup: &Setup,
    flies: [bool; 2],
    effects: &Effects,
    painter: &mut Painter,
    area: Rect,
    fit: Fit,
) {
    let pieces = |scene: &mut Scene| {
        draw_doomed_tiles(field, setup, scene);
        for &(spot, pickup) in &field.pickups {
            draw_pickup(spot, pickup, scene);
        }
        for shot in &field.shots {
            scene.bullet(&shot.bullet, 1.0);
        }
    };
    let ships = |scene: &mut Scene| {
        for side in [WHITE, BLACK].into_iter().filter(|&side| flies[side]) {
            draw_ship(field, setup, side, scene);
        }
    };
    draw_arena(painter, area, fit, &field.grid, effects, pieces, ships);
}

/// Those that turn to wall next, and those under siege.
fn draw_doomed_tiles(field: &Field, setup: &Setup, scene: &mut Scene) {
    let closing = field.closing_ring(setup);
    for spot in field
        .grid
        .spots()
        .filter(|&spot| Some(field.grid.ring(spot)) == closing)
    {
        scene.hatch(spot, scene.theme.danger);
    }
    let besieged = [WHITE, BLACK]
        .into_iter()
        .filter(|&side| field.sieges[side].is_some());
    for spot in besieged
        .filter_map(|side| field.pocket_of(side, setup))
        .flatten()
    {
        scene.hatch(spot, scene.theme.danger);
    }
}

fn draw_pickup(spot: Spot, pickup: Pickup, scene: &mut Scene) {
    let (sign, plate) = match pickup {
        Pickup::Wide => return scene.pickup(spot.center(), 1),
        Pickup::Fast => (FAST_SIGN, scene.theme.gold),
        Pickup::Shield => (SHIELD_SIGN, scene.theme.cool),
    };
    let (place, ink) = (scene.pixel(spot.center()), scene.theme.background);
    let plate = plate.lit(true).marked(0);
    scene
        .canvas
        .fill(scene.patch(spot).inset((scene.scale / 6.0).floor()), plate);
    scene.canvas.label(place, sign, ink, plate);
}

fn draw_ship(field: &Field, setup: &Setup, side: Seat, scene: &mut Scene) {
    let (ship, ink) = (&field.ships[side], SHIP_ROLES[side](scene.theme));
    if field.gear[side].has_shield {
        scene.shield(ship.at, ink);
    }
    scene.ship(ship, ink, field.is_charged(side, setup));
}
