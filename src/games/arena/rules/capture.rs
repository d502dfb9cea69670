//! Pockets of ground that are cut off, as stones are in baduk.

use super::{Direction, Grid, Spot, Tile};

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
        for beside in Direction::ALL.map(|direction| spot.step(direction)) {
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

/// Whitens each pocket that touches a tile whitened since `before`, and returns them.
pub fn take(grid: &mut Grid, before: &Grid, most: usize) -> Vec<Vec<Spot>> {
    if grid == before {
        return Vec::new();
    }
    let is_cut = |&spot: &Spot| before.at(spot) == Tile::Black && grid.at(spot) == Tile::White;
    let cuts: Vec<Spot> = grid.spots().filter(is_cut).collect();
    let mut taken = Vec::new();
    for cut in cuts {
        for direction in Direction::ALL {
            if let Some(tiles) = pocket(grid, Tile::Black, cut.step(direction), most) {
                for &spot in &tiles {
                    grid.paint(spot, Tile::White);
                }
                taken.push(tiles);
            }
        }
    }
    taken
}
