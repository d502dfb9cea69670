//! Each sector's rule for its floor.

use super::*;

#[test]
fn on_ice_a_step_is_exact_and_a_run_up_slides_two_tiles_unless_the_ship_fires() {
    let end = |sector: SectorName, ticks: u32, then: &str| {
        let mut world = field_in(sector, Tile::White);
        hold(&mut world, "d", ticks);
        hold(&mut world, then, 1);
        wait(&mut world, 60);
        ship_spot(&world).x
    };
    let on_ice = [(11, "-"), (22, "-"), (22, "^")]
        .map(|(ticks, then)| end(SectorName::Glacier, ticks, then));
    assert_eq!(
        (on_ice, end(SectorName::Outskirts, 22, "-")),
        ([10, 13, 11], 11)
    );
}

#[test]
fn a_steel_wall_turns_a_shot_at_an_enemy_and_the_boards_edge_does_not() {
    let kills = |sector: SectorName, way: &str, enemy: (i32, i32)| {
        let mut world = field_in(sector, Tile::Black);
        let mut tiles = world.grid.tiles().to_vec();
        tiles[world.grid.index(spot(13, 5)).unwrap()] = Tile::Obstacle;
        world.grid = Grid::new(19, tiles, false);
        stand(&mut world, Kind::Yellow, enemy.0, enemy.1);
        shoot(&mut world, way);
        world.stats.kills
    };
    assert_eq!(kills(SectorName::Foundry, ">", (12, 2)), 1);
    assert_eq!(kills(SectorName::Outskirts, ">", (12, 2)), 0);
    assert_eq!(kills(SectorName::Foundry, "v", (12, 9)), 0);
}

#[test]
fn the_tide_takes_four_rows_hurts_nobody_and_leaves_them_white() {
    let mut world = field_in(SectorName::Marsh, Tile::White);
    hold(&mut world, "s", 30);
    wait(&mut world, 4 * 90 - 30);
    assert_eq!(
        (whites(&world), is_wrecked(&world)),
        (190 - 4 * 19 + 1, false)
    );
    wait(&mut world, 4 * 90);
    assert_eq!((whites(&world), world.tide()), (190, (0, Tile::Black)));
}

#[test]
fn in_the_hive_black_grows_back_up_to_the_ships_own_clearing() {
    let mut world = field_in(SectorName::Hive, Tile::White);
    paint(&mut world, Tile::Black, &[(0, 9)]);
    wait(&mut world, 180);
    assert_eq!(whites(&world), 190 - 1 - 6);
    wait(&mut world, 6000);
    assert_eq!(whites(&world), 9);
}

#[test]
fn in_the_rift_a_ship_and_its_shots_cross_the_edge_and_a_charger_does_not() {
    let mut world = field_in(SectorName::Rift, Tile::White);
    stand(&mut world, Kind::Yellow, 9, 1);
    shoot(&mut world, "v");
    assert_eq!(world.stats.kills, 1);
    world.grid = field(Tile::White).grid;
    hold(&mut world, "s", 66);
    assert_eq!(ship_spot(&world), spot(9, 1));

    make_safe(&mut world);
    put(&mut world, Kind::Charger, 15, 1);
    until(&mut world, |world| {
        the(world, Kind::Charger).mood == Mood::Stunned
    });
    assert_eq!(the(&world, Kind::Charger).at.spot(), spot(0, 1));
}
