//! What the autopilot and random play show of the rules.

use super::*;
use crate::engine::{Level, Rules, Run};
use crate::game::Launch;
use crate::testing::for_all;

pub fn every_selection() -> impl Iterator<Item = Selection> {
    let modes = Shooter::INFO.modes.iter().map(Selection::mode);
    Level::ALL.map(Selection::level).into_iter().chain(modes)
}

fn every_stage() -> Vec<Stage> {
    Level::ALL
        .map(Stage::of_level)
        .into_iter()
        .chain(
            Shooter::INFO
                .modes
                .iter()
                .map(|mode| Stage::built_in(mode.id).unwrap()),
        )
        .collect()
}

#[test]
fn median_survival_falls_from_level_to_level_and_is_over_a_minute_on_the_last() {
    let [easy, normal, hard] = Level::ALL.map(|level| {
        let play = |number: u64| {
            let mut run =
                Run::begin(&testing::header(&testing::launch::<Shooter>(level), number)).unwrap();
            bot::play_out(&mut run).unwrap();
            assert!(
                run.recording().to_text().len() < 100_000,
                "ten minutes take under 100 KB"
            );
            run.steps()
        };
        let mut ticks: Vec<u32> = (0..9).map(play).collect();
        ticks.sort_unstable();
        ticks[4]
    });
    assert!(
        easy > normal && normal > hard && hard >= 3600,
        "{easy} {normal} {hard}"
    );
}

#[test]
fn no_enemy_gets_stuck_on_its_way_from_any_edge_tile_of_any_stage() {
    for stage in every_stage() {
        let setup = Setup::new(
            &config_with("shooter.spawn_interval = 600").settings::<Shooter>(),
            stage.terrain,
        );
        let grid = setup.stage.grid.clone();
        for spot in grid
            .spots()
            .filter(|&spot| grid.ring(spot) == 0 && grid.is_open(spot))
        {
            let mut world = World::new(setup.clone(), 0);
            put(&mut world, Kind::Yellow, spot.x, spot.y);
            assert!(
                (0..1500).any(|_| wait(&mut world, 1).contains(&Event::Died(world.ship.at))),
                "from {spot:?}"
            );
        }
    }
}

#[test]
fn under_the_autopilot_spawns_are_fair_and_nobody_is_stuck() {
    for (seed, stage) in (0..).zip(every_stage()) {
        let (mut world, mut pilot) = (
            World::new(
                Setup::new(&config().settings::<Shooter>(), stage.terrain),
                seed,
            ),
            Bot::new(seed),
        );
        let (mut marked_for, mut spawns) = (0, 0);
        while !world.is_over() && world.stats.ticks < 12_000 {
            let (before, order) = (world.clone(), pilot.order(&world));
            tick(&mut world, order);
            if let Some(enemy) = before
                .spawner
                .next
                .filter(|enemy| world.spawner.next.is_none() && world.enemies.last() == Some(enemy))
            {
                spawns += 1;
                assert!(marked_for >= 19, "marked for only {marked_for} ticks");
                assert!(!(enemy.at - world.ship.at).is_within(4 * TILE));
                assert_eq!(world.grid.ring(enemy.at.spot()), 0);
            }
            marked_for = if world.spawner.next == before.spawner.next {
                marked_for + 1
            } else {
                0
            };
            let has_stalled = |enemy: &Enemy| {
                before.enemies.contains(enemy)
                    && Some(*enemy) != before.spawner.next
                    && !(enemy.at - world.ship.at).is_within(TILE)
            };
            assert!(
                world.enemies.len() != 1 || !world.enemies.iter().any(has_stalled),
                "{:?}",
                world.enemies
            );
            if world.stats.ticks.is_multiple_of(120) && matches!(world.life, Life::Alive { .. }) {
                assert!(
                    Direction::ALL
                        .into_iter()
                        .any(|direction| can_shoot_a_way_out(&world, direction))
                );
            }
        }
        assert!(
            spawns >= world.stats.kills.max(20),
            "only {spawns} spawns were checked"
        );
    }
}

fn can_shoot_a_way_out(world: &World, direction: Direction) -> bool {
    let mut trial = world.clone();
    trial.enemies.clear();
    (0..100).any(|_| {
        tick(&mut trial, Order::new(Some(direction), Some(direction)));
        trial.ship.at.spot() != world.ship.at.spot()
    })
}

#[test]
fn the_daily_run_is_the_same_for_everyone_and_changes_with_the_date() {
    let daily = |date| Launch::daily(testing::cabinet::<Shooter>(), date, &config()).unwrap();
    let today = testing::christmas().date();
    let [one, other] = [1, 2].map(|player| testing::header(&daily(today), player));
    assert_eq!(
        (one.seed, &one.setup, &one.assists[..]),
        (other.seed, &other.setup, &[][..])
    );
    assert_eq!(
        (one.seed.0, one.board),
        (
            17_716_626_685_913_426_517,
            crate::engine::Board::Daily("2026-12-25".into())
        )
    );
    assert_ne!(daily(today.next_day().unwrap()).seed, Some(one.seed.0));
}

#[test]
fn the_rules_invariants_hold_under_any_commands() {
    let stage = 0..7usize;
    let seed = any::<u64>();
    let orders = prop::collection::vec((any_order(), 1..40u32), 100);
    for_all(24, &(stage, seed, orders), |(stage, seed, orders)| {
        let settings = config_with("shooter.spawn_interval = 0.6").settings::<Shooter>();
        let mut world = World::new(
            Setup::new(&settings, every_stage().remove(stage).terrain),
            seed,
        );
        for order in orders
            .into_iter()
            .flat_map(|(order, ticks)| (0..ticks).map(move |_| order))
        {
            if world.is_over() {
                break;
            }
            let before = world.clone();
            tick(&mut world, order);
            let is_new = |spot: &Spot| {
                !before.ship.at.covered(BODY).contains(spot)
                    && matches!(before.life, Life::Alive { .. })
            };
            assert!(
                world
                    .ship
                    .at
                    .covered(BODY)
                    .into_iter()
                    .filter(is_new)
                    .all(|spot| before.grid.at(spot) == Tile::White)
            );
            assert!(world.enemies.iter().all(|enemy| {
                enemy.kind == Kind::Blue
                    || enemy
                        .at
                        .covered(BODY)
                        .into_iter()
                        .all(|spot| world.grid.is_open(spot))
            }));
            assert!(
                world
                    .grid
                    .spots()
                    .all(|spot| world.grid.is_open(spot) == before.grid.is_open(spot))
            );
            assert!(
                world.score > before.score
                    && world.ship.gun.loaded() <= 6
                    && world.enemies.len() <= 40
            );
        }
    });
}

/// The ticks at which the first enemies come to a ship that nothing can kill.
fn spawn_ticks(level: Level, config_text: &str) -> Vec<u32> {
    let settings = config_with(config_text).settings::<Shooter>();
    let mut world = World::new(Shooter::setup(Selection::level(level), &settings), 1);
    let mut ticks = Vec::new();
    while ticks.len() < 40 {
        wait(&mut world, 1);
        ticks.extend(world.enemies.pop().map(|_| world.stats.ticks));
    }
    ticks
}

#[test]
fn spawns_come_close_enough_for_combos_within_30_seconds_on_level_2_and_20_on_level_3() {
    for (level, seconds) in [(Level::Two, 30), (Level::Three, 20)] {
        let ticks = spawn_ticks(level, "");
        let gaps: Vec<u32> = ticks.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let first_close = gaps.iter().position(|&gap| gap < 180).unwrap();
        assert_eq!(ticks[0], 300);
        assert!(ticks[first_close + 1] <= seconds * 60, "{ticks:?}");
        assert!(
            gaps.windows(2)
                .all(|pair| pair[1] < pair[0] || pair[1] == 27),
            "{gaps:?}"
        );
    }
}

#[test]
fn a_config_that_sets_the_pace_of_spawns_gets_just_that_pace() {
    let first_four = |text: &str| spawn_ticks(Level::Three, text)[..4].to_vec();
    assert_eq!(
        first_four("shooter.spawn_interval_step = 0"),
        [300, 600, 900, 1200]
    );
    assert_eq!(
        first_four("shooter.spawn_interval_step = 0.5"),
        [300, 570, 810, 1020]
    );
    assert_eq!(
        first_four("shooter.spawn_interval = 4"),
        [240, 471, 693, 906]
    );
    assert_eq!(
        first_four("shooter.fastest_spawn_interval = 1"),
        [300, 591, 873, 1146]
    );
}
