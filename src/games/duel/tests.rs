mod ladder;
mod scripts;
mod tactics;

use proptest::prelude::*;

use super::rules::{Event, Phase, Pickup, READY_TICKS, WHITE};
use super::*;
use crate::engine::{Level, Rules, Ruleset};
use crate::games::arena::rules::Direction::{Down, Left, Right, Up};
use crate::games::arena::rules::{BODY, Direction, Order, Spot, Tile};
use crate::games::arena::tests::any_order;
use crate::testing::{config, for_all};

fn on(arena: Option<usize>, seed: u64) -> Match {
    let (selection, settings) = (Selection::level(Level::One), config().settings::<Duel>());
    let setup = match arena {
        Some(index) => {
            Duel::on_stage(selection, &Stage::duel_files()[index], &settings)
                .unwrap()
                .setup
        }
        None => Duel::setup(selection, &settings),
    };
    Match::new(setup, seed)
}

fn run(duel: &mut Match, orders: [Order; 2], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        duel.apply(&orders, &mut events).unwrap();
    }
    events
}

fn wait(duel: &mut Match, ticks: u32) -> Vec<Event> {
    run(duel, [Order::default(); 2], ticks)
}

/// The open stage, once the fight is on.
fn fight() -> Match {
    let mut duel = on(Some(0), 1);
    wait(&mut duel, READY_TICKS);
    duel
}

fn line_up(duel: &mut Match) {
    duel.field.ships[BLACK].at.y = duel.field.ships[WHITE].at.y;
}

fn shots(white: Option<Direction>, black: Option<Direction>) -> [Order; 2] {
    [Order::new(None, white), Order::new(None, black)]
}

#[test]
fn each_ship_keeps_to_its_own_colour() {
    let mut duel = fight();
    run(
        &mut duel,
        [Order::new(Some(Right), None), Order::new(Some(Left), None)],
        120,
    );
    assert_eq!(
        duel.field.ships.each_ref().map(|ship| ship.at.spot().x),
        [7, 8]
    );
}

#[test]
fn each_shot_opens_its_own_ground_and_closes_the_others() {
    let mut duel = fight();
    run(&mut duel, shots(Some(Right), Some(Left)), 1);
    wait(&mut duel, 90);
    assert!(
        (0..16).all(|x| duel.field.grid.at(Spot { x, y: 2 }) == Tile::White
            && duel.field.grid.at(Spot { x, y: 7 }) == Tile::Black)
    );
}

#[test]
fn one_hit_takes_a_round_and_three_rounds_the_match() {
    let mut duel = fight();
    for round in 1..=3 {
        assert!(!duel.is_over() && duel.phase == Phase::Fight);
        line_up(&mut duel);
        run(&mut duel, shots(Some(Right), None), 1);
        while duel.phase == Phase::Fight {
            wait(&mut duel, 1);
        }
        assert_eq!(duel.wins, [round, 0]);
        while duel.phase != Phase::Fight && !duel.is_over() {
            wait(&mut duel, 1);
        }
    }
    assert!(duel.is_over());
    assert_eq!(duel.standing().score, 3 * (1000 + 390) + 3000);
}

#[test]
fn opposing_bullets_cancel() {
    let mut duel = fight();
    line_up(&mut duel);
    run(&mut duel, shots(Some(Right), Some(Left)), 1);
    let events = wait(&mut duel, 100);
    assert!(
        matches!(events[0], Event::Cancelled(_))
            && duel.phase == Phase::Fight
            && duel.field.shots.is_empty()
    );
}

#[test]
fn ammunition_comes_back_steadily_up_to_a_full_gun() {
    let mut duel = fight();
    duel.field.ships[WHITE].gun.normal = 2;
    let loads = [(); 4].map(|()| {
        wait(&mut duel, 60);
        duel.field.ships[WHITE].gun.loaded()
    });
    assert_eq!(loads, [3, 4, 5, 5]);
}

#[test]
fn under_the_first_ruleset_the_pickups_are_bullets_that_hit_in_three_lanes() {
    let setup = Ruleset::FIRST.rewind::<Match>(&fight().setup).unwrap();
    let mut duel = Match::new(setup, 1);
    wait(&mut duel, READY_TICKS);
    wait(&mut duel, 480);
    assert_eq!(
        duel.field
            .pickups
            .iter()
            .map(|pickup| pickup.0)
            .collect::<Vec<_>>(),
        [Spot { x: 7, y: 1 }, Spot { x: 8, y: 8 }]
    );
    duel.field.ships[WHITE].at = Spot { x: 7, y: 1 }.center();
    duel.field.ships[BLACK].at = Spot { x: 13, y: 2 }.center();
    wait(&mut duel, 1);
    assert_eq!(
        (
            duel.field.ships[WHITE].gun.special,
            duel.field.pickups.len()
        ),
        (1, 1)
    );
    run(&mut duel, shots(Some(Right), None), 1);
    assert!(wait(&mut duel, 60).contains(&Event::Hit(BLACK)));
}

#[test]
fn on_a_wrapping_stage_ships_and_bullets_cross_the_edge() {
    let mut duel = on(Some(4), 1);
    wait(&mut duel, READY_TICKS);
    run(
        &mut duel,
        [Order::new(Some(Up), None), Order::new(Some(Down), None)],
        36,
    );
    assert_eq!(
        duel.field.ships.each_ref().map(|ship| ship.at.spot().y),
        [9, 0]
    );
    line_up(&mut duel);
    run(&mut duel, shots(Some(Left), None), 1);
    assert!(wait(&mut duel, 60).contains(&Event::Hit(BLACK)));
}

#[test]
fn the_walls_end_a_round_that_stalls_and_favour_whoever_holds_the_middle() {
    let mut duel = fight();
    duel.field.ships[BLACK].at = Spot { x: 8, y: 5 }.center();
    assert_eq!(wait(&mut duel, 45 * 60), [Event::Hit(WHITE)]);
}

#[test]
fn a_match_that_nobody_plays_ends_as_a_draw() {
    let mut duel = on(None, 1);
    assert!((0..200 * 60).any(|_| wait(&mut duel, 1).is_empty() && duel.is_over()));
    assert_eq!((duel.leader(), duel.draws), (None, 3));
}

#[test]
fn the_rules_invariants_hold_under_any_commands() {
    let seed = any::<u64>();
    let orders = prop::collection::vec((any_order(), any_order(), 1..40u32), 120);
    for_all(24, &(seed, orders), |(seed, orders)| {
        let mut duel = on(None, seed);
        for orders in orders
            .into_iter()
            .flat_map(|(white, black, ticks)| (0..ticks).map(move |_| [white, black]))
        {
            let before = duel.clone();
            run(&mut duel, orders, 1);
            assert!(duel.wins.iter().all(|&wins| wins <= 3));
            for (old, ship) in before
                .field
                .ships
                .iter()
                .zip(&duel.field.ships)
                .filter(|_| before.phase == Phase::Fight)
            {
                let moved = old.at + duel.field.grid.offset(old.at, ship.at);
                let mut entered = moved
                    .covered(BODY)
                    .into_iter()
                    .filter(|spot| !old.at.covered(BODY).contains(spot));
                assert!(
                    entered.all(|spot| before.field.grid.at(spot) == ship.ground)
                        && ship.gun.loaded() <= 5
                );
            }
        }
    });
}
