//! The shape of a run, and the data that it is made of.

use std::collections::BTreeSet;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::engine::Choice;
use crate::games::arena::tests::any_order;
use crate::testing::{christmas, for_all};

#[test]
fn every_open_tile_of_every_arena_can_be_reached() {
    for sector in sectors() {
        for Terrain { grid, start, .. } in sector
            .arenas
            .iter()
            .chain([&sector.boss.arena])
            .map(|arena| &arena.0)
        {
            let reached = grid.routes(*start, |spot, _| grid.is_open(spot)).reached;
            assert_eq!(
                reached.len(),
                grid.spots().filter(|&spot| grid.is_open(spot)).count()
            );
        }
    }
}

#[test]
fn the_bestiary_has_every_enemy() {
    let ids: BTreeSet<&str> = Invasion::INFO.guide.iter().map(|topic| topic.id).collect();
    assert_eq!(
        ids,
        Kind::VARIANTS
            .iter()
            .map(|kind| kind.whole().name())
            .collect()
    );
}

#[test]
fn an_enemy_is_on_the_board_from_the_first_tick_of_every_wave() {
    let mut world = World::new(setup(Level::One), 1);
    for place in (0..WAVES).map(Place) {
        world.begin_wave(place);
        assert!(world.enemies.iter().any(Enemy::is_present));
    }
}

/// Kills whatever comes, until the fight is over.
pub fn sweep(world: &mut World) {
    while matches!(world.phase, Phase::Fighting | Phase::Cleared(_)) {
        world.enemies.clear();
        if let Some(boss) = &mut world.boss {
            boss.health = 0;
        }
        wait(world, 1);
    }
}

/// Through the first wave, and the fork after it.
pub fn to_the_upgrades(world: &mut World) {
    sweep(world);
    hold(world, "!0", 20);
}

#[test]
fn after_a_wave_one_of_three_upgrades_is_chosen_but_not_by_a_key_meant_for_the_fight() {
    let mut world = World::new(setup(Level::One), 1);
    to_the_upgrades(&mut world);
    hold(&mut world, "!2", 10);
    hold(&mut world, "!7", 600);
    let Phase::Choosing(offers) = world.phase.clone() else {
        panic!("{:?}", world.phase)
    };
    assert_eq!(
        BTreeSet::from_iter(offers[0].items.iter().map(|item| item.upgrade())).len(),
        3
    );
    hold(&mut world, "!2", 1);
    assert!(world.players[0].kit.held().eq(offers[0].items[2].upgrade()));
    assert_eq!(
        (&world.phase, world.wave.place),
        (&Phase::Fighting, Place(1))
    );
}

#[test]
fn a_quick_wave_and_an_unhurt_one_earn_bonuses() {
    let bonus = |ticks: u32, is_unhurt: bool| {
        let mut wave = World::new(setup(Level::One), 1).wave;
        (wave.ticks, wave.is_unhurt) = (ticks, is_unhurt);
        Bonus::of(&wave)
    };
    let par = EDITION.sector(SectorName::Outskirts).par(Place(0));
    assert_eq!(
        bonus(par - 600, false),
        Bonus {
            quick: 1000,
            unhurt: 0
        }
    );
    assert_eq!(
        bonus(par + 600, true),
        Bonus {
            quick: 0,
            unhurt: 1500
        }
    );
}

pub fn at_the_ending() -> World {
    let mut world = World::new(setup(Level::One), 1);
    sweep(&mut world);
    while !matches!(world.phase, Phase::Ending { .. }) {
        assert!(!world.has_won());
        hold(&mut world, "!0", 20);
        sweep(&mut world);
    }
    wait(&mut world, 20);
    world
}

#[test]
fn after_the_third_boss_the_run_is_won_and_can_end_or_go_on_past_the_last_upgrade() {
    let mut ended = at_the_ending();
    assert_eq!(
        (&ended.phase, ended.wave.place),
        (&Phase::Ending { cursor: 0 }, Place(14))
    );
    let mut endless = ended.clone();
    hold(&mut ended, "!0", 1);
    assert!(ended.is_over() && ended.standing().ending == crate::engine::Ending::Won);

    hold(&mut endless, "!1", 1);
    while endless.wave.place < Place(44) {
        hold(&mut endless, "!1", 20);
        sweep(&mut endless);
    }
    assert_eq!(
        (
            endless.wave.place,
            endless.standing().ending == crate::engine::Ending::Won
        ),
        (Place(44), true)
    );
}

#[test]
fn a_seeds_waves_are_the_same_however_it_is_played_and_differ_from_another_seeds() {
    let openings = |seed: u64, idle_ticks: u32| {
        let mut world = World::new(setup(Level::One), seed);
        let opening = |place: u32| {
            wait(&mut world, idle_ticks);
            world.begin_wave(Place(place));
            (
                world.grid.clone(),
                world.enemies.clone(),
                world.wave.clone(),
            )
        };
        (0..WAVES).map(opening).collect::<Vec<_>>()
    };
    assert_eq!(openings(1, 0), openings(1, 200));
    assert_ne!(openings(1, 0), openings(2, 0));
}

#[test]
fn eight_days_have_eight_twists_each_shown_before_the_start_and_each_playable() {
    let days = std::iter::successors(Some(christmas().date()), |day| day.next_day());
    let mut twists = BTreeSet::new();
    for day in days.take(8) {
        let (seed, setup) = modes::daily(day, &config().settings::<Invasion>());
        twists.extend(setup.twist);
        let world = World::new(setup, seed);
        assert_eq!(world.phase, Phase::Briefing);
        let mut bot = Bot::new(Pilot::Expert, seed);
        let trial = play(world, |world| bot.decide(world, 0));
        assert!(
            trial.wave >= 5 && trial.ticks < trial::LONGEST_TICKS,
            "{day} {trial:?}"
        );
    }
    assert!(twists.iter().eq(Twist::VARIANTS));
}

#[test]
fn commands_read_back_as_they_are_written() {
    for text in ["-", "dw>", "e-", "ea^", "?1", "!2"] {
        assert_eq!(text.parse::<Command>().unwrap().to_string(), text);
    }
    assert!(
        ["!", "?x", "!300", "k", "é"]
            .iter()
            .all(|text| text.parse::<Command>().is_err())
    );
}

#[test]
fn the_rules_invariants_hold_under_any_commands_with_any_upgrades() {
    let command = prop_oneof![
        6 => any_order().prop_map(Command::Fly),
        1 => any_order().prop_map(Command::Dash),
        1 => (0..4u8).prop_map(Command::Pick),
    ];
    let steps = prop::collection::vec((command.clone(), command, 1..30u32), 150);
    let kit = prop::collection::vec(0..=2usize, Upgrade::VARIANTS.len());
    let sector = prop::sample::select(SectorName::VARIANTS);
    let hangar = prop::collection::vec(prop::sample::select(ShipKind::VARIANTS), 1..=2);
    let inputs = (
        any::<u64>(),
        (sector, 0..WAVES_A_SECTOR, 0..2u32),
        hangar,
        kit,
        steps,
    );
    for_all(
        120,
        &inputs,
        |(seed, (sector, wave, lap), hangar, kit, steps)| {
            let ships = hangar.len() as u32;
            let mut world = World::new(
                Setup {
                    ships: Whole::new(ships).unwrap(),
                    hangar: hangar.iter().map(|&ship| [ship].into()).collect(),
                    ..setup(Level::Three)
                },
                seed,
            );
            world.route = vec![sector; 6];
            world.begin_wave(Place(lap * WAVES + sector.step() * WAVES_A_SECTOR + wave));
            world.lives = 50;
            for (&upgrade, rank) in Upgrade::VARIANTS.iter().zip(kit) {
                (0..rank).for_each(|_| world.players[0].kit.take(upgrade));
            }
            for (first, second, ticks) in steps {
                for _ in 0..ticks {
                    let score = world.score.total;
                    step(&mut world, &[first, second][..ships as usize]);
                    assert!(
                        world.score.total >= score && (1..=8).contains(&world.score.multiplier())
                    );
                    assert!(world.enemies.len() <= 40 && world.shots.len() <= 60);
                    let mut grid = world.grid.clone();
                    grid.wraps = world.ground() == Ground::Wrap;
                    for Player { ship, hop, .. } in &world.players {
                        assert!(
                            hop.is_some()
                                || ship
                                    .at
                                    .covered(BODY)
                                    .into_iter()
                                    .all(|spot| grid.is_open(spot))
                        );
                        assert!(
                            world.grid.index(ship.at.spot()).is_some() && ship.gun.loaded() <= 8
                        );
                    }
                    let mut walkers = world
                        .enemies
                        .iter()
                        .filter(|enemy| enemy.kind != Kind::Blue);
                    assert!(walkers.all(|enemy| world.grid.is_open(enemy.at.spot())));
                }
            }
        },
    );
}

#[test]
fn a_setup_that_names_no_edition_is_of_the_first_and_one_from_the_future_is_refused() {
    let read = |edition: &str| {
        let text =
            format!("{edition}level = 1\nships = 1\nsettings = {{ lives = 4, bullets = 6 }}");
        toml::from_str::<Setup>(&text).map(|setup| setup.edition)
    };
    assert_eq!(read(""), Ok(Edition::first()));
    assert!(read("edition = 99\n").is_err());
    for later in ["hangar = [[\"fan\"]]\n", "bosses = [\"rift\"]\n"] {
        assert!(read(later).is_err() && read(&format!("edition = 2\n{later}")).is_ok());
    }
}
