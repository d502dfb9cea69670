//! What the second ruleset adds.

use super::*;
use crate::games::arena::rules::Round;

/// Face to face, ten tiles apart, after so many ticks without a shot.
fn rested(ticks: u32) -> Match {
    let mut duel = fight();
    line_up(&mut duel);
    wait(&mut duel, ticks);
    duel
}

fn until_verdict(duel: &mut Match) -> Vec<Event> {
    let mut events = Vec::new();
    while duel.phase == Phase::Fight {
        events.extend(wait(duel, 1));
    }
    events
}

fn paint(duel: &mut Match, tile: Tile, spots: impl IntoIterator<Item = (i32, i32)>) {
    for (x, y) in spots {
        duel.field.grid.paint(Spot { x, y }, tile);
    }
}

#[test]
fn a_gun_that_has_rested_a_second_and_a_half_fires_wide_once() {
    let round_after = |ticks| run(&mut rested(ticks), shots(Some(Up), None), 1).remove(0);
    assert_eq!(round_after(89), Event::Fired(WHITE, Round::Normal));
    assert_eq!(round_after(90), Event::Fired(WHITE, Round::Special));
    let fired = run(&mut rested(90), shots(Some(Up), None), 20);
    assert!(fired.contains(&Event::Fired(WHITE, Round::Normal)));
}

#[test]
fn a_wide_shot_goes_through_a_narrow_one() {
    let mut duel = rested(90);
    duel.field.ships[BLACK].gun.rested = 0;
    run(&mut duel, shots(Some(Right), Some(Left)), 1);
    let events = until_verdict(&mut duel);
    assert!(matches!(events[0], Event::Swallowed(_)) && events.contains(&Event::Hit(BLACK)));
}

/// Black answers white's shot so many ticks later, with a gun that has rested so long.
fn answer(delay: u32, rest: u32) -> Vec<Event> {
    let mut duel = rested(0);
    let mut events = run(&mut duel, shots(Some(Right), None), 1);
    events.extend(wait(&mut duel, delay));
    duel.field.ships[BLACK].gun.rested = rest;
    events.extend(run(&mut duel, shots(None, Some(Left)), 1));
    events.extend(wait(&mut duel, 100));
    events
}

#[test]
fn a_shot_in_the_last_quarter_of_a_second_sends_a_bullet_back() {
    let parrying: Vec<u32> = (0..60)
        .filter(|&delay| answer(delay, 24).contains(&Event::Parried(BLACK)))
        .collect();
    assert_eq!(parrying, Vec::from_iter(42..=55));
    assert!(answer(50, 24).contains(&Event::Hit(WHITE)));
}

#[test]
fn holding_fire_cancels_but_does_not_parry() {
    let events = answer(50, 15);
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Cancelled(_)))
    );
    assert!(!events.contains(&Event::Parried(BLACK)));
}

#[test]
fn fast_bullets_and_shields_take_turns_at_every_marked_spot() {
    let mut duel = fight();
    for kind in [Pickup::Fast, Pickup::Shield, Pickup::Fast] {
        wait(&mut duel, 480);
        let spots = [Spot { x: 7, y: 1 }, Spot { x: 8, y: 8 }];
        assert_eq!(duel.field.pickups, spots.map(|spot| (spot, kind)));
    }
}

fn give(duel: &mut Match, side: usize, pickup: Pickup) {
    duel.field
        .pickups
        .push((duel.field.ships[side].at.spot(), pickup));
    assert_eq!(wait(duel, 1), [Event::PickedUp(side, pickup)]);
}

#[test]
fn three_shots_fly_half_as_fast_again() {
    let mut duel = fight();
    let usual = duel.field.muzzle_speed(WHITE, &duel.setup);
    give(&mut duel, WHITE, Pickup::Fast);
    let percents = [(); 4].map(|()| {
        run(&mut duel, shots(Some(Down), None), 1);
        let speed = duel.field.shots.last().unwrap().speed;
        wait(&mut duel, 20);
        (speed * 100 + usual / 2) / usual
    });
    assert_eq!(percents, [150, 150, 150, 100]);
}

#[test]
fn a_shield_takes_one_hit() {
    let mut duel = rested(0);
    give(&mut duel, BLACK, Pickup::Shield);
    run(&mut duel, shots(Some(Right), None), 1);
    assert!(wait(&mut duel, 70).contains(&Event::Shielded(BLACK)));
    assert_eq!(duel.phase, Phase::Fight);
    run(&mut duel, shots(Some(Right), None), 1);
    assert!(wait(&mut duel, 70).contains(&Event::Hit(BLACK)));
}

/// White's shot along its row is about to cut off the two rows of four tiles in black's top corner.
fn about_to_close() -> Match {
    let mut duel = fight();
    paint(
        &mut duel,
        Tile::White,
        (8..12).flat_map(|x| [(x, 0), (x, 1)]),
    );
    run(&mut duel, shots(Some(Right), None), 1);
    duel
}

#[test]
fn up_to_eight_tiles_that_are_cut_off_change_sides() {
    let corner = Spot { x: 15, y: 0 };
    let mut duel = about_to_close();
    wait(&mut duel, 90);
    assert_eq!(duel.field.grid.at(corner), Tile::White);

    let mut duel = about_to_close();
    paint(&mut duel, Tile::Black, [(11, 0)]);
    wait(&mut duel, 90);
    assert_eq!(duel.field.grid.at(corner), Tile::Black);
}

#[test]
fn a_ship_that_is_cut_off_is_captured_unless_it_shoots_its_way_out() {
    let mut duel = about_to_close();
    duel.field.ships[BLACK].at = Spot { x: 14, y: 0 }.center();
    assert!(wait(&mut duel, 90).contains(&Event::Surrounded(BLACK)));

    let mut idle = duel.clone();
    assert!(wait(&mut idle, 90).contains(&Event::Hit(BLACK)));
    run(&mut duel, shots(None, Some(Down)), 1);
    assert!(!wait(&mut duel, 300).contains(&Event::Hit(BLACK)));
}

#[test]
fn when_the_walls_take_both_ships_more_ground_wins() {
    let mut duel = fight();
    paint(&mut duel, Tile::Black, [(6, 5)]);
    assert_eq!(
        until_verdict(&mut duel),
        [Event::HeldMore(BLACK), Event::Hit(WHITE)]
    );
}

#[test]
fn a_match_on_one_arena_has_a_board_of_its_own() {
    let settings = config().settings::<Duel>();
    let ace = Selection::level(Level::Three);
    let staged = Duel::on_stage(ace, &Stage::duel_files()[2], &settings).unwrap();
    assert_eq!(staged.board, Board::Stage("crossroads-3".into()));
    let belongs_on = |board| Duel::own_setup(&board, &staged.setup, &settings).is_some();
    assert!(belongs_on(staged.board.clone()));
    assert!(!belongs_on(ace.board()) && !belongs_on(Board::Stage("divide-3".into())));
}
