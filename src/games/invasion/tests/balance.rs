//! What pilots and scripts show of the game.

use strum::VariantArray;

use super::*;
use crate::games::arena::tests::scripts::Script;
use crate::testing::scaled;

/// Plays each seed, on two threads.
fn trials(seeds: u32, play_seed: impl Fn(u64) -> Trial + Sync) -> Vec<Trial> {
    let half = |first: u64| {
        (first..=seeds.into())
            .step_by(2)
            .map(&play_seed)
            .collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        [half(2), odd.join().unwrap()].concat()
    })
}

/// Each eight seeds take the eight routes, in the next of these ships.
fn flown_in(ships: &[ShipKind], level: Level, pilot: Pilot, seeds: u32) -> Vec<Trial> {
    trials(seeds, |seed| {
        let (ship, mut bot) = (
            ships[seed as usize / 8 % ships.len()],
            Bot::new(pilot, seed),
        );
        play(World::new(setup_with(ship, level), seed), |world| {
            bot.decide(world, 0)
        })
    })
}

fn flown(level: Level, pilot: Pilot) -> Vec<Trial> {
    flown_in(ShipKind::VARIANTS, level, pilot, scaled(32))
}

fn win_percent(trials: &[Trial]) -> i64 {
    trial::win_percent(trials) as i64
}

fn median(trials: &[Trial], figure: impl Fn(&Trial) -> i64) -> i64 {
    let mut figures: Vec<i64> = trials.iter().map(figure).collect();
    figures.sort_unstable();
    figures[figures.len() / 2]
}

/// What must hold of any ship, or of all of them together.
fn check_balance(ships: &[ShipKind], seeds: u32) {
    let flown = |level: Level, pilot: Pilot| flown_in(ships, level, pilot, seeds);
    assert!(median(&flown(Level::One, Pilot::Novice), |trial| trial.wave.into()) >= 5);
    assert_eq!(win_percent(&flown(Level::Three, Pilot::Novice)) / 2, 0);
    let wins = win_percent(&flown(Level::Three, Pilot::Expert));
    assert!((10..=50).contains(&wins), "{ships:?} {wins}");

    let runs = flown(Level::One, Pilot::Regular);
    let wins = win_percent(&runs);
    assert!((40..=85).contains(&wins), "{ships:?} {wins}");
    let minutes = median(&runs, |trial| trial.ticks.into()) as f64 / 3600.0;
    assert!((7.5..=12.0).contains(&minutes), "{ships:?} {minutes}");
    assert!(median(&runs, |trial| trial.first_kill_tick.unwrap().into()) <= 4 * 60);
    assert!(median(&runs, |trial| trial.longest_lull_ticks.into()) <= 3 * 60);
    let white = median(&runs, |trial| trial.white_percent() as i64);
    assert!((30..=70).contains(&white), "{ships:?} {white}");
    assert!(
        trial::build_overlap_percent(&runs).unwrap() <= 40,
        "{ships:?}"
    );
}

#[test]
#[ignore = "it is slow, and .ci/run runs it"]
fn in_bulk_the_pilots_win_neither_too_seldom_nor_too_often_on_contested_ground_and_with_unlike_builds()
 {
    check_balance(ShipKind::VARIANTS, scaled(32));
}

#[test]
#[ignore = "it plays thousands of runs"]
fn so_they_do_in_each_ship_and_the_two_sectors_of_a_step_are_within_15_points() {
    for &ship in ShipKind::VARIANTS {
        check_balance(&[ship], 100);
        let runs = flown_in(&[ship], Level::One, Pilot::Regular, 400);
        let sectors: Vec<_> = trial::win_percent_by_sector(&runs).collect();
        println!("{ship:?}: {sectors:.0?}");
        assert!(
            sectors
                .chunks(2)
                .all(|pair| (pair[0].1 - pair[1].1).abs() <= 15.0)
        );
    }
}

#[test]
#[ignore = "it is slow, and .ci/run runs it"]
fn in_bulk_level_2_lies_between() {
    let [one, two, three] = Level::ALL.map(|level| win_percent(&flown(level, Pilot::Regular)));
    assert!(one > two && two > three, "{one} {two} {three}");
}

/// The run up to its first boss, with every wave moved to one of the sector's arenas.
fn scripted(
    script: Script,
    ship: ShipKind,
    sector: SectorName,
    arena: &Terrain,
    seed: u64,
) -> Trial {
    let mut world = World::new(setup_with(ship, Level::One), seed);
    world.route = vec![sector];
    let mut trial = Trial::default();
    while !world.is_over() && !world.wave.place.is_boss() && trial.ticks < trial::LONGEST_TICKS {
        if world.phase == Phase::Fighting && world.wave.ticks == 0 {
            world.begin_wave_on(world.wave.place, arena);
        }
        let enemies = world
            .enemies
            .iter()
            .filter(|enemy| enemy.is_present())
            .map(|enemy| enemy.at);
        let command = match world.phase {
            Phase::Fighting => {
                Command::Fly(script.order(world.wave.ticks, &world.players[0].ship, enemies))
            }
            _ => Command::Pick(0),
        };
        step(&mut world, &[command]);
        trial.watch(&world);
    }
    trial
}

#[test]
#[ignore = "it is slow, and .ci/run runs it"]
fn in_bulk_in_any_ship_and_on_any_arena_each_script_is_dead_before_the_first_boss() {
    let (mut survivors, mut best) = (Vec::new(), 0);
    for (&ship, sector) in ShipKind::VARIANTS
        .iter()
        .flat_map(|ship| EDITION.fork(Place(0)).map(move |sector| (ship, sector)))
    {
        for (arena, script) in EDITION
            .sector(sector)
            .arenas
            .iter()
            .flat_map(|arena| Script::all().into_iter().map(move |script| (arena, script)))
        {
            for trial in trials(scaled(1), |seed| {
                scripted(script, ship, sector, &arena.0, seed)
            }) {
                if trial.wave >= 5 || trial.ticks >= trial::LONGEST_TICKS {
                    survivors.push(format!("{ship:?} {sector:?} {script:?} {}", trial.wave));
                }
                best = best.max(trial.score);
            }
        }
    }
    println!("the best score is {best}");
    assert!(survivors.is_empty(), "{survivors:#?}");
}

/// The regular on level 1, taking the upgrade at every chance or at none.
fn with_taste(upgrade: Upgrade, is_taken: bool, seeds: u32) -> Vec<Trial> {
    trials(seeds, |seed| {
        let mut bot = Bot::new(Pilot::Regular, seed);
        play(World::new(setup(Level::One), seed), |world| {
            match (bot.decide(world, 0), &world.phase) {
                (Command::Pick(card), Phase::Choosing(offers)) => {
                    let offered = offers[0]
                        .items
                        .iter()
                        .position(|&offered| offered.upgrade() == Some(upgrade));
                    Command::Pick(match offered.map(|place| place as u8) {
                        Some(place) if is_taken => place,
                        Some(place) if place == card => (card + 1) % offers[0].items.len() as u8,
                        _ => card,
                    })
                }
                (command, _) => command,
            }
        })
    })
}

/// The regular's score over the second sector of level 1, with this kit and no other upgrade.
fn score_with(kit: Kit) -> i64 {
    let runs = trials(scaled(96), |seed| {
        let (mut world, mut bot) = (
            World::new(setup(Level::One), seed),
            Bot::new(Pilot::Regular, seed),
        );
        let mut trial = Trial::default();
        world.begin_wave(Place(WAVES_A_SECTOR));
        while !world.is_over() && world.wave.place.depth() == 1 {
            world.players[0].kit = kit;
            let command = bot.decide(&world, 0);
            step(&mut world, &[command]);
            trial.watch(&world);
        }
        trial
    });
    runs.iter().map(|trial| trial.score).sum()
}

#[test]
#[ignore = "it plays thousands of sectors"]
fn each_upgrade_by_itself_raises_the_score() {
    let bare = score_with(Kit::empty(EDITION));
    let gains = Upgrade::VARIANTS.iter().map(|&upgrade| {
        let mut kit = Kit::empty(EDITION);
        while kit.can_take(upgrade) {
            kit.take(upgrade);
        }
        (upgrade, 100 * (score_with(kit) - bare) / bare)
    });
    let gains: Vec<(Upgrade, i64)> = gains.collect();
    println!("in per cent: {gains:?}");
    assert!(gains.iter().all(|&(_, gain)| gain > 0));
}

#[test]
#[ignore = "it plays thousands of runs"]
fn no_upgrade_is_worth_over_25_points_of_wins_more_or_less_than_the_others() {
    let mut failures = Vec::new();
    for &upgrade in Upgrade::VARIANTS {
        let [always, never] =
            [true, false].map(|is_taken| with_taste(upgrade, is_taken, scaled(100)));
        let wins = win_percent(&always) - win_percent(&never);
        let [high, low] = [&always, &never].map(|runs| median(runs, |trial| trial.score));
        println!(
            "{upgrade:?}: wins {wins:+}, score {:+}%",
            100 * (high - low) / low
        );
        if wins.abs() > 25 {
            failures.push(upgrade);
        }
    }
    assert_eq!(failures, []);
}

#[test]
fn the_run_after_the_ending_outgrows_even_the_expert() {
    for seed in 1..=scaled(2).into() {
        let mut bot = Bot::new(Pilot::Expert, seed);
        let mut world = World::new(setup(Level::One), seed);
        while !world.is_over() {
            let command = match world.phase {
                Phase::Ending { .. } => Command::Pick(GO_ON as u8),
                _ => bot.decide(&world, 0),
            };
            step(&mut world, &[command]);
            assert!(world.wave.place.0 < 5 * WAVES, "seed {seed}");
        }
        println!(
            "wave {} after {} minutes",
            world.wave.place.0 + 1,
            world.stats.ticks / 3600
        );
    }
}
