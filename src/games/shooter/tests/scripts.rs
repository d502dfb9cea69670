//! The lazy ways to play, none of which may pay.

use super::balance::every_selection;
use super::*;
use crate::engine::Rules;
use crate::games::arena::tests::scripts::Script;
use crate::testing::scaled;

const LONGEST_TICKS: u32 = 600 * 60;

fn median_score<P: FnMut(&World) -> Order>(
    setup: &Setup,
    seeds: u32,
    player: impl Fn(u64) -> P,
) -> i64 {
    let play = |seed: u64| {
        let (mut world, mut player) = (World::new(setup.clone(), seed), player(seed));
        while !world.is_over() && world.stats.ticks < LONGEST_TICKS {
            let order = player(&world);
            tick(&mut world, order);
        }
        world.score
    };
    let mut scores: Vec<i64> = (0..seeds.into()).map(play).collect();
    scores.sort_unstable();
    scores[scores.len() / 2]
}

#[test]
#[ignore = "it is slow, and .ci/run runs it"]
fn in_bulk_no_script_that_holds_wiggles_or_camps_reaches_a_fifth_of_the_autopilots_score() {
    for selection in every_selection() {
        let setup = Shooter::setup(selection, &config().settings::<Shooter>());
        let autopilot = median_score(&setup, scaled(7), |seed| {
            let mut bot = Bot::new(seed);
            move |world: &World| bot.order(world)
        });
        // Level 1's lone enemies, as specified, fall to anyone who aims.
        let is_level_1 = selection == Selection::level(Level::One);
        for script in Script::all()
            .into_iter()
            .filter(|script| !(is_level_1 && script.aims()))
        {
            let score = median_score(&setup, scaled(3), |_| {
                let mut age = 0;
                move |world: &World| {
                    age = if matches!(world.life, Life::Dead { .. }) {
                        0
                    } else {
                        age + 1
                    };
                    script.order(age, &world.ship, world.enemies.iter().map(|enemy| enemy.at))
                }
            });
            let [bronze, ..] = (Shooter::INFO.medals)(&selection.board()).unwrap();
            assert!(
                is_level_1 || score < bronze,
                "{selection:?} {script:?}: {score}"
            );
            assert!(
                5 * score < autopilot,
                "{selection:?} {script:?}: {score} of {autopilot}"
            );
        }
    }
}
