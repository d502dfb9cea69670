//! How the fan, the lobber and the brush win ground.

use super::*;

fn flying(ship: ShipKind, tile: Tile) -> World {
    field_for(setup_with(ship, Level::One), tile)
}

#[test]
fn a_fans_shot_is_short_and_three_lanes_wide_and_flies_twice_as_far_when_charged() {
    let [plain, charged] = [0, 60].map(|rest| {
        let mut world = flying(ShipKind::Fan, Tile::Black);
        wait(&mut world, rest);
        shoot(&mut world, ">");
        whites(&world)
    });
    assert_eq!([plain, charged], [3 * 4, 3 * 8]);
}

#[test]
fn a_fan_parries_from_farther_than_a_lance() {
    let parries = [ShipKind::Lance, ShipKind::Fan].map(|ship| {
        let mut world = flying(ship, Tile::White);
        put(&mut world, Kind::Gunner, 18, 5);
        until(&mut world, |world| {
            world.bolts.iter().any(|bolt| bolt.bullet.at.spot().x == 13)
        });
        shoot(&mut world, ">");
        world.stats.parries
    });
    assert_eq!(parries, [0, 1]);
}

fn with_wall(mut world: World) -> World {
    let mut tiles = world.grid.tiles().to_vec();
    tiles[world.grid.index(spot(11, 5)).unwrap()] = Tile::Obstacle;
    world.grid = Grid::new(19, tiles, false);
    world
}

#[test]
fn a_lobber_makes_an_island_beyond_black_and_walls_and_hops_to_it_with_one_tap() {
    let mut world = with_wall(flying(ShipKind::Lobber, Tile::Black));
    hold(&mut world, "d", 30);
    assert_eq!(ship_spot(&world), spot(9, 5));
    shoot(&mut world, ">");
    assert_eq!(
        (whites(&world), world.grid.at(spot(10, 5))),
        (1 + 9, Tile::Black)
    );
    hold(&mut world, "d", 1);
    assert!(!world.players[0].can_be_hit());
    wait(&mut world, 30);
    assert_eq!(ship_spot(&world), spot(14, 5));
}

#[test]
fn a_shell_comes_down_on_the_first_enemy_in_its_lane_even_a_guard_that_faces_it() {
    let mut world = flying(ShipKind::Lobber, Tile::Black);
    stand(&mut world, Kind::Shield, 12, 5);
    world.enemies[1].facing = Direction::Left;
    stand(&mut world, Kind::Yellow, 12, 4);
    stand(&mut world, Kind::Yellow, 15, 5);
    shoot(&mut world, ">");
    assert_eq!(
        (world.stats.kills, the(&world, Kind::Yellow).at.spot()),
        (2, spot(15, 5))
    );
}

#[test]
fn a_brush_paints_as_many_black_tiles_as_it_has_ink_which_comes_back() {
    let mut world = flying(ShipKind::Brush, Tile::Black);
    hold(&mut world, "a", 95);
    assert_eq!(
        (ship_spot(&world), whites(&world), world.players[0].ink()),
        (spot(2, 5), 8, 0)
    );
    wait(&mut world, 200);
    assert_eq!(world.players[0].ink(), 7);
}

#[test]
fn a_brushs_trail_captures_a_pocket_that_is_too_large_for_a_shot() {
    let kills = ["d", ">"].map(|command| {
        let mut world = flying(ShipKind::Brush, Tile::White);
        for y in 0..10 {
            paint(
                &mut world,
                Tile::Black,
                &[(10, y), (11, y), (12, y), (13, y)],
            );
        }
        stand(&mut world, Kind::Yellow, 12, 1);
        hold(&mut world, command, 50);
        world.stats.captures
    });
    assert_eq!(kills, [1, 0]);
}

#[test]
fn each_seat_chooses_its_own_ship_and_a_seat_with_one_is_not_asked() {
    let all = [ShipKind::Lance, ShipKind::Fan, ShipKind::Lobber];
    let setup = Setup {
        ships: Whole::MOST,
        hangar: vec![all.into(); 2],
        ..setup(Level::One)
    };
    let mut world = World::new(setup, 1);
    wait(&mut world, 30);
    step(&mut world, &[Command::Pick(1), Command::Pick(2)]);
    assert_eq!(
        (&world.phase, world.standing().ships),
        (&Phase::Fighting, vec!["fan", "lobber"])
    );
    assert_eq!(flying(ShipKind::Brush, Tile::White).phase, Phase::Fighting);
}
