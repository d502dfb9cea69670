//! The lesson's rooms, and coming back after a wreck.

use super::*;
use crate::games::arena::rules::Order;
use crate::games::invasion::modes;

fn lesson() -> World {
    let settings = crate::testing::config().settings::<Invasion>();
    World::new(
        Invasion::setup(Selection::mode(&modes::LESSON), &settings),
        0,
    )
}

fn room(world: &World) -> usize {
    world.attempt.unwrap().room
}

/// Each word is a number of ticks, and after a star the command that is given in them.
fn give(world: &mut World, script: &str) {
    for (ticks, command) in script.split(' ').map(|word| word.split_once('*').unwrap()) {
        for _ in 0..ticks.parse().unwrap() {
            world
                .apply(&[command.parse().unwrap()], &mut Vec::new())
                .unwrap();
        }
    }
}

fn give_until_passed(world: &mut World, decide: impl Fn(&World) -> Order) {
    let first = room(world);
    for _ in 0..30 * 60 {
        if world.is_over() || room(world) != first {
            return;
        }
        world
            .apply(&[Command::Fly(decide(world))], &mut Vec::new())
            .unwrap();
    }
    panic!("room {first} was not passed");
}

fn order(text: &str) -> Order {
    text.parse().unwrap()
}

fn pass_room(world: &mut World) {
    match room(world) {
        0 => give(world, "70*d 33*w 80*d"),
        1 => give(world, "1*> 60*d 1*> 70*d"),
        2 => {
            return give_until_passed(world, |world| {
                let (ship, gunner) = (world.players[0].ship.at.spot(), world.enemies[0]);
                let is_marked = world
                    .threatened_by(&gunner)
                    .into_iter()
                    .any(|spot| spot == ship);
                let way = match gunner.facing.is_horizontal() {
                    true => {
                        if ship.y > 4 {
                            "w"
                        } else {
                            "s"
                        }
                    }
                    false => "d",
                };
                order(if is_marked { way } else { "-" })
            });
        }
        3 => give(world, "70*- 1*< 70*- 1*>"),
        4 => {
            return give_until_passed(world, |world| {
                let is_near = world.bolts.iter().any(|bolt| bolt.bullet.at.spot().x <= 4);
                order(if is_near { ">" } else { "-" })
            });
        }
        _ => give(world, "1*^"),
    }
    give_until_passed(world, |_| Order::default());
}

#[test]
fn no_room_is_lost_or_passed_by_waiting_and_each_is_passed_by_its_skill() {
    let mut world = lesson();
    for number in 0..6 {
        let mut idle = world.clone();
        give(&mut idle, "3600*-");
        assert_eq!((room(&idle), idle.is_over()), (number, false));
        pass_room(&mut world);
    }
    assert!(world.is_over() && world.stats.length < 60 * 60);
}

#[test]
fn killing_a_rooms_enemy_in_another_way_sets_the_room_up_again() {
    let mut world = lesson();
    (0..4).for_each(|_| pass_room(&mut world));
    world.enemies.clear();
    give(&mut world, "100*-");
    assert_eq!((room(&world), world.enemies.len()), (4, 1));
}

#[test]
fn a_ship_that_is_left_alone_has_five_seconds_or_more_between_its_wrecks() {
    let settings = crate::testing::config().settings::<Invasion>();
    for seed in 0..20 {
        let mut world = World::new(
            Invasion::setup(Selection::level(Level::One), &settings),
            seed,
        );
        let mut wrecks = Vec::new();
        while !world.is_over() {
            let lives = world.lives;
            give(&mut world, "1*-");
            wrecks.extend((world.lives < lives).then_some(world.stats.length));
        }
        assert!(
            wrecks.windows(2).all(|pair| pair[1] - pair[0] >= 5 * 60),
            "{seed}: {wrecks:?}"
        );
    }
}
