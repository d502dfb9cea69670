//! What pilots and scripts show of the game. `TEST_SCALE=5` plays the hundred seeds of the docs.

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

fn flown(level: Level, pilot: Pilot) -> Vec<Trial> {
    trials(scaled(20), |seed| {
        let mut bot = Bot::new(pilot, seed);
        play(World::new(setup(level), seed), |world| bot.decide(world, 0))
    })
}

fn win_percent(trials: &[Trial]) -> i64 {
    (100 * trials.iter().filter(|trial| trial.has_won).count() / trials.len()) as i64
}

fn median(trials: &[Trial], figure: impl Fn(&Trial) -> i64) -> i64 {
    let mut figures: Vec<i64> = trials.iter().map(figure).collect();
    figures.sort_unstable();
    figures[figures.len() / 2]
}

#[test]
fn on_level_1_the_novice_reaches_the_first_boss() {
    assert!(median(&flown(Level::One, Pilot::Novice), |trial| trial.wave.into()) >= 5);
}

#[test]
fn on_level_1_the_regular_mostly_wins_in_8_to_12_minutes_with_no_wait_and_on_contested_ground() {
    let runs = flown(Level::One, Pilot::Regular);
    let wins = win_percent(&runs);
    assert!((50..=85).contains(&wins), "{wins}");
    let minutes = median(&runs, |trial| trial.ticks.into()) as f64 / 3600.0;
    assert!((8.0..=12.0).contains(&minutes), "{minutes}");
    assert!(median(&runs, |trial| trial.first_kill_tick.unwrap().into()) <= 4 * 60);
    assert!(median(&runs, |trial| trial.longest_lull_ticks.into()) <= 3 * 60);
    let white = median(&runs, |trial| trial.white_percent() as i64);
    assert!((30..=70).contains(&white), "{white}");
}

#[test]
fn on_level_3_the_expert_sometimes_wins_and_the_novice_does_not() {
    let wins = win_percent(&flown(Level::Three, Pilot::Expert));
    assert!((10..=50).contains(&wins), "{wins}");
    assert!(win_percent(&flown(Level::Three, Pilot::Novice)) < 2);
}

#[test]
fn level_2_lies_between() {
    let [one, two, three] = Level::ALL.map(|level| win_percent(&flown(level, Pilot::Regular)));
    assert!(one > two && two > three, "{one} {two} {three}");
}

/// The run, with every wave of the first sector moved to one arena.
fn scripted(script: Script, arena: &Terrain, seed: u64) -> Trial {
    let mut world = World::new(setup(Level::One), seed);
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
fn on_every_arena_each_script_is_dead_before_the_first_boss_with_a_tenth_of_the_regulars_score() {
    let regular = median(&flown(Level::One, Pilot::Regular), |trial| trial.score);
    let (mut furthest, mut best) = (0, 0);
    for arena in sectors().flat_map(|sector| &sector.arenas) {
        for script in Script::all() {
            for trial in trials(scaled(1), |seed| scripted(script, &arena.0, seed)) {
                assert!(
                    trial.wave < 5 && trial.ticks < trial::LONGEST_TICKS,
                    "{script:?}"
                );
                assert!(
                    10 * trial.score < regular,
                    "{script:?}: {} of {regular}",
                    trial.score
                );
                (furthest, best) = (furthest.max(trial.wave), best.max(trial.score));
            }
        }
    }
    println!("furthest wave {furthest}, best score {best}, the regular's median {regular}");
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
    let runs = trials(scaled(12), |seed| {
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
