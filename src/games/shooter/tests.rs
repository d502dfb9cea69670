//! Each test is named for the line of the specification, or the decision, that it checks.

use proptest::prelude::*;

use super::autopilot::{self, Autopilot};
use super::rules::{Combo, Command, Enemy, Event, Kind, Life, Pickup, Setup, World};
use super::view::View;
use super::*;
use crate::games::tiles::rules::Direction::{Down, Left, Right, Up};
use crate::games::tiles::rules::{BODY, Direction, Order, Point, Round, Spot, TILE, Tile, length};
use crate::games::tiles::tests::any_order;
use crate::games::{Rules, Run};
use crate::testing::{self, MODERN, cases, config, config_with, drawn, text_of};
use crate::ui::prefs::{Abilities, Depth};

fn world(level: Level) -> World {
    World::new(Shooter::setup(&Launch::of::<Shooter>(level), &config()), 1)
}

fn tick(world: &mut World, command: impl Into<Command>) -> Vec<Event> {
    let mut events = Vec::new();
    world.apply(&command.into(), &mut events).unwrap();
    events
}

fn wait(world: &mut World, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| tick(world, Order::default())).collect()
}

fn fire(world: &mut World, direction: Direction) -> Vec<Event> {
    tick(world, Order::new(None, Some(direction)))
}

fn put(world: &mut World, kind: Kind, x: i32, y: i32) {
    world.enemies.push(Enemy { at: Spot { x, y }.center(), kind });
}

fn die(world: &mut World) -> Vec<Event> {
    world.enemies.push(Enemy { at: world.ship.at, kind: Kind::Blue });
    wait(world, 1)
}

fn whites(world: &World) -> usize {
    world.grid.tiles().iter().filter(|&&tile| tile == Tile::White).count()
}

fn kill_points(events: &[Event]) -> Vec<i64> {
    events
        .iter()
        .filter_map(|event| if let Event::Killed { points, .. } = event { Some(*points) } else { None })
        .collect()
}

/// The tick and kind of each of the first spawns, with the enemies taken away as they come.
fn spawns(level: Level, count: usize) -> Vec<(u32, Kind)> {
    let (mut world, mut seen) = (world(level), Vec::new());
    while seen.len() < count {
        wait(&mut world, 1);
        seen.extend(world.enemies.pop().map(|enemy| (world.tally.ticks, enemy.kind)));
    }
    seen
}

fn screen(world: &World, prefs: &Prefs, size: (u16, u16)) -> ratatui::buffer::Buffer {
    drawn(prefs, size, |painter, area| View::new(world).draw(world, painter, area))
}

#[test]
fn level_1_is_12_by_8_and_spawns_every_five_seconds() {
    let world = world(Level::One);
    assert_eq!((world.grid.width, world.grid.height), (12, 8));
    assert_eq!(spawns(Level::One, 4), [300, 600, 900, 1200].map(|tick| (tick, Kind::Blue)));
}

#[test]
fn level_2_is_20_by_12_and_spawns_ever_faster_down_to_a_limit() {
    let world = world(Level::Two);
    assert_eq!((world.grid.width, world.grid.height), (20, 12));
    let spawns = spawns(Level::Two, 60);
    let gaps: Vec<u32> = spawns.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    assert_eq!((spawns[0].0, gaps[0], gaps[58]), (300, 291, 27));
    assert!(gaps.is_sorted_by(|earlier, later| earlier >= later));
}

#[test]
fn level_3_is_20_by_12_with_obstacles_and_both_kinds_of_enemy() {
    let world = world(Level::Three);
    assert_eq!((world.grid.width, world.grid.height), (20, 12));
    assert!(world.grid.tiles().contains(&Tile::Obstacle));
    let kinds: Vec<Kind> = spawns(Level::Three, 20).into_iter().map(|(_, kind)| kind).collect();
    assert!(kinds.contains(&Kind::Blue) && kinds.contains(&Kind::Yellow));
}

#[test]
fn a_run_starts_on_a_white_block_with_three_lives_and_six_bullets() {
    for level in Level::ALL {
        let world = world(level);
        assert_eq!((whites(&world), world.lives, world.ship.gun.normal), (16, 3, 6));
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
    assert_eq!((head.x, world.grid.at(head), world.grid.at(head.step(Left))), (3, Tile::White, Tile::Black));
    wait(&mut world, 20);
    assert_eq!((whites(&world), world.bullets.len()), (20, 0));
}

#[test]
fn a_bullet_has_a_black_head_and_a_trail_that_fades() {
    let (mut world, prefs) = (world(Level::Two), testing::prefs(MODERN));
    world.ship.gun.normal = 1;
    fire(&mut world, Left);
    wait(&mut world, 25);
    let buffer = screen(&world, &prefs, (200, 54));
    let darkest = |x: u16| {
        (0..54)
            .flat_map(|y| [buffer[(x, y)].fg, buffer[(x, y)].bg].map(|color| (y, color)))
            .filter(|(y, _)| (29..=30).contains(y))
            .filter_map(|(_, color)| {
                if let ratatui::style::Color::Rgb(red, green, blue) = color {
                    (red == green && green == blue).then_some(red)
                } else {
                    None
                }
            })
            .min()
    };
    let mut shades: Vec<u8> = (12..90)
        .filter_map(darkest)
        .skip_while(|&shade| shade > 0)
        .take_while(|&shade| shade < 220)
        .map(|shade| shade / 30)
        .collect();
    shades.dedup();
    assert!(shades.len() >= 4 && shades.is_sorted(), "{shades:?}");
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
    assert_eq!((world.ship.gun.loaded(), world.bullets.last().unwrap().direction), (4, Left));
    wait(&mut world, 60);
    assert_eq!(world.ship.gun.loaded(), 4);
}

#[test]
fn every_enemy_within_the_radius_dies_and_the_bullet_is_spent() {
    let mut world =
        World::new(Setup { settings: config_with("shooter.enemy_speed = 0.1").shooter, ..world(Level::Two).setup }, 1);
    let (radius, ship) = (length(world.setup.settings.kill_radius), world.ship.at);
    for y in [-radius * 3 / 4, radius * 3 / 4, radius * 5 / 4] {
        world.enemies.push(Enemy { at: ship + Point { x: 5 * TILE, y }, kind: Kind::Blue });
    }
    put(&mut world, Kind::Blue, 19, 6);
    fire(&mut world, Right);
    assert_eq!(kill_points(&wait(&mut world, 40)), [100, 200]);
    assert_eq!((world.enemies.len(), world.bullets.len()), (2, 0));
}

#[test]
fn an_obstacle_stops_a_bullet_and_shields_an_enemy() {
    let settings = config_with("[shooter]\nenemy_speed = 0.1\nkill_radius = 3").shooter;
    let mut world = World::new(Setup { settings, ..world(Level::Three).setup }, 1);
    put(&mut world, Kind::Yellow, 14, 6);
    fire(&mut world, Right);
    wait(&mut world, 30);
    assert_eq!((world.enemies.len(), world.bullets.len(), world.grid.at(Spot { x: 15, y: 6 })), (1, 0, Tile::Black));
}

#[test]
fn a_kill_drops_none_to_three_special_bullets_where_the_enemy_fell() {
    let mut counts = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut world = World::new(world(Level::Two).setup, seed);
        put(&mut world, Kind::Blue, 17, 6);
        fire(&mut world, Right);
        let fell = wait(&mut world, 60)
            .into_iter()
            .find_map(|event| if let Event::Killed { enemy, .. } = event { Some(enemy.at) } else { None });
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
        world.pickups.push(Pickup { at: world.ship.at, count: 3 });
        wait(&mut world, 1);
        assert_eq!((world.ship.gun.normal, world.ship.gun.special, world.pickups.len()), (normal, special, 0));
    }
}

#[test]
fn a_special_bullet_is_fired_first_clears_three_lanes_and_outlasts_a_kill() {
    let mut world = world(Level::Two);
    (world.ship.gun.normal, world.ship.gun.special) = (2, 1);
    put(&mut world, Kind::Blue, 14, 6);
    put(&mut world, Kind::Blue, 19, 6);
    fire(&mut world, Right);
    assert_eq!((world.bullets[0].round, world.ship.gun.normal), (Round::Special, 2));
    assert_eq!(kill_points(&wait(&mut world, 40)).len(), 2);
    assert_eq!(
        [4, 5, 6, 7, 8].map(|y| world.grid.at(Spot { x: 19, y }) == Tile::White),
        [false, true, true, true, false]
    );
}

#[test]
fn an_enemy_chases_the_player_and_blackens_the_tiles_that_it_leaves() {
    let mut world = world(Level::Two);
    put(&mut world, Kind::Blue, 7, 6);
    wait(&mut world, 60);
    assert_eq!(world.enemies[0].at.spot(), Spot { x: 9, y: 6 });
    assert_eq!([8, 9].map(|x| world.grid.at(Spot { x, y: 6 })), [Tile::Black, Tile::White]);
}

#[test]
fn blue_enemies_pass_through_obstacles_and_yellow_ones_go_round() {
    for kind in [Kind::Blue, Kind::Yellow] {
        let (mut world, mut crossed) = (world(Level::Three), false);
        put(&mut world, kind, 15, 6);
        while world.lives == 3 {
            crossed |= !world.grid.is_open(world.enemies[0].at.spot());
            wait(&mut world, 1);
        }
        assert!(world.tally.ticks < 290);
        assert_eq!(crossed, kind == Kind::Blue);
    }
}

#[test]
fn the_eight_tiles_round_an_enemy_are_hatched_and_do_no_harm() {
    let mut world = world(Level::One);
    put(&mut world, Kind::Blue, 1, 1);
    // At ten pixels a tile that is 30 columns by 14 whole rows, less the 10 by 6 that the middle tile touches.
    assert_eq!(text_of(&screen(&world, &testing::prefs(MODERN), (138, 42))).matches('╱').count(), 30 * 14 - 10 * 6);
    put(&mut world, Kind::Blue, 5, 3);
    wait(&mut world, 5);
    assert_eq!(world.lives, 3);
}

#[test]
fn a_death_clears_the_enemies_and_the_player_returns_after_three_seconds() {
    let mut world = world(Level::One);
    wait(&mut world, 290);
    put(&mut world, Kind::Blue, 0, 0);
    world.ship.gun.normal = 2;
    world.grid.paint(Spot { x: 4, y: 2 }, Tile::Black);
    die(&mut world);
    wait(&mut world, 179);
    assert_eq!((world.lives, world.enemies.len(), world.life), (2, 0, Life::Dead { ticks_left: 1 }));
    wait(&mut world, 1);
    assert_eq!((world.ship.at, world.ship.gun.normal, whites(&world)), (world.setup.stage.start.center(), 6, 16));
    wait(&mut world, 299);
    assert!(world.enemies.is_empty(), "the spawn timer starts afresh");
    wait(&mut world, 1);
    assert_eq!(world.enemies.len(), 1);
}

#[test]
fn the_player_is_safe_for_one_second_after_returning() {
    let mut world = world(Level::One);
    die(&mut world);
    wait(&mut world, 180);
    die(&mut world);
    wait(&mut world, 59);
    assert_eq!(world.lives, 2);
    wait(&mut world, 1);
    assert_eq!(world.lives, 1);
}

#[test]
fn the_game_is_over_when_the_last_life_is_lost() {
    let mut world = world(Level::One);
    for _ in 0..3 {
        assert!(!world.is_over());
        wait(&mut world, 241);
        die(&mut world);
    }
    assert!(world.is_over());
}

#[test]
fn a_kill_or_a_death_makes_three_to_five_circles_within_30_pixels_and_shakes_the_camera() {
    let (world, mut counts) = (world(Level::One), std::collections::BTreeSet::new());
    let (mut view, at) = (View::new(&world), world.ship.at);
    let kill = Event::Killed { enemy: Enemy { at, kind: Kind::Blue }, by: at, points: 100 };
    for event in [kill, Event::Died(at)].iter().cycle().take(40) {
        view.effects.clear();
        view.observe(&world, std::slice::from_ref(event));
        assert!(view.effects.circles().iter().all(|&circle| (circle - at).is_within(TILE * 30 / 125)));
        assert_ne!(view.effects.shake(), (0.0, 0.0));
        counts.insert(view.effects.circles().len());
    }
    assert_eq!(Vec::from_iter(counts), [3, 4, 5]);
}

#[test]
fn the_camera_shakes_at_most_three_times_a_second_and_never_with_reduced_motion() {
    let world = world(Level::One);
    let (mut view, mut shakes, mut was_still) = (View::new(&world), 0, true);
    let calm = Prefs { reduced_motion: true, ..testing::prefs(MODERN) };
    let corner = |view: &View, prefs: &Prefs| {
        text_of(&drawn(prefs, (80, 23), |painter, area| view.draw(&world, painter, area)))
            .lines()
            .nth(16)
            .unwrap()
            .to_owned()
    };
    let still = corner(&view, &calm);
    for _ in 0..60 {
        view.observe(&world, &[Event::Died(Point::default())]);
        assert_eq!(corner(&view, &calm), still);
        let is_still = view.effects.shake() == (0.0, 0.0);
        shakes += u32::from(was_still && !is_still);
        was_still = is_still;
        view.effects.advance();
    }
    assert_eq!(shakes, 3);
}

#[test]
fn the_score_rises_by_one_every_tick() {
    let mut world = world(Level::One);
    wait(&mut world, 100);
    assert_eq!(world.score, 100);
}

#[test]
fn kills_within_three_seconds_stack_a_combo_worth_100_times_the_stack() {
    let mut world = World::new(
        Setup { settings: config_with("shooter.spawn_interval = 600").shooter, ..world(Level::Two).setup },
        1,
    );
    let mut points = Vec::new();
    for pause in [0, 178, 178, 179] {
        wait(&mut world, pause);
        (world.ship.gun.normal, world.ship.gun.special) = (1, 0);
        world.pickups.clear();
        put(&mut world, Kind::Blue, 11, 6);
        points.extend(kill_points(&fire(&mut world, Right)));
    }
    assert_eq!(points, [100, 200, 300, 100]);
    wait(&mut world, 179);
    assert_eq!(world.combo.stack, 1);
    wait(&mut world, 1);
    assert_eq!((world.combo.stack, world.score), (0, i64::from(world.tally.ticks) + 700));
}

#[test]
fn in_a_combo_one_round_fires_two_bullets_side_by_side() {
    let mut world = world(Level::Two);
    world.combo = Combo { stack: 1, ticks_left: 100 };
    fire(&mut world, Right);
    let [one, other] = world.bullets[..] else { panic!("{:?}", world.bullets) };
    assert_eq!((one.at.x, (one.at.y - other.at.y).abs(), world.ship.gun.loaded()), (other.at.x, TILE, 5));
}

#[test]
fn invincible_mode_ignores_collisions_and_marks_the_run_as_assisted() {
    let (mut world, toggle) = (world(Level::One), Command { toggle_invincible: true, ..Command::default() });
    tick(&mut world, toggle);
    die(&mut world);
    assert_eq!(world.lives, 3);
    tick(&mut world, toggle);
    assert_eq!((world.lives, world.standing().helped), (2, true));
}

#[test]
fn a_tile_blackened_under_the_player_neither_kills_nor_traps() {
    let mut world = world(Level::One);
    let start = world.ship.at.spot();
    world.grid.paint(start, Tile::Black);
    for _ in 0..12 {
        tick(&mut world, Order::new(Some(Left), None));
    }
    assert_eq!((world.ship.at.spot(), world.lives), (start.step(Left), 3));
    world.grid.paint(start.step(Left), Tile::Black);
    fire(&mut world, Up);
    assert_eq!(world.grid.at(start.step(Left)), Tile::White);
}

#[test]
fn the_spawn_timer_is_a_bar_at_the_top_and_the_place_is_marked_beforehand() {
    let (mut world, prefs) = (world(Level::One), testing::prefs(MODERN));
    wait(&mut world, 150);
    let text = text_of(&screen(&world, &prefs, (80, 22)));
    let top = text.lines().next().unwrap();
    assert!(top.contains("Next enemy") && top.matches('━').count().abs_diff(top.matches('─').count()) <= 1, "{top}");
    assert!(!text.contains('!'));
    wait(&mut world, 100);
    assert!(text_of(&screen(&world, &prefs, (80, 22))).contains('!'));
}

#[test]
fn loaded_and_dropped_bullets_are_seen_to_rotate_at_every_size() {
    for (level, size) in
        Level::ALL.into_iter().flat_map(|level| [(80, 23), (120, 35), (200, 54)].map(|size| (level, size)))
    {
        for (normal, special, dropped) in [(6, 0, 0), (0, 1, 0), (0, 0, 2)] {
            let (mut world, prefs) = (world(level), testing::prefs(MODERN));
            (world.ship.gun.normal, world.ship.gun.special) = (normal, special);
            world.pickups.push(Pickup { at: Spot { x: 1, y: 1 }.center(), count: dropped });
            let mut view = View::new(&world);
            let mut frames = Vec::new();
            for _ in 0..150 {
                view.effects.advance();
                frames.push(drawn(&prefs, size, |painter, area| view.draw(&world, painter, area)));
            }
            frames.dedup();
            assert!(frames.len() >= 6, "{level:?} {size:?} {normal} {special}: {} frames", frames.len());
        }
    }
}

#[test]
fn everything_on_the_board_stays_distinct_at_every_colour_depth_and_in_ascii() {
    let changes: [fn(&mut World, Spot); 9] = [
        |_, _| {},
        |world, spot| world.grid.paint(spot, Tile::White),
        |world, spot| world.grid.paint(spot, Tile::Obstacle),
        |world, spot| put(world, Kind::Blue, spot.x, spot.y),
        |world, spot| put(world, Kind::Yellow, spot.x, spot.y),
        |world, spot| (world.ship.at, world.ship.gun.normal) = (spot.center(), 1),
        |world, spot| (world.ship.at, world.ship.gun.normal, world.ship.gun.special) = (spot.center(), 0, 1),
        |world, spot| (world.ship.at, world.ship.gun.normal) = (spot.center(), 0),
        |world, spot| world.pickups.push(Pickup { at: spot.center(), count: 1 }),
    ];
    for (depth, unicode) in [Depth::True, Depth::Palette, Depth::Sixteen, Depth::None]
        .into_iter()
        .flat_map(|depth| [(depth, true), (depth, false)])
    {
        let prefs = testing::prefs(Abilities { depth, unicode, ..MODERN });
        let looks = changes.map(|change| {
            let mut world = world(Level::Two);
            change(&mut world, Spot { x: 2, y: 2 });
            let terminal = crate::terminal::tests::shown(&mut screen(&world, &prefs, (80, 23)), &prefs);
            terminal.screen().rows_formatted(0, 20).take(10).collect::<Vec<_>>()
        });
        for (index, look) in looks.iter().enumerate() {
            assert_eq!(looks.iter().position(|other| other == look), Some(index), "{depth:?}, unicode {unicode}");
        }
    }
}

fn every_stage() -> Vec<Stage> {
    Level::ALL.map(Stage::of_level).into_iter().chain(Stage::arcade()).collect()
}

#[test]
fn median_survival_falls_from_level_to_level_and_is_over_a_minute_on_the_last() {
    let [easy, normal, hard] = Level::ALL.map(|level| {
        let play = |number: u64| {
            let mut run = Run::begin(&testing::header(&Launch::of::<Shooter>(level), number)).unwrap();
            autopilot::play_out(&mut run).unwrap();
            assert!(run.recording().to_text().len() < 100_000, "ten minutes take under 100 KB");
            run.steps()
        };
        let mut ticks: Vec<u32> = (0..9).map(play).collect();
        ticks.sort_unstable();
        ticks[4]
    });
    assert!(easy > normal && normal > hard && hard >= 3600, "{easy} {normal} {hard}");
}

#[test]
fn no_enemy_gets_stuck_on_its_way_from_any_edge_tile_of_any_stage() {
    for stage in every_stage() {
        let setup = Setup { settings: config_with("shooter.spawn_interval = 600").shooter, stage: stage.layout };
        let grid = setup.stage.grid.clone();
        for spot in grid.spots().filter(|&spot| grid.ring(spot) == 0 && grid.is_open(spot)) {
            let mut world = World::new(setup.clone(), 0);
            put(&mut world, Kind::Yellow, spot.x, spot.y);
            assert!((0..1500).any(|_| wait(&mut world, 1).contains(&Event::Died(world.ship.at))), "from {spot:?}");
        }
    }
}

#[test]
fn under_the_autopilot_spawns_are_fair_and_nobody_is_stuck() {
    for (seed, stage) in (0..).zip(every_stage()) {
        let (mut world, mut pilot) =
            (World::new(Setup { settings: config().shooter, stage: stage.layout }, seed), Autopilot::new(seed));
        let mut marked_for = 0;
        while !world.is_over() && world.tally.ticks < 12_000 {
            let (before, order) = (world.clone(), pilot.order(&world));
            tick(&mut world, order);
            if let Some(enemy) =
                before.spawner.next.filter(|enemy| world.spawner.next.is_none() && world.enemies.last() == Some(enemy))
            {
                assert!(
                    marked_for >= 19
                        && !(enemy.at - world.ship.at).is_within(4 * TILE)
                        && world.grid.ring(enemy.at.spot()) == 0
                );
            }
            marked_for = if world.spawner.next == before.spawner.next { marked_for + 1 } else { 0 };
            let has_stalled = |enemy: &Enemy| {
                before.enemies.contains(enemy)
                    && Some(*enemy) != before.spawner.next
                    && !(enemy.at - world.ship.at).is_within(TILE)
            };
            assert!(world.enemies.len() != 1 || !world.enemies.iter().any(has_stalled), "{:?}", world.enemies);
            if world.tally.ticks.is_multiple_of(120) && matches!(world.life, Life::Alive { .. }) {
                assert!(Direction::ALL.into_iter().any(|direction| can_shoot_a_way_out(&world, direction)));
            }
        }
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
    let today = testing::christmas().date();
    let [one, other] = [1, 2].map(|player| testing::header(&daily::launch(today), player));
    assert_eq!((one.seed, &one.setup, &one.assists[..]), (other.seed, &other.setup, &[][..]));
    assert_eq!(
        (one.seed.0, one.board),
        (17_716_626_685_913_426_517, crate::recording::Board::Daily("2026-12-25".into()))
    );
    assert_ne!(daily::launch(today.next_day().unwrap()).seed, Some(one.seed.0));
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn the_rules_invariants_hold_under_any_commands(stage in 0..7usize, seed: u64, orders in prop::collection::vec((any_order(), 1..40u32), 100)) {
        let settings = config_with("shooter.spawn_interval = 0.6").shooter;
        let mut world = World::new(Setup { settings, stage: every_stage().remove(stage).layout }, seed);
        for order in orders.into_iter().flat_map(|(order, ticks)| (0..ticks).map(move |_| order)) {
            if world.is_over() {
                break;
            }
            let before = world.clone();
            tick(&mut world, order);
            let is_new = |spot: &Spot| !before.ship.at.covered(BODY).contains(spot) && matches!(before.life, Life::Alive { .. });
            prop_assert!(world.ship.at.covered(BODY).into_iter().filter(is_new).all(|spot| before.grid.at(spot) == Tile::White));
            prop_assert!(world.enemies.iter().all(|enemy| enemy.kind == Kind::Blue || enemy.at.covered(BODY).into_iter().all(|spot| world.grid.is_open(spot))));
            prop_assert!(world.grid.spots().all(|spot| world.grid.is_open(spot) == before.grid.is_open(spot)));
            prop_assert!(world.score > before.score && world.ship.gun.loaded() <= 6 && world.enemies.len() <= 40);
        }
    }
}
