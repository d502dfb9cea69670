//! The question that each enemy asks.

use super::*;

#[test]
fn a_gunner_finds_the_ships_lane_marks_it_and_fires_a_bullet_that_blackens_it() {
    let mut world = field(Tile::White);
    put(&mut world, Kind::Gunner, 17, 3);
    until(&mut world, |world| {
        the(world, Kind::Gunner).mood == Mood::Warning
    });
    assert!(
        world
            .threatened_by(&the(&world, Kind::Gunner))
            .into_iter()
            .any(|marked| marked == spot(9, 5))
    );
    hold(&mut world, "w", 15);
    wait(&mut world, 180);
    assert!(!is_wrecked(&world));
    assert!((2..17).all(|x| world.grid.at(spot(x, 5)) == Tile::Black));
}

#[test]
fn a_charger_dashes_over_its_friends_and_a_wall_stuns_it_for_one_hit() {
    let mut world = field(Tile::White);
    put(&mut world, Kind::Charger, 15, 5);
    stand(&mut world, Kind::Yellow, 5, 5);
    until(&mut world, |world| {
        the(world, Kind::Charger).mood == Mood::Warning
    });
    hold(&mut world, "w", 15);
    until(&mut world, |world| {
        the(world, Kind::Charger).mood == Mood::Stunned
    });
    assert_eq!(
        (
            the(&world, Kind::Charger).at.spot(),
            alive(&world, Kind::Yellow)
        ),
        (spot(0, 5), 0)
    );
    assert!((0..15).all(|x| world.grid.at(spot(x, 5)) == Tile::Black));

    world.grid = field(Tile::Black).grid;
    world.players[0].ship = Ship::new(spot(4, 5), Tile::White, 6);
    shoot(&mut world, "<");
    assert_eq!(alive(&world, Kind::Charger), 0);
}

#[test]
fn a_mortar_marks_the_nine_tiles_round_the_ship_then_blackens_them_and_kills() {
    let [stayed, left] = ["-", "a"].map(|command| {
        let mut world = field(Tile::White);
        put(&mut world, Kind::Mortar, 18, 0);
        wait(&mut world, 1);
        hold(&mut world, command, 30);
        until(&mut world, |world| world.strikes.is_empty());
        (is_wrecked(&world), whites(&world))
    });
    assert_eq!([stayed, left], [(true, 180), (false, 180)]);
}

#[test]
fn a_shield_stops_even_a_charged_shot_from_the_front_but_none_from_the_side() {
    let survivors = [Direction::Left, Direction::Up].map(|facing| {
        let mut world = field(Tile::Black);
        stand(&mut world, Kind::Shield, 13, 5);
        world.enemies[1].facing = facing;
        wait(&mut world, 60);
        shoot(&mut world, ">");
        alive(&world, Kind::Shield)
    });
    assert_eq!(survivors, [1, 0]);
}

#[test]
fn a_shield_stops_for_half_a_second_before_it_turns() {
    let mut world = field(Tile::White);
    put(&mut world, Kind::Shield, 15, 5);
    let ticks = until(&mut world, |world| {
        the(world, Kind::Shield).facing == Direction::Left
    });
    assert!(ticks >= 30, "{ticks}");
}

#[test]
fn a_shot_bomb_whitens_its_surroundings_kills_its_neighbours_chains_and_spares_the_ship() {
    let mut world = field(Tile::Black);
    for (kind, x, y) in [
        (Kind::Bomb, 11, 5),
        (Kind::Bomb, 13, 4),
        (Kind::Charger, 15, 3),
        (Kind::Yellow, 17, 8),
    ] {
        stand(&mut world, kind, x, y);
    }
    shoot(&mut world, ">");
    assert_eq!(
        [Kind::Bomb, Kind::Charger, Kind::Yellow].map(|kind| alive(&world, kind)),
        [0, 0, 1]
    );
    assert_eq!(world.grid.at(spot(13, 2)), Tile::White);
    assert_eq!((world.score.chain, is_wrecked(&world)), (3, false));
}

#[test]
fn a_nest_stands_still_spreads_black_and_hatches_mites() {
    let mut world = field(Tile::White);
    make_safe(&mut world);
    put(&mut world, Kind::Nest, 2, 2);
    wait(&mut world, 600);
    assert_eq!(the(&world, Kind::Nest).at, spot(2, 2).center());
    assert!(
        spot(2, 2)
            .neighbors()
            .all(|near| world.grid.at(near) == Tile::Black)
    );
    assert!(alive(&world, Kind::Mite) >= 2);
}

/// However deep the run, whatever lands, fires or dashes was shown for half a second first.
#[test]
fn every_attack_is_shown_half_a_second_ahead() {
    for place in (0..WAVES).chain(6 * WAVES..7 * WAVES).map(Place) {
        let mut world = World::new(setup(Level::Three), place.0.into());
        world.begin_wave(place);
        let mut bot = Bot::new(Pilot::Regular, 1);
        let mut warnings = 0;
        while world.phase == Phase::Fighting && world.wave.ticks < 2400 {
            make_safe(&mut world);
            let before = world.clone();
            step(&mut world, &[bot.decide(&before, 0)]);
            for strike in &world.strikes {
                let is_new = !before
                    .strikes
                    .iter()
                    .any(|known| known.tiles == strike.tiles);
                assert!(!is_new || strike.ticks_left >= 29, "{place:?} {strike:?}");
            }
            for enemy in world
                .enemies
                .iter()
                .filter(|enemy| matches!(enemy.mood, Mood::Warning | Mood::Landing))
            {
                let is_new = !before
                    .enemies
                    .iter()
                    .any(|known| known.mood == enemy.mood && known.kind == enemy.kind);
                assert!(!is_new || enemy.ticks_left >= 29, "{place:?} {enemy:?}");
                warnings += u32::from(is_new);
            }
            for bolt in world
                .bolts
                .iter()
                .filter(|bolt| bolt.bullet.flown <= bolt.speed)
            {
                let has_warned =
                    |enemy: &Enemy| enemy.kind == bolt.from && enemy.mood == Mood::Warning;
                let distance = (bolt.bullet.at - world.players[0].ship.at).length();
                assert!(
                    before.enemies.iter().any(has_warned) || distance / bolt.speed >= 30,
                    "{place:?} {bolt:?}"
                );
            }
        }
        assert!(warnings > 0, "{place:?}");
    }
}

#[test]
fn a_skater_a_frog_and_a_pinwheel_mark_the_ships_tile_for_half_a_second_even_at_their_fastest() {
    for (kind, starts) in [
        (Kind::Skater, &[(0, 0), (17, 8), (9, 1), (4, 5)][..]),
        (Kind::Frog, &[(0, 0), (11, 6)]),
        (Kind::Pinwheel, &[(9, 0), (2, 5)]),
    ] {
        for &(x, y) in starts {
            let mut world = field_for(setup(Level::Three), Tile::White);
            // Warnings are at their shortest in the last sector.
            world.wave.place = Place(10);
            put(&mut world, kind, x, y);
            let (by, ticks) = warning_before_wreck(&mut world);
            assert!(
                by == kind && ticks >= 30,
                "{kind:?} from {x}, {y}: {by:?} after {ticks}"
            );
        }
    }
}

#[test]
fn a_skater_crosses_just_the_tiles_that_it_marked_and_spares_a_ship_beside_them() {
    let mut world = field(Tile::White);
    put(&mut world, Kind::Skater, 12, 2);
    wait(&mut world, 1);
    let mut marked = world.threatened_by(&the(&world, Kind::Skater));
    assert!(marked.contains(&spot(9, 5)) && marked.len() == 10);
    hold(&mut world, "d", 11);
    until(&mut world, |world| {
        the(world, Kind::Skater).mood == Mood::Resting
    });
    marked.retain(|&spot| world.grid.at(spot) != Tile::Black);
    assert_eq!((marked, is_wrecked(&world)), (vec![], false));
}

#[test]
fn a_frog_lands_where_the_ship_was_and_one_hit_then_kills_it() {
    let mut world = field(Tile::White);
    put(&mut world, Kind::Frog, 13, 2);
    hold(&mut world, "a", 33);
    until(&mut world, |world| {
        the(world, Kind::Frog).mood == Mood::Stunned
    });
    assert_eq!(the(&world, Kind::Frog).at.spot(), spot(9, 5));
    world.grid = field(Tile::Black).grid;
    world.players[0].ship.gun.rested = 0;
    shoot(&mut world, ">");
    assert_eq!((alive(&world, Kind::Frog), is_wrecked(&world)), (0, false));
}

#[test]
fn a_pinwheel_fires_four_ways_at_once() {
    let mut world = field(Tile::White);
    put(&mut world, Kind::Pinwheel, 4, 3);
    until(&mut world, |world| !world.bolts.is_empty());
    assert!(
        world
            .bolts
            .iter()
            .map(|bolt| bolt.bullet.direction)
            .eq(Direction::ALL)
    );
}

#[test]
fn a_lantern_leaves_the_ships_lane_and_its_ward_takes_one_hit() {
    let mut world = field(Tile::Black);
    put(&mut world, Kind::Lantern, 16, 5);
    stand(&mut world, Kind::Yellow, 12, 5);
    until(&mut world, |world| {
        the(world, Kind::Yellow).guard == Guard::Ward
    });
    let kills = [(); 2].map(|()| {
        shoot(&mut world, ">");
        world.stats.kills
    });
    assert_eq!(kills, [0, 1]);
    until(&mut world, |world| {
        the(world, Kind::Lantern).at.spot().y != 5
    });
}
