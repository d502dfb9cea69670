//! The six bosses.

use strum::VariantArray;

use super::*;

fn against(place: u32) -> World {
    let mut world = World::new(setup(Level::One), 1);
    world.begin_wave(Place(place));
    make_safe(&mut world);
    world
}

fn against_that_of(sector: SectorName, level: Level, phase: u32) -> World {
    let mut world = World::new(setup(level), 1);
    world.jump_to(sector, 4);
    let boss = world.boss.as_mut().unwrap();
    boss.phase = phase;
    boss.health = boss.full_health * (3 - phase) / 3;
    world
}

fn health(world: &World) -> u32 {
    world.boss.as_ref().unwrap().health
}

/// Sets the ship down beside an enemy on an all-black board, and fires at it.
fn damage_from_beside(world: &World, enemy: &Enemy, is_charged: bool) -> u32 {
    let mut world = world.clone();
    let way = if enemy.at.spot().y < 5 {
        Direction::Down
    } else {
        Direction::Up
    };
    let way = if enemy.facing.is_horizontal() || enemy.kind == Kind::Fortress {
        way
    } else {
        way.turned()
    };
    let way = if world.grid.is_open(enemy.at.spot().step(way)) {
        way
    } else {
        way.reversed()
    };
    world.grid = field(Tile::Black).grid;
    world.players[0].ship = Ship::new((enemy.at + way.times(TILE * 3 / 2)).spot(), Tile::White, 6);
    world.players[0].ship.gun.rested = if is_charged { 60 } else { 0 };
    let before = health(&world);
    step(
        &mut world,
        &[Command::Fly(Order::new(None, Some(way.reversed())))],
    );
    wait(&mut world, 6);
    before - health(&world)
}

#[test]
fn the_serpent_is_a_wall_but_for_its_tail_and_its_stunned_head() {
    let mut world = against(4);
    until(&mut world, |world| {
        the(world, Kind::Serpent).mood == Mood::Stunned
    });
    wait(&mut world, 1);
    let parts: Vec<&Enemy> = world
        .enemies
        .iter()
        .filter(|enemy| enemy.kind.is_boss())
        .collect();
    let soft: Vec<bool> = parts.iter().map(|part| part.guard == Guard::None).collect();
    assert_eq!(soft, [&[true][..], &[false; 8], &[true; 4]].concat());
    assert_eq!(
        [0, 4, 11].map(|part| damage_from_beside(&world, parts[part], false)),
        [1, 0, 1]
    );
}

#[test]
fn the_serpent_shortens_and_from_its_second_phase_spits_when_it_crashes() {
    let mut world = against(4);
    let boss = world.boss.as_mut().unwrap();
    boss.health = boss.full_health * 2 / 3;
    until(&mut world, |world| {
        world.bolts.iter().any(|bolt| bolt.from == Kind::Coil)
    });
    assert_eq!(
        (alive(&world, Kind::Coil), world.boss.unwrap().phase),
        (10, 1)
    );
}

#[test]
fn the_fortress_cannot_be_hurt_while_a_pylon_stands_and_raises_more_in_each_phase() {
    let mut world = against(9);
    wait(&mut world, 1);
    assert_eq!(
        damage_from_beside(&world, &the(&world, Kind::Fortress), true),
        0
    );
    world.enemies.retain(|enemy| enemy.kind != Kind::Pylon);
    wait(&mut world, 1);
    assert_eq!(
        damage_from_beside(&world, &the(&world, Kind::Fortress), true),
        2
    );

    let boss = world.boss.as_mut().unwrap();
    boss.health = boss.full_health * 2 / 3;
    wait(&mut world, 60);
    assert_eq!(
        (
            alive(&world, Kind::Pylon),
            the(&world, Kind::Fortress).guard
        ),
        (4, Guard::Full)
    );
}

#[test]
fn every_flood_leaves_a_safe_tile_within_two_steps() {
    let plan = &EDITION.sector(SectorName::Foundry).boss;
    let grid = &plan.arena.0.grid;
    for flood in plan.phases.iter().flat_map(|phase| &phase.floods) {
        for ship in grid.spots() {
            let near = grid.routes(ship, |spot, steps| steps <= 2 && grid.is_open(spot));
            assert!(
                near.reached
                    .iter()
                    .any(|route| !flood.covers(route.to, ship)),
                "{ship:?}"
            );
        }
    }
}

#[test]
fn the_mirror_parries_plain_shots_but_not_charged_ones_nor_while_it_aims() {
    let mut world = against(14);
    let mirror = |world: &World| the(world, Kind::Mirror);
    until(&mut world, |world| mirror(world).guard == Guard::Parry);
    world.enemies[0].ticks_left = 600;
    assert_eq!(
        [false, true].map(|is_charged| damage_from_beside(&world, &mirror(&world), is_charged)),
        [0, 2]
    );
    until(&mut world, |world| {
        mirror(world).mood == Mood::Warning && mirror(world).guard == Guard::None
    });
    assert_eq!(damage_from_beside(&world, &mirror(&world), false), 1);
}

#[test]
fn the_mirror_turns_a_white_board_over_and_then_threatens_the_ships_island() {
    let mut world = against(14);
    world.grid = field(Tile::White).grid;
    wait(&mut world, 1);
    let ticks = until(&mut world, |world| {
        world.boss.as_ref().unwrap().reversal.is_none()
    });
    assert!(ticks >= 60 && world.grid.white_percent() < 20);
    assert_eq!(world.grid.at(world.players[0].ship.at.spot()), Tile::White);

    world.players[0].life = Life::Flying { safe_ticks: 0 };
    until(&mut world, |world| !world.strikes.is_empty());
    assert!(
        world.strikes[0]
            .tiles
            .contains(&world.players[0].ship.at.spot())
    );
}

#[test]
fn a_bosss_death_clears_the_wave_and_gives_a_life_back() {
    let mut world = against(4);
    world.lives = 1;
    stand(&mut world, Kind::Yellow, 1, 1);
    world.boss.as_mut().unwrap().health = 0;
    wait(&mut world, 1);
    assert!(matches!(world.phase, Phase::Cleared(_)));
    assert_eq!(world.lives, 2);
}

#[test]
fn the_crab_the_kraken_and_the_eclipse_mark_a_ships_tile_for_half_a_second_in_every_phase() {
    for sector in [SectorName::Glacier, SectorName::Marsh, SectorName::Rift] {
        for (phase, (x, y)) in
            (0..3).flat_map(|phase| [(0, 9), (3, 4), (15, 8), (18, 2)].map(|place| (phase, place)))
        {
            let mut world = against_that_of(sector, Level::Three, phase);
            world.players[0].ship.at = spot(x, y).center();
            let (by, ticks) = warning_before_wreck(&mut world);
            let is_escort = matches!(by, Kind::Blue | Kind::Yellow | Kind::Bomb);
            assert!(
                is_escort || ticks >= 30,
                "{sector:?} {phase} at {x}, {y}: {by:?} after {ticks}"
            );
        }
    }
}

#[test]
fn the_crab_claps_where_the_ship_stood_and_is_soft_only_while_its_claws_are_stuck() {
    let mut world = against_that_of(SectorName::Glacier, Level::One, 0);
    until(&mut world, |world| {
        the(world, Kind::Claw).mood == Mood::Warning
    });
    let stood = ship_spot(&world);
    hold(&mut world, "w", 11);
    assert!(world.enemies.iter().all(|part| part.guard == Guard::Full));
    until(&mut world, |world| {
        the(world, Kind::Claw).mood == Mood::Stunned
    });
    assert_eq!(
        (the(&world, Kind::Claw).at.spot(), is_wrecked(&world)),
        (stood, false)
    );
    assert_eq!(
        damage_from_beside(&world, &the(&world, Kind::Claw), false),
        1
    );
    until(&mut world, |world| {
        the(world, Kind::Crab).guard == Guard::Full
    });
}

#[test]
fn the_krakens_tentacles_rise_only_from_black_and_only_cutting_them_hurts_it() {
    let mut world = against_that_of(SectorName::Marsh, Level::One, 0);
    make_safe(&mut world);
    for _ in 0..3 {
        let is_rising = |enemy: &Enemy| enemy.kind == Kind::Tentacle && enemy.mood == Mood::Landing;
        until(&mut world, |world| world.enemies.iter().any(is_rising));
        let rising = world.enemies.iter().find(|enemy| is_rising(enemy)).unwrap();
        assert_eq!(world.grid.at(rising.at.spot()), Tile::Black);
        wait(&mut world, 60);
    }
    world.enemies.truncate(1);
    assert_eq!(
        damage_from_beside(&world, &the(&world, Kind::Kraken), true),
        0
    );
    stand(&mut world, Kind::Tentacle, 3, 8);
    assert_eq!(
        damage_from_beside(&world, &the(&world, Kind::Tentacle), true),
        2
    );
}

#[test]
fn the_eclipse_gains_a_shard_with_each_phase_and_always_leaves_a_tile_within_two_steps() {
    for phase in 0..3 {
        let mut world = against_that_of(SectorName::Rift, Level::One, phase);
        make_safe(&mut world);
        for _ in 0..40 {
            wait(&mut world, 30);
            let next = world
                .strikes
                .first()
                .map_or(Vec::new(), |strike| strike.tiles.clone());
            let is_clear = |spot: Spot| !the(&world, Kind::Eclipse).covers(spot.center(), 0);
            for &marked in next.iter().filter(|&&spot| is_clear(spot)) {
                let near = world
                    .grid
                    .routes(marked, |spot, steps| steps <= 2 && is_clear(spot));
                assert!(
                    near.reached.iter().any(|route| !next.contains(&route.to)),
                    "{marked:?}"
                );
            }
        }
        assert_eq!(alive(&world, Kind::Shard), 3 + phase as usize);
    }
}

#[test]
fn practice_offers_the_bosses_that_were_met_gives_a_build_and_ends_with_the_boss() {
    let mut setup = Invasion::setup(
        Selection::mode(&modes::BOSSES),
        &config().settings::<Invasion>(),
    );
    let career = Career {
        met: ["crab", "eclipse", "blue"].map(String::from).into(),
        ..Career::default()
    };
    Invasion::equip(&mut setup, None, &career);
    let mut world = World::new(setup, 1);
    assert_eq!(
        world.phase,
        Phase::Fork {
            sectors: vec![SectorName::Glacier, SectorName::Rift],
            cursor: 0
        }
    );
    hold(&mut world, "!1", 20);
    assert_eq!(world.boss.as_ref().unwrap().kind, Kind::Eclipse);
    assert!(world.players[0].kit.slots().count() >= 4);
    run::sweep(&mut world);
    assert!(world.is_over() && world.has_won() && !world.standing().has_done_deed);
}

#[test]
fn no_new_boss_falls_to_a_bare_ship_that_stands_still_and_fires() {
    let mut fallen = Vec::new();
    for sector in [SectorName::Glacier, SectorName::Marsh, SectorName::Rift] {
        for (&ship, seed) in ShipKind::VARIANTS
            .iter()
            .flat_map(|ship| (0..3).map(move |seed| (ship, seed)))
        {
            let mut world = World::new(setup_with(ship, Level::One), seed);
            world.jump_to(sector, 4);
            while world.phase == Phase::Fighting {
                let way = ["^", "<", "v", ">"][world.wave.ticks as usize / 13 % 4];
                hold(&mut world, way, 1);
            }
            fallen.extend(world.wave.is_cleared.then_some((sector, ship, seed)));
        }
    }
    assert_eq!(fallen, []);
}
