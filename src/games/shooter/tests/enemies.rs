//! Enemies, deaths and the score.

use super::*;

#[test]
fn an_enemy_chases_the_player_and_blackens_the_tiles_that_it_leaves() {
    let mut world = world(Level::Two);
    put(&mut world, Kind::Blue, 7, 6);
    wait(&mut world, 60);
    assert_eq!(world.enemies[0].at.spot(), Spot { x: 9, y: 6 });
    assert_eq!(
        [8, 9].map(|x| world.grid.at(Spot { x, y: 6 })),
        [Tile::Black, Tile::White]
    );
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
        assert!(world.stats.ticks < 290);
        assert_eq!(crossed, kind == Kind::Blue);
    }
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
    assert_eq!(
        (world.lives, world.enemies.len(), world.life),
        (2, 0, Life::Dead { ticks_left: 1 })
    );
    wait(&mut world, 1);
    assert_eq!(
        (world.ship.at, world.ship.gun.normal, whites(&world)),
        (world.setup.stage.start.center(), 6, 16)
    );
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
fn the_score_rises_by_one_every_tick() {
    let mut world = world(Level::One);
    wait(&mut world, 100);
    assert_eq!(world.score, 100);
}

#[test]
fn kills_within_three_seconds_stack_a_combo_worth_100_times_the_stack() {
    let mut world = World::new(
        Setup {
            settings: config_with("shooter.spawn_interval = 600").settings::<Shooter>(),
            ..setup(Level::Two)
        },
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
    assert_eq!(
        (world.combo.stack, world.score),
        (0, i64::from(world.stats.ticks) + 700)
    );
}

#[test]
fn in_a_combo_one_round_fires_two_bullets_side_by_side() {
    let mut world = world(Level::Two);
    world.combo = Combo {
        stack: 1,
        ticks_left: 100,
    };
    fire(&mut world, Right);
    let [one, other] = world.bullets[..] else {
        panic!("{:?}", world.bullets)
    };
    assert_eq!(
        (
            one.at.x,
            (one.at.y - other.at.y).abs(),
            world.ship.gun.loaded()
        ),
        (other.at.x, TILE, 5)
    );
}

#[test]
fn invincible_mode_ignores_collisions_and_marks_the_run_as_assisted() {
    let (mut world, toggle) = (
        world(Level::One),
        Command {
            toggle_invincible: true,
            ..Command::default()
        },
    );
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
fn enemies_come_even_where_every_entrance_is_near_the_ship() {
    let one_gate = "####.####\n#...P...#\n#.......#\n#########";
    for rows in ["......\n..P...\n......\n......", one_gate] {
        let terrain = Stage::read(&testing::stage_file(rows)).unwrap().terrain;
        let setup = Setup::new(&config().settings::<Shooter>(), terrain);
        let mut idle = World::new(setup.clone(), 1);
        wait(&mut idle, 600);
        assert_eq!(idle.lives, 2, "{rows}");

        let mut as_recorded_before = World::new(
            Setup {
                cramped: false,
                ..setup
            },
            1,
        );
        wait(&mut as_recorded_before, 600);
        assert_eq!(as_recorded_before.lives, 3);
    }
}
