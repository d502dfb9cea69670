//! Pockets of ground that are cut off, as stones are in baduk.

use super::{Grid, Spot, Tile};

/// The tiles of a colour that are joined to `start` by their sides, unless there are more than
/// `most`.
pub fn pocket(grid: &Grid, color: Tile, start: Spot, most: usize) -> Option<Vec<Spot>> {
    if grid.at(start) != color {
        return None;
    }
    let mut tiles = vec![start];
    let mut next = 0;
    while let Some(&spot) = tiles.get(next) {
        next += 1;
        for beside in grid.beside(spot) {
            if grid.at(beside) == color && !tiles.contains(&beside) {
                tiles.push(beside);
            }
        }
        if tiles.len() > most {
            return None;
        }
    }
    Some(tiles)
}

/// The pockets of a colour that touch a tile which it has lost since `before`.
pub fn cut_off(grid: &Grid, before: &Grid, color: Tile, most: usize) -> Vec<Vec<Spot>> {
    let mut pockets: Vec<Vec<Spot>> = Vec::new();
    let is_cut = |&(_, (&was, &is)): &(Spot, (&Tile, &Tile))| {
        was == color && ![color, Tile::Obstacle].contains(&is)
    };
    if grid == before {
        return pockets;
    }
    let changes = grid.spots().zip(before.tiles().iter().zip(grid.tiles()));
    for (cut, _) in changes.filter(is_cut) {
        for beside in grid.beside(cut) {
            if !pockets.iter().any(|known| known.contains(&beside)) {
                pockets.extend(pocket(grid, color, beside, most));
            }
        }
    }
    pockets
}

/// Whitens each black pocket that has been cut off since `before`, and returns them.
pub fn take(grid: &mut Grid, before: &Grid, most: usize) -> Vec<Vec<Spot>> {
    let pockets = cut_off(grid, before, Tile::Black, most);
    for &spot in pockets.iter().flatten() {
        grid.paint(spot, Tile::White);
    }
    pockets
}
