//! What Invasion's tests share.

mod balance;
mod bosses;
mod builds;
mod enemies;
mod ground;
mod lesson;
mod looks;
mod partners;
mod routes;
mod run;
mod ship;
mod ships;
mod upgrades;

use super::bot::{Bot, Pilot};
use super::campaign::*;
use super::rules::*;
use super::trial::{self, Trial};
use super::*;
use crate::engine::{Level, Rules, Whole};
use crate::games::arena::rules::{Ship, *};
use crate::testing::config;

const EDITION: Edition = Edition::NEWEST;

fn setup(level: Level) -> Setup {
    Invasion::setup(Selection::level(level), &config().settings::<Invasion>())
}

fn setup_with(ship: ShipKind, level: Level) -> Setup {
    Setup {
        hangar: vec![[ship].into()],
        ..setup(level)
    }
}

fn sectors() -> impl Iterator<Item = &'static Sector> {
    EDITION.sector_names().map(|name| EDITION.sector(name))
}

fn step(world: &mut World, commands: &[Command]) -> Vec<Event> {
    let mut events = Vec::new();
    world.apply(commands, &mut events).unwrap();
    events
}

fn play(mut world: World, mut fly: impl FnMut(&World) -> Command) -> Trial {
    let mut trial = Trial::default();
    while !world.is_over() && trial.ticks < trial::LONGEST_TICKS {
        let command = fly(&world);
        step(&mut world, &[command]);
        trial.watch(&world);
    }
    trial
}

fn spot(x: i32, y: i32) -> Spot {
    Spot { x, y }
}

/// An open board of one colour with the ship at (9, 5), in a wave that neither sends nor ends.
fn field(tile: Tile) -> World {
    field_for(setup(Level::One), tile)
}

fn field_for(setup: Setup, tile: Tile) -> World {
    let mut world = World::new(setup, 1);
    let mark = if tile == Tile::White { "o" } else { "." };
    let mut rows = vec![mark.repeat(19); 10];
    rows[5].replace_range(9..10, "P");
    let text = TerrainText {
        grid: rows.join("\n"),
        ..TerrainText::default()
    };
    let arena = Terrain::read(&text).unwrap();
    world.begin_wave_on(Place(0), &arena);
    world.grid = arena.grid;
    // No other squad comes while a newcomer is still to land.
    world.enemies = vec![Enemy::new(
        EDITION,
        Kind::Blue,
        spot(0, 0),
        Mood::Landing,
        u32::MAX,
    )];
    world
}

/// The same, with that sector's ground.
fn field_in(sector: SectorName, tile: Tile) -> World {
    let mut world = field(tile);
    world.wave.sector = sector;
    world
}

fn take_fully(world: &mut World, upgrade: Upgrade) {
    while world.players[0].kit.can_take(upgrade) {
        world.players[0].kit.take(upgrade);
    }
}

fn ship_spot(world: &World) -> Spot {
    world.players[0].ship.at.spot()
}

/// Waits for the ship to be wrecked where it stands. Returns by what, and for how many ticks in a
/// row its tile had last been marked.
fn warning_before_wreck(world: &mut World) -> (Kind, u32) {
    let (mut marked_for, mut last_warning) = (0, 0);
    for _ in 0..3600 {
        let struck = world.strikes.iter().flat_map(|strike| strike.tiles.clone());
        let mut marked = struck.chain(
            world
                .enemies
                .iter()
                .flat_map(|enemy| world.threatened_by(enemy)),
        );
        marked_for = if marked.any(|spot| spot == ship_spot(world)) {
            marked_for + 1
        } else {
            0
        };
        last_warning = if marked_for > 0 {
            marked_for
        } else {
            last_warning
        };
        drop(marked);
        wait(world, 1);
        if is_wrecked(world) {
            return (world.stats.last_hit_by.unwrap(), last_warning);
        }
    }
    panic!("a ship that stands still was never hit");
}

fn put(world: &mut World, kind: Kind, x: i32, y: i32) {
    world
        .enemies
        .push(Enemy::new(EDITION, kind, spot(x, y), Mood::Roaming, 0));
}

/// An enemy that does nothing.
fn stand(world: &mut World, kind: Kind, x: i32, y: i32) {
    world.enemies.push(Enemy::new(
        EDITION,
        kind,
        spot(x, y),
        Mood::Resting,
        u32::MAX,
    ));
}

fn paint(world: &mut World, tile: Tile, tiles: &[(i32, i32)]) {
    for &(x, y) in tiles {
        world.grid.paint(spot(x, y), tile);
    }
}

/// Gives the first ship a command, as a recording writes it, for so many ticks.
fn hold(world: &mut World, command: &str, ticks: u32) -> Vec<Event> {
    let mut commands = vec![Command::default(); world.players.len()];
    commands[0] = command.parse().unwrap();
    (0..ticks).flat_map(|_| step(world, &commands)).collect()
}

fn wait(world: &mut World, ticks: u32) -> Vec<Event> {
    hold(world, "-", ticks)
}

/// Fires once, and waits for the shot to land.
fn shoot(world: &mut World, way: &str) -> Vec<Event> {
    [hold(world, way, 1), wait(world, 30)].concat()
}

/// Returns the ticks that it took.
#[track_caller]
fn until(world: &mut World, is_so: impl Fn(&World) -> bool) -> u32 {
    for ticks in 0..3600 {
        if is_so(world) {
            return ticks;
        }
        wait(world, 1);
    }
    panic!("it never came about");
}

fn alive(world: &World, kind: Kind) -> usize {
    world
        .enemies
        .iter()
        .filter(|enemy| enemy.kind == kind && enemy.is_present())
        .count()
}

fn the(world: &World, kind: Kind) -> Enemy {
    *world
        .enemies
        .iter()
        .find(|enemy| enemy.kind == kind && enemy.is_present())
        .unwrap()
}

fn whites(world: &World) -> usize {
    world.grid.count(Tile::White)
}

fn is_wrecked(world: &World) -> bool {
    !world.players[0].is_flying()
}

fn make_safe(world: &mut World) {
    world.players[0].life = Life::Flying {
        safe_ticks: u32::MAX,
    };
}

/// All five slots are taken, and the last rank of Shrapnel would fuse it with Ricochet.
fn one_rank_from_lightning() -> World {
    let mut world = World::new(setup(Level::One), 1);
    for upgrade in [
        Upgrade::Ricochet,
        Upgrade::Dash,
        Upgrade::Frost,
        Upgrade::Twin,
    ] {
        take_fully(&mut world, upgrade);
    }
    world.players[0].kit.take(Upgrade::Shrapnel);
    world
}
