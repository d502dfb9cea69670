//! Where a pilot goes: the tile that is best worth the way there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::senses::{Sight, can_hurt};
use crate::games::arena::rules::{Direction, Point, Spot, TILE, Tile, capture};
use crate::games::invasion::campaign::{HEIGHT, ShipKind, WIDTH};
use crate::games::invasion::rules::{Mood, Player, World};

const TILES: usize = (WIDTH * HEIGHT) as usize;
/// Beyond this an enemy is no threat yet.
const SAFE_DISTANCE: i32 = 3 * TILE;
/// Even a short gun is worth firing from this far.
const NEAREST_VANTAGE: usize = 3;
const DASH_TILES: usize = 3;

// What a tile is worth to stand on, and what it costs to cross, in steps.
const MARKED: i32 = 60;
const CROSSING_MARKED: i32 = 2;
const CROSSING_BOLT: i32 = 10;
const EACH_TILE_TOO_NEAR: i32 = 14;
const CROSSING_ENEMY: i32 = 40;
const VANTAGE: i32 = 30;
const STROKE: i32 = 45;
const PICKUP: i32 = 10;
const WRECK: i32 = 50;
const OPENING_A_LANE: i32 = 4;

pub struct Plan {
    /// The first straight stretch, and the tile at its end.
    pub leg: Option<(Direction, Spot)>,
    /// Whether that stretch has to be shot open.
    pub is_blocked: bool,
    pub is_in_danger: bool,
    pub dash: Option<Direction>,
}

#[derive(Clone, Copy, Default)]
struct Rating {
    danger: i32,
    reward: i32,
    crossing: i32,
}

/// The cheapest way found to a tile.
#[derive(Clone, Copy)]
struct Way {
    cost: i32,
    leg: Option<(Direction, Spot)>,
    last: Option<Direction>,
    is_straight: bool,
}

fn index(spot: Spot) -> usize {
    (spot.y * WIDTH + spot.x) as usize
}

pub fn plan(world: &World, player: &Player, sight: &Sight) -> Plan {
    let ratings = rate(world, player, sight);
    let here = player.ship.at.spot();
    let ways = find_ways(world, player, &ratings);
    let reachable = ways
        .iter()
        .zip(&ratings)
        .filter_map(|(way, rating)| way.map(|way| (rating.reward - rating.danger - way.cost, way)));
    let leg = reachable
        .max_by_key(|&(worth, _)| worth)
        .and_then(|(_, way)| way.leg);
    let is_blocked = leg.is_some_and(|(way, stop)| {
        let length = (stop.center() - here.center()).reach() / TILE;
        let stretch = std::iter::successors(Some(here.step(way)), |spot| Some(spot.step(way)));
        let closed = stretch
            .take(length.min(3) as usize)
            .filter(|&spot| world.grid.at(spot) != Tile::White);
        closed.count() > player.ink() as usize && world.hop_from(player, here, way).is_none()
    });

    let danger = ratings[index(here)].danger;
    let is_in_danger = danger >= 2 * EACH_TILE_TOO_NEAR;
    let landings = Direction::ALL.into_iter().filter_map(|way| {
        let landing = world.grid.lane(here, way).take(DASH_TILES).last()?;
        Some((ratings[index(landing)].danger, way))
    });
    let escape = landings
        .min_by_key(|&(danger, _)| danger)
        .filter(|&(there, _)| 3 * there < danger);
    let dash = escape
        .filter(|_| is_in_danger && player.can_dash())
        .map(|(_, way)| way);
    Plan {
        leg,
        is_blocked,
        is_in_danger,
        dash,
    }
}

fn rate(world: &World, player: &Player, sight: &Sight) -> [Rating; TILES] {
    let grid = &world.grid;
    let mut ratings = [Rating::default(); TILES];
    for (spot, rating) in grid.spots().zip(&mut ratings) {
        let too_near = (SAFE_DISTANCE - clearance(world, spot.center(), sight)).max(0);
        rating.danger =
            too_near * too_near / SAFE_DISTANCE * 3 * EACH_TILE_TOO_NEAR / SAFE_DISTANCE * 2;
        rating.crossing = if too_near > SAFE_DISTANCE - TILE {
            CROSSING_ENEMY
        } else {
            too_near / TILE
        };
        rating.reward = grid.ring(spot).min(2);
    }
    for &spot in &sight.marked {
        ratings[index(spot)].danger += MARKED;
        ratings[index(spot)].crossing += CROSSING_MARKED;
    }
    for bolt in &sight.bolts {
        for (distance, spot) in world.lanes_of(bolt).enumerate() {
            ratings[index(spot)].danger += MARKED;
            ratings[index(spot)].crossing += if distance < 5 {
                CROSSING_BOLT
            } else {
                CROSSING_MARKED
            };
        }
    }
    reward_vantages(world, player, sight, &mut ratings);
    reward_strokes(world, player, sight, &mut ratings);
    if player.ship.gun.loaded() <= player.ship.gun.capacity / 2 {
        for pickup in &world.pickups {
            ratings[index(pickup.at.spot())].reward += PICKUP;
        }
    }
    for wreck in world.players.iter().filter(|other| !other.is_flying()) {
        ratings[index(wreck.ship.at.spot())].reward += WRECK;
    }
    ratings
}

/// How far the point is from the nearest enemy. One that stands still counts as further.
fn clearance(world: &World, at: Point, sight: &Sight) -> i32 {
    let distances = sight.enemies.iter().map(|enemy| {
        let (offset, extent) = (at - enemy.at, enemy.kind.extent());
        let (across, down) = (
            (offset.x.abs() - extent.x).max(0),
            (offset.y.abs() - extent.y).max(0),
        );
        let distance = across.max(down) + across.min(down) / 2;
        let stands =
            world.edition.stats(enemy.kind).speed.thousandths() == 0 || enemy.mood == Mood::Stunned;
        if stands { 2 * distance } else { distance }
    });
    distances.min().unwrap_or(SAFE_DISTANCE)
}

/// The tiles from which an enemy can be hurt.
fn reward_vantages(world: &World, player: &Player, sight: &Sight, ratings: &mut [Rating; TILES]) {
    let range = ((world.range(&player.kit) / TILE - 1) as usize).max(NEAREST_VANTAGE);
    let mut is_vantage = [false; TILES];
    for enemy in &sight.enemies {
        for way in Direction::ALL
            .into_iter()
            .filter(|way| can_hurt(enemy, way.reversed(), true))
        {
            for spot in world.grid.lane(enemy.at.spot(), way).take(range) {
                let is_screened = sight.enemies.iter().any(|other| {
                    other.covers(spot.center(), 0) && !can_hurt(other, way.reversed(), true)
                });
                if is_screened {
                    break;
                }
                is_vantage[index(spot)] = true;
            }
        }
    }
    for (rating, is_vantage) in ratings.iter_mut().zip(is_vantage) {
        if is_vantage {
            rating.reward += VANTAGE;
        }
    }
}

/// The ends of the straight strokes by which a brush would capture an enemy.
fn reward_strokes(world: &World, player: &Player, sight: &Sight, ratings: &mut [Rating; TILES]) {
    for way in Direction::ALL.into_iter().filter(|_| player.ink() > 0) {
        let mut grid = world.grid.clone();
        for spot in world
            .grid
            .lane(player.ship.at.spot(), way)
            .take(player.ink() as usize)
        {
            if grid.at(spot) != Tile::Black {
                continue;
            }
            let before = grid.clone();
            grid.paint(spot, Tile::White);
            if sight.is_any_in(&capture::take(
                &mut grid,
                &before,
                world.largest_stroke_pocket(),
            )) {
                ratings[index(spot)].reward += STROKE;
                break;
            }
        }
    }
}

/// Where a lobber comes down when it lobs a shell that way and hops after it.
fn landing(world: &World, player: &Player, from: Spot, way: Direction) -> Option<Spot> {
    let tiles = (2..=world.range(&player.kit) / TILE).rev();
    let mut spots = tiles.map(|tiles| (from.center() + way.times(tiles * TILE)).spot());
    let farthest = spots.find(|&spot| world.grid.index(spot).is_some());
    world
        .hop_from(player, from, way)
        .or(farthest.filter(|&spot| world.grid.is_open(spot)))
}

/// Black can be crossed too, for a shot along each straight stretch of it.
fn find_ways(world: &World, player: &Player, ratings: &[Rating; TILES]) -> [Option<Way>; TILES] {
    let grid = &world.grid;
    let opening = if player.ink() > 1 {
        1
    } else if player.ship.gun.loaded() > 0 {
        OPENING_A_LANE
    } else {
        3 * OPENING_A_LANE
    };
    let here = player.ship.at.spot();
    let mut ways = [None; TILES];
    ways[index(here)] = Some(Way {
        cost: 0,
        leg: None,
        last: None,
        is_straight: true,
    });
    let mut frontier = BinaryHeap::from([Reverse((0, here.x, here.y))]);
    while let Some(Reverse((cost, x, y))) = frontier.pop() {
        let spot = Spot { x, y };
        let Some(way) = ways[index(spot)].filter(|way| way.cost == cost) else {
            continue;
        };
        for direction in Direction::ALL {
            let hops =
                player.kit.ship == ShipKind::Lobber && grid.at(spot.step(direction)) != Tile::White;
            let next = match hops {
                true => landing(world, player, spot, direction),
                false => Some(spot.step(direction)),
            };
            let Some(next) = next.filter(|&next| grid.is_open(next)) else {
                continue;
            };
            let goes_on = way.last == Some(direction);
            let needs_shot =
                hops || grid.at(next) == Tile::Black && !(goes_on && grid.at(spot) == Tile::Black);
            let cost = cost
                + 1
                + i32::from(!goes_on)
                + opening * i32::from(needs_shot)
                + ratings[index(next)].crossing;
            if ways[index(next)].is_none_or(|known| cost < known.cost) {
                let is_straight = way.is_straight && (goes_on || way.last.is_none());
                let leg = if is_straight {
                    Some((direction, next))
                } else {
                    way.leg
                };
                ways[index(next)] = Some(Way {
                    cost,
                    leg,
                    last: Some(direction),
                    is_straight,
                });
                frontier.push(Reverse((cost, next.x, next.y)));
            }
        }
    }
    ways
}
