//! A ship's card: the ship on a scrap of ground, as its first move leaves it.

use ratatui::layout::Size;

use super::board;
use super::cards::Card;
use super::figures::SHIPS;
use crate::engine::Seat;
use crate::games::arena::rules::{Direction, Grid, Ship, Spot, TILE, Tile};
use crate::games::arena::view::{Effects, Fit, Scene, draw_arena};
use crate::games::invasion::campaign::ShipKind;
use crate::games::invasion::rules::World;
use crate::games::invasion::words;
use crate::ui::painter::centered;

pub const PICTURE_HEIGHT: u16 = 9;
const COLUMNS: usize = 4;

/// A mark for each tile of four rows, with `o` for white. The ship is at the left of the third.
fn ground(ship: ShipKind) -> &'static str {
    match ship {
        ShipKind::Lance => "........oooo....",
        ShipKind::Fan => "....ooo.ooo.ooo.",
        ShipKind::Lobber => "......ooo.oo..oo",
        ShipKind::Brush => "oooo...ooooo....",
    }
}

pub fn card(world: &World, seat: Seat, ship: ShipKind) -> Card {
    let tile = |mark: char| {
        if mark == 'o' {
            Tile::White
        } else {
            Tile::Black
        }
    };
    let grid = Grid::new(COLUMNS, ground(ship).chars().map(tile).collect(), false);
    let mut player = world.players[seat].clone();
    player.kit.ship = ship;
    player.ship = Ship {
        facing: Direction::Right,
        ..Ship::new(Spot { x: 0, y: 2 }, Tile::White, player.ship.gun.capacity)
    };
    player.ship.at = player.ship.at + Direction::Right.times(TILE / 2);
    let entry = words::ship(ship);
    Card::new(entry.name, entry.about).with_picture(move |painter, area| {
        let room = Size::new(area.width, area.height.max(PICTURE_HEIGHT));
        let fit = Fit::new(&grid, room, 0);
        let area = centered(area, fit.size.width, fit.size.height);
        painter.cropped(
            area,
            fit.size,
            fit.cell_of(player.ship.at),
            |painter, whole| {
                let draw_ship =
                    |scene: &mut Scene| board::draw_ship(&player, SHIPS[seat](scene.theme), scene);
                draw_arena(
                    painter,
                    whole,
                    fit,
                    &grid,
                    &Effects::new(&grid),
                    |_| {},
                    draw_ship,
                );
            },
        );
    })
}
