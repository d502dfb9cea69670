//! Each test is named for the rule that it checks.

mod balance;
mod enemies;
mod looks;
mod scripts;

use proptest::prelude::*;

use super::bot::{self, Bot};
use super::rules::{Combo, Command, Enemy, Event, Kind, Life, Pickup, Setup, World};
use super::view::View;
use super::*;
use crate::engine::{Level, Rules};
use crate::games::arena::rules::Direction::{Down, Left, Right, Up};
use crate::games::arena::rules::{BODY, Direction, Order, Point, Round, Spot, TILE, Tile, length};
use crate::games::arena::tests::any_order;
use crate::testing::{self, MODERN, config, config_with, drawn, text_of};
use crate::ui::interface::{Abilities, Depth};

fn setup(level: Level) -> Setup {
    Setup::new(
        &config().settings::<Shooter>(),
        Stage::of_level(level).terrain,
    )
}

fn world(level: Level) -> World {
    World::new(setup(level), 1)
}

fn tick(world: &mut World, command: impl Into<Command>) -> Vec<Event> {
    let mut events = Vec::new();
    world.apply(&[command.into()], &mut events).unwrap();
    events
}

fn wait(world: &mut World, ticks: u32) -> Vec<Event> {
    (0..ticks)
        .flat_map(|_| tick(world, Order::default()))
        .collect()
}

fn fire(world: &mut World, direction: Direction) -> Vec<Event> {
    tick(world, Order::new(None, Some(direction)))
}

fn put(world: &mut World, kind: Kind, x: i32, y: i32) {
    world.enemies.push(Enemy {
        at: Spot { x, y }.center(),
        kind,
    });
}

fn die(world: &mut World) -> Vec<Event> {
    world.enemies.push(Enemy {
        at: world.ship.at,
        kind: Kind::Blue,
    });
    wait(world, 1)
}

fn whites(world: &World) -> usize {
    world.grid.count(Tile::White)
}

fn kill_points(events: &[Event]) -> Vec<i64> {
    events
        .iter()
        .filter_map(|event| {
            if let Event::Killed { points, .. } = event {
                Some(*points)
            } else {
                None
            }
        })
        .collect()
}

/// The tick and kind of each of the first spawns, with the enemies taken away as they come.
fn spawns(level: Level, count: usize) -> Vec<(u32, Kind)> {
    let (mut world, mut seen) = (world(level), Vec::new());
    while seen.len() < count {
        wait(&mut world, 1);
        seen.extend(
            world
                .enemies
                .pop()
                .map(|enemy| (world.stats.ticks, enemy.kind)),
        );
    }
    seen
}

#[test]
fn level_1_is_12_by_8_and_spawns_every_five_seconds() {
    let world = world(Level::One);
    assert_eq!((world.grid.width, world.grid.height), (12, 8));
    assert_eq!(
        spawns(Level::One, 4),
        [300, 600, 900, 1200].map(|tick| (tick, Kind::Blue))
    );
}

#[test]
fn level_2_is_20_by_12_and_spawns_ever_faster_down_to_a_limit() {
    let world = world(Level::Two);
    assert_eq!((world.grid.width, world.grid.height), (20, 12));
    let spawns = spawns(Level::Two, 60);
    let gaps: Vec<u32> = spawns
        .windows(2)
        .map(|pair| pair[1].0 - pair[0].0)
        .collect();
    assert_eq!((spawns[0].0, gaps[0], gaps[58]), (300, 291, 27));
    assert!(gaps.is_sorted_by(|earlier, later| earlier >= later));
}

#[test]
fn level_3_is_20_by_12_with_obstacles_and_both_kinds_of_enemy() {
    let world = world(Level::Three);
    assert_eq!((world.grid.width, world.grid.height), (20, 12));
    assert!(world.grid.tiles().contains(&Tile::Obstacle));
    let kinds: Vec<Kind> = spawns(Level::Three, 20)
        .into_iter()
        .map(|(_, kind)| kind)
        .collect();
    assert!(kinds.contains(&Kind::Blue) && kinds.contains(&Kind::Yellow));
}

#[test]
fn a_run_starts_on_a_white_block_with_three_lives_and_six_bullets() {
    for level in Level::ALL {
        let world = world(level);
        assert_eq!(
            (whites(&world), world.lives, world.ship.gun.normal),
            (16, 3, 6)
        );
    }
}

#[test]
fn the_player_moves_on_white_tiles_only() {
    for (direction, x, y) in [(Up, 6, 2), (Left, 4, 4), (Down, 6, 5), (Right, 7, 4)] {
        let mut world = world(Level::One);
        for _ in 0..100 {
            tick(&mut world, Order::new(Some(direction), None));
        }
        assert_eq!(world.ship.at, Spot { x, y }.center());
    }
}

#[test]
fn a_bullet_whitens_only_what_its_head_has_reached_and_is_spent_at_the_edge() {
    let mut world = world(Level::One);
    fire(&mut world, Left);
    wait(&mut world, 9);
    let head = world.bullets[0].at.spot();
    assert_eq!(
        (head.x, world.grid.at(head), world.grid.at(head.step(Left))),
        (3, Tile::White, Tile::Black)
    );
    wait(&mut world, 20);
    assert_eq!((whites(&world), world.bullets.len()), (20, 0));
}

#[test]
fn only_an_empty_gun_reloads_and_by_one_bullet_after_a_second() {
    let mut world = world(Level::One);
    world.ship.gun.normal = 1;
    wait(&mut world, 120);
    fire(&mut world, Up);
    wait(&mut world, 59);
    assert_eq!(world.ship.gun.loaded(), 0);
    wait(&mut world, 1);
    assert_eq!((world.ship.gun.normal, world.ship.gun.special), (1, 0));
    wait(&mut world, 100);
    assert_eq!(world.ship.gun.loaded(), 1);
}

#[test]
fn shots_are_a_fifth_of_a_second_apart_and_one_early_tap_is_queued() {
    let mut world = world(Level::One);
    for direction in [Up, Down, Left] {
        fire(&mut world, direction);
    }
    wait(&mut world, 9);
    assert_eq!(world.ship.gun.loaded(), 5);
    wait(&mut world, 1);
    assert_eq!(
        (
            world.ship.gun.loaded(),
            world.bullets.last().unwrap().direction
        ),
        (4, Left)
    );
    wait(&mut world, 60);
    assert_eq!(world.ship.gun.loaded(), 4);
}

#[test]
fn every_enemy_within_the_radius_dies_and_the_bullet_is_spent() {
    let mut world = World::new(
        Setup {
            settings: config_with("shooter.enemy_speed = 0.1").settings::<Shooter>(),
            ..setup(Level::Two)
        },
        1,
    );
    let (radius, ship) = (length(world.setup.settings.kill_radius), world.ship.at);
    for y in [-radius * 3 / 4, radius * 3 / 4, radius * 5 / 4] {
        world.enemies.push(Enemy {
            at: ship + Point { x: 5 * TILE, y },
            kind: Kind::Blue,
        });
    }
    put(&mut world, Kind::Blue, 19, 6);
    fire(&mut world, Right);
    assert_eq!(kill_points(&wait(&mut world, 40)), [100, 200]);
    assert_eq!((world.enemies.len(), world.bullets.len()), (2, 0));
}

#[test]
fn an_obstacle_stops_a_bullet_and_shields_an_enemy() {
    let settings =
        config_with("[shooter]\nenemy_speed = 0.1\nkill_radius = 3").settings::<Shooter>();
    let mut world = World::new(
        Setup {
            settings,
            ..setup(Level::Three)
        },
        1,
    );
    put(&mut world, Kind::Yellow, 14, 6);
    fire(&mut world, Right);
    wait(&mut world, 30);
    assert_eq!(
        (
            world.enemies.len(),
            world.bullets.len(),
            world.grid.at(Spot { x: 15, y: 6 })
        ),
        (1, 0, Tile::Black)
    );
}

#[test]
fn a_kill_drops_none_to_three_special_bullets_where_the_enemy_fell() {
    let mut counts = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut world = World::new(setup(Level::Two), seed);
        put(&mut world, Kind::Blue, 17, 6);
        fire(&mut world, Right);
        let fell = wait(&mut world, 60).into_iter().find_map(|event| {
            if let Event::Killed { enemy, .. } = event {
                Some(enemy.at)
            } else {
                None
            }
        });
        assert!(world.pickups.iter().all(|pickup| Some(pickup.at) == fell));
        counts.insert(world.pickups.first().map_or(0, |pickup| pickup.count));
    }
    assert_eq!(Vec::from_iter(counts), [0, 1, 2, 3]);
}

#[test]
fn special_bullets_evaporate_when_there_is_no_room_for_them() {
    for (normal, special) in [(6, 0), (5, 1), (1, 3)] {
        let mut world = world(Level::One);
        world.ship.gun.normal = normal;
        world.pickups.push(Pickup {
            at: world.ship.at,
            count: 3,
        });
        wait(&mut world, 1);
        assert_eq!(
            (
                world.ship.gun.normal,
                world.ship.gun.special,
                world.pickups.len()
            ),
            (normal, special, 0)
        );
    }
}

#[test]
fn a_special_bullet_is_fired_first_clears_three_lanes_and_outlasts_a_kill() {
    let mut world = world(Level::Two);
    (world.ship.gun.normal, world.ship.gun.special) = (2, 1);
    put(&mut world, Kind::Blue, 14, 6);
    put(&mut world, Kind::Blue, 19, 6);
    fire(&mut world, Right);
    assert_eq!(
        (world.bullets[0].round, world.ship.gun.normal),
        (Round::Special, 2)
    );
    assert_eq!(kill_points(&wait(&mut world, 40)).len(), 2);
    assert_eq!(
        [4, 5, 6, 7, 8].map(|y| world.grid.at(Spot { x: 19, y }) == Tile::White),
        [false, true, true, true, false]
    );
}
