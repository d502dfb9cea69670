//! The rivals against each other and against scripts. `docs/performance.md` has the figures in full.

use rayon::prelude::*;
use strum::VariantArray;

use super::scripts::{Script, Scripted};
use super::*;
use crate::games::arena::rules::{Point, Round, TILE};
use crate::games::duel::bot::Style;
use crate::testing::scaled;

/// A whole match with the rival on black.
fn play(
    rival: Rival,
    mut duel: Match,
    mut white: impl FnMut(&Match) -> Order,
    mut watch: impl FnMut(&Match, &Event),
) -> Match {
    let mut black = Bot::new(rival, duel.seed, BLACK);
    while !duel.is_over() {
        let orders = [white(&duel), black.order(&duel)];
        for event in run(&mut duel, orders, 1) {
            watch(&duel, &event);
        }
    }
    duel
}

fn versus(black: Rival, white: Rival, seed: u64) -> Match {
    let mut bot = Bot::new(white, seed, WHITE);
    play(black, on(None, seed), |duel| bot.order(duel), |_, _| {})
}

fn percent_of(matches: u64, is_counted: impl Fn(u64) -> bool + Sync) -> u64 {
    let count = (0..matches)
        .into_par_iter()
        .filter(|&seed| is_counted(seed))
        .count();
    count as u64 * 100 / matches
}

/// How often each rival beats the one below, from the bottom.
fn steps(matches: u64) -> Vec<u64> {
    let step = |pair: &[Rival]| {
        percent_of(matches, |seed| {
            versus(pair[1], pair[0], seed).leader() == Some(BLACK)
        })
    };
    Rival::VARIANTS.windows(2).map(step).collect()
}

fn script_wins(script: Script, rival: Rival, arena: usize, seed: u64) -> bool {
    let mut scripted = Scripted::new(script, seed);
    let end = play(
        rival,
        on(Some(arena), seed),
        |duel| scripted.order(duel),
        |_, _| {},
    );
    end.leader() == Some(WHITE)
}

fn every_pairing() -> impl Iterator<Item = (Script, Rival, usize)> {
    let top_three = &Rival::VARIANTS[Rival::VARIANTS.len() - 3..];
    let arenas = 0..Stage::duel_files().len();
    let of_rival = move |&rival| arenas.clone().map(move |arena| (rival, arena));
    let pairs = top_three.iter().flat_map(of_rival);
    pairs.flat_map(|(rival, arena)| {
        Script::VARIANTS
            .iter()
            .map(move |&script| (script, rival, arena))
    })
}

#[test]
fn the_ladder_has_every_rival_in_order_and_the_levels_among_them() {
    let rivals: Vec<_> = modes::LADDER
        .rungs
        .iter()
        .filter_map(|&rung| modes::opponent(rung))
        .collect();
    assert_eq!(rivals, Rival::VARIANTS);
    assert!(
        Level::ALL
            .iter()
            .all(|&level| modes::LADDER.rungs.contains(&Selection::level(level)))
    );
}

#[test]
fn the_higher_of_two_neighbours_mostly_wins() {
    let steps = steps(scaled(6).into());
    let mean = steps.iter().sum::<u64>() / steps.len() as u64;
    assert!((60..=85).contains(&mean), "{steps:?}");
}

#[test]
fn scripts_seldom_win_against_the_top_three() {
    let pairings: Vec<_> = every_pairing().step_by(3).collect();
    let taken = percent_of(scaled(60).into(), |seed| {
        let (script, rival, arena) = pairings[seed as usize % pairings.len()];
        script_wins(script, rival, arena, seed)
    });
    assert!(taken <= 5, "{taken}%");
}

#[test]
#[ignore = "it takes minutes; run it when the duel's balance changes"]
fn each_rival_beats_the_one_below_and_no_script_beats_the_top_three_on_any_arena() {
    let steps = steps(200);
    let taken = every_pairing().map(|(script, rival, arena)| {
        let percent = percent_of(60, |seed| script_wins(script, rival, arena, seed));
        (
            percent,
            format!("{script:?} against {rival:?} on arena {arena}"),
        )
    });
    let taken: Vec<_> = taken.filter(|&(percent, _)| percent > 0).collect();
    println!("{steps:?}\n{taken:#?}");
    assert!(steps.iter().all(|percent| (60..=85).contains(percent)));
    assert!(taken.iter().all(|&(percent, _)| percent <= 5));
}

#[test]
fn no_rival_answers_a_shot_before_a_person_could_have_seen_it() {
    for &rival in Rival::VARIANTS {
        let orders = |shot: Option<Direction>| {
            let (mut duel, mut bot) = (fight(), Bot::new(rival, 1, BLACK));
            line_up(&mut duel);
            let orders = (0..60).map(|tick| {
                let order = bot.order(&duel);
                run(
                    &mut duel,
                    [Order::new(None, shot.filter(|_| tick == 5)), order],
                    1,
                );
                order
            });
            orders.skip(6).collect::<Vec<Order>>()
        };
        let (left_alone, shot_at) = (orders(None), orders(Some(Right)));
        let reaction = Style::of(rival).reaction_ticks as usize;
        assert!(reaction >= 12, "a fifth of a second");
        assert_eq!(left_alone[..reaction], shot_at[..reaction], "{rival:?}");
    }
}

#[test]
fn the_lower_four_do_not_wait_for_the_walls_to_beat_a_player_who_does_nothing() {
    for &rival in &Rival::VARIANTS[..4] {
        let late = (0..Stage::duel_files().len()).filter(|&arena| {
            let mut is_late = false;
            play(
                rival,
                on(Some(arena), 1),
                |_| Order::default(),
                |duel, _| {
                    is_late |= duel.ticks_until_walls() == 0;
                },
            );
            is_late
        });
        assert_eq!(Vec::from_iter(late), [0; 0], "{rival:?}");
    }
}

/// What a rival does in a few matches against the Cadet.
#[derive(Debug, Default)]
struct Habits {
    /// The share of the fight that it spends flying at the foe.
    rush_percent: i32,
    parries: i32,
    /// Narrow shots that pass a tile or two beside the foe.
    fences: i32,
    /// Wide shots from six tiles or more.
    snipes: i32,
}

fn gap(duel: &Match) -> Point {
    let [white, black] = duel.field.ships.each_ref().map(|ship| ship.at);
    duel.field.grid.offset(black, white)
}

#[test]
fn each_style_shows_in_play() {
    let habits = |rival: Rival| {
        let mut habits = Habits::default();
        let mut rushes = Vec::new();
        for seed in 0..3 {
            let mut cadet = Bot::new(Rival::Cadet, seed, WHITE);
            let white = |duel: &Match| {
                let ship = &duel.field.ships[BLACK];
                let is_rushing = ship.is_under_way && gap(duel).along(ship.facing) > 0;
                rushes.extend((duel.phase == Phase::Fight).then_some(i32::from(is_rushing)));
                cadet.order(duel)
            };
            play(rival, on(None, seed), white, |duel, event| match event {
                Event::Fired(BLACK, round) => {
                    let gap = gap(duel);
                    let aside = gap.x.abs().min(gap.y.abs());
                    let is_beside = (TILE * 3 / 4..TILE * 5 / 2).contains(&aside);
                    habits.fences += i32::from(is_beside && *round == Round::Normal);
                    habits.snipes += i32::from(gap.reach() >= 6 * TILE && *round == Round::Special);
                }
                Event::Parried(BLACK) => habits.parries += 1,
                _ => {}
            });
        }
        habits.rush_percent = 100 * rushes.iter().sum::<i32>() / rushes.len() as i32;
        habits
    };
    let all = [Rival::Bull, Rival::Mason, Rival::Hawk, Rival::Echo].map(habits);
    let first_by = |figure: fn(&Habits) -> i32| (0..4).max_by_key(|&index| figure(&all[index]));
    let firsts = [
        first_by(|habits| habits.rush_percent),
        first_by(|habits| habits.fences),
        first_by(|habits| habits.snipes),
        first_by(|habits| habits.parries),
    ];
    assert_eq!(firsts, [0, 1, 2, 3].map(Some), "{all:?}");
}
