//! The ship's own moves, and what they score.

use super::*;

#[test]
fn a_shot_whitens_seven_tiles_of_its_lane_and_the_ship_can_then_fly_there() {
    let mut world = field(Tile::Black);
    hold(&mut world, "d", 20);
    assert_eq!(world.players[0].ship.at, spot(9, 5).center());
    shoot(&mut world, ">");
    hold(&mut world, "d", 120);
    assert_eq!(world.players[0].ship.at, spot(16, 5).center());
}

#[test]
fn a_gun_that_has_rested_a_second_takes_three_lanes_and_all_that_stands_in_them() {
    let mut world = field(Tile::Black);
    for (x, y) in [(12, 4), (13, 5), (14, 6)] {
        stand(&mut world, Kind::Yellow, x, y);
    }
    assert_eq!(until(&mut world, |world| world.players[0].is_charged()), 60);
    shoot(&mut world, ">");
    assert_eq!((alive(&world, Kind::Yellow), whites(&world)), (0, 24));
    assert!(!world.players[0].is_charged());
}

#[test]
fn bullets_come_back_steadily_up_to_six() {
    let mut world = field(Tile::White);
    world.players[0].ship.gun.normal = 0;
    let loads = [0; 8].map(|_| {
        wait(&mut world, EDITION.ship.reload_time.ticks());
        world.players[0].ship.gun.loaded()
    });
    assert_eq!(loads, [1, 2, 3, 4, 5, 6, 6, 6]);
}

#[test]
fn a_drop_gives_three_bullets_and_one_that_is_left_fades() {
    let mut world = field(Tile::White);
    world.players[0].ship.gun.normal = 0;
    let ticks_left = EDITION.field.drop_time.ticks();
    world.pickups = [9, 15]
        .map(|x| Pickup {
            at: spot(x, 5).center(),
            ticks_left,
        })
        .into();
    wait(&mut world, 1);
    assert_eq!(world.players[0].ship.gun.loaded(), 3);
    assert_eq!(until(&mut world, |world| world.pickups.is_empty()), 299);
}

/// A gunner at the right edge has fired, and its bullet has come to this column.
fn under_fire(column: i32) -> World {
    let mut world = field(Tile::Black);
    put(&mut world, Kind::Gunner, 18, 5);
    until(&mut world, |world| !world.bolts.is_empty());
    // Else it would step out of the lane.
    world.enemies[1].ticks_left = u32::MAX;
    until(&mut world, |world| {
        world
            .bolts
            .iter()
            .any(|bolt| bolt.bullet.at.spot().x == column)
    });
    world.players[0].ship.gun.rested = 0;
    world
}

#[test]
fn a_shot_cancels_a_far_bullet() {
    let mut world = under_fire(17);
    shoot(&mut world, ">");
    assert_eq!(
        (
            world.bolts.len(),
            world.stats.parries,
            alive(&world, Kind::Gunner)
        ),
        (0, 0, 1)
    );
}

#[test]
fn a_shot_sends_a_near_bullet_back_faster_and_further_than_any_shot() {
    let mut world = under_fire(12);
    shoot(&mut world, ">");
    assert_eq!(
        (
            world.stats.parries,
            alive(&world, Kind::Gunner),
            is_wrecked(&world)
        ),
        (1, 0, false)
    );
}

/// A nest at the end of a black path that crosses the ship's lane, `length` tiles above it.
fn with_pocket(length: usize) -> World {
    let mut world = field(Tile::White);
    let path = [
        (12, 4),
        (12, 3),
        (12, 2),
        (12, 1),
        (13, 1),
        (14, 1),
        (15, 1),
        (16, 1),
        (17, 1),
    ];
    paint(&mut world, Tile::Black, &path[..length]);
    paint(&mut world, Tile::Black, &[(12, 5)]);
    stand(&mut world, Kind::Nest, path[length - 1].0, 1);
    world
}

#[test]
fn a_pocket_of_eight_that_a_shot_cuts_off_turns_white_and_what_stood_there_dies_for_treble() {
    let mut world = with_pocket(8);
    shoot(&mut world, ">");
    assert_eq!((alive(&world, Kind::Nest), whites(&world)), (0, 190));
    assert_eq!(
        (world.stats.captures, world.score.total),
        (1, 3 * 500 + 8 * 10)
    );
}

#[test]
fn a_pocket_of_nine_stays_and_so_does_one_that_no_shot_has_cut() {
    let mut large = with_pocket(9);
    shoot(&mut large, ">");
    let mut uncut = with_pocket(5);
    shoot(&mut uncut, "<");
    assert_eq!(
        [large, uncut].map(|world| alive(&world, Kind::Nest)),
        [1, 1]
    );
}

#[test]
fn plain_kills_take_the_multiplier_to_four_and_captures_to_its_cap_of_eight() {
    let mut world = field(Tile::White);
    let mut kill = |is_captured: bool| {
        world.players[0].ship.gun = Gun::full(6);
        paint(
            &mut world,
            Tile::Black,
            if is_captured {
                &[(11, 5), (11, 4)]
            } else {
                &[]
            },
        );
        stand(
            &mut world,
            Kind::Yellow,
            11,
            if is_captured { 3 } else { 5 },
        );
        shoot(&mut world, ">");
        world.score.multiplier()
    };
    assert_eq!((0..40).map(|_| kill(false)).max(), Some(4));
    assert_eq!((0..40).map(|_| kill(true)).max(), Some(8));
}

#[test]
fn waiting_scores_nothing() {
    let mut world = field(Tile::White);
    wait(&mut world, 600);
    assert_eq!(world.score.total, 0);
}

#[test]
fn past_the_waves_par_neither_ground_nor_a_bosss_escort_scores() {
    let mut world = with_pocket(5);
    world.enemies.pop();
    world.wave.ticks = world.wave.par() + 1;
    shoot(&mut world, ">");
    assert_eq!((whites(&world), world.score.total), (190, 0));

    world.begin_wave(Place(4));
    world.wave.ticks = world.wave.par() + 1;
    stand(&mut world, Kind::Yellow, 11, 5);
    shoot(&mut world, ">");
    assert_eq!((world.stats.kills, world.score.total), (1, 0));
}

#[test]
fn a_hit_costs_a_life_and_within_a_second_the_ship_is_back_safe_on_white() {
    let mut world = field(Tile::Black);
    put(&mut world, Kind::Yellow, 12, 5);
    until(&mut world, is_wrecked);
    assert_eq!(
        (world.lives, world.stats.last_hit_by),
        (3, Some(Kind::Yellow))
    );
    assert!(until(&mut world, |world| !is_wrecked(world)) < 60);
    assert_eq!(whites(&world), 21);
    assert_eq!(
        until(&mut world, |world| world.players[0].can_be_hit()),
        180
    );
}

fn coop_with_first_wrecked(lives: u32) -> World {
    let mut world = field_for(
        Setup {
            ships: Whole::MOST,
            ..setup(Level::One)
        },
        Tile::White,
    );
    world.lives = lives;
    world.players[0].ship.at = spot(3, 5).center();
    put(&mut world, Kind::Yellow, 3, 5);
    wait(&mut world, 1);
    world
}

fn fly_second_to_wreck(world: &mut World) {
    for _ in 0..90 {
        step(world, &[Command::default(), "a".parse().unwrap()]);
    }
}

#[test]
fn in_coop_reaching_the_wreck_revives_it_and_once_a_wave_gives_the_shared_life_back() {
    let mut world = coop_with_first_wrecked(4);
    assert_eq!((is_wrecked(&world), world.lives), (true, 3));
    fly_second_to_wreck(&mut world);
    assert_eq!((is_wrecked(&world), world.lives), (false, 4));

    world.players[1].ship.at = spot(10, 5).center();
    until(&mut world, |world| world.players[0].can_be_hit());
    put(&mut world, Kind::Yellow, 3, 5);
    fly_second_to_wreck(&mut world);
    assert_eq!((is_wrecked(&world), world.lives), (false, 3));
}

#[test]
fn in_coop_a_wreck_comes_back_by_itself_only_while_there_are_lives() {
    assert_eq!(
        until(&mut coop_with_first_wrecked(4), |world| !is_wrecked(world)),
        360
    );
    let mut last = coop_with_first_wrecked(1);
    wait(&mut last, 1000);
    assert!(is_wrecked(&last) && !last.is_over());
    put(&mut last, Kind::Yellow, 10, 5);
    wait(&mut last, 1);
    assert!(last.is_over());
}
