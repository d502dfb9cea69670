//! The eight ways through a run.

use std::collections::BTreeSet;

use super::*;

fn routes() -> impl Iterator<Item = [SectorName; 3]> {
    (0..8).map(|turns: usize| {
        [0, 1, 2].map(|step| {
            let place = Place(step * WAVES_A_SECTOR);
            EDITION.fork(place).nth(turns >> step & 1).unwrap()
        })
    })
}

#[test]
fn on_every_route_a_wave_brings_in_no_enemy_but_its_newcomer_which_comes_first_and_alone() {
    let kinds = |squad: &Squad| {
        let members = squad.placed(EDITION, (false, false), spot(9, 5));
        members.into_iter().map(|member| member.kind)
    };
    for route in routes() {
        let mut known = BTreeSet::new();
        for plan in route
            .iter()
            .flat_map(|&sector| &EDITION.sector(sector).waves)
        {
            known.extend(plan.newcomer);
            assert!(plan.formations.len() >= 3);
            for formation in &plan.formations {
                assert!(
                    formation
                        .iter()
                        .flat_map(kinds)
                        .all(|kind| known.contains(&kind)),
                    "{route:?}"
                );
                assert!(
                    plan.newcomer
                        .is_none_or(|newcomer| kinds(&formation[0]).eq([newcomer]))
                );
            }
        }
    }
}

#[test]
fn each_sector_has_a_ground_a_boss_and_a_mix_of_its_own() {
    let count = |of: fn(&Sector) -> String| sectors().map(of).collect::<BTreeSet<_>>().len();
    assert_eq!(count(|sector| format!("{:?}", sector.ground)), 6);
    assert_eq!(count(|sector| format!("{:?}", sector.boss.kind)), 6);
    assert_eq!(
        count(|sector| format!("{:?}", Vec::from_iter(sector.newcomers()))),
        6
    );
}

#[test]
fn a_run_forks_after_its_first_wave_and_after_each_boss_and_one_key_takes_a_way() {
    for (turns, route) in routes().enumerate() {
        let (mut world, mut forks, mut bosses) =
            (World::new(setup(Level::One), 1), Vec::new(), Vec::new());
        while !world.has_won() {
            bosses.extend(world.boss.as_ref().map(|boss| boss.kind));
            run::sweep(&mut world);
            let mut card = 0;
            if matches!(world.phase, Phase::Fork { .. }) {
                card = turns >> forks.len() & 1;
                forks.push(world.wave.place.0 + 1);
            }
            wait(&mut world, 20);
            hold(&mut world, &format!("!{card}"), 1);
        }
        assert_eq!((forks, &world.route[..]), (vec![1, 5, 10], &route[..]));
        assert_eq!(bosses, route.map(|sector| EDITION.sector(sector).boss.kind));
    }
}

#[test]
fn going_home_banks_a_bonus_that_flying_on_loses_or_doubles() {
    let asked = run::at_the_ending();
    let score = asked.score.total;
    assert_eq!(asked.standing().score, score + 100_000);
    let [home, mut on] = ["!0", "!1"].map(|card| {
        let mut world = asked.clone();
        hold(&mut world, card, 1);
        world
    });
    assert_eq!(
        [home.standing().score, on.standing().score],
        [score + 100_000, score]
    );
    while !matches!(on.phase, Phase::Ending { .. }) {
        hold(&mut on, "!0", 20);
        run::sweep(&mut on);
    }
    assert_eq!(
        (on.wave.place, on.standing().score),
        (Place(19), on.score.total + 200_000)
    );
}
