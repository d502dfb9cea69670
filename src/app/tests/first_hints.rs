//! The hints of the first minute.

use super::*;

#[test]
fn each_hint_comes_when_it_matters_and_is_gone_for_good_once_it_has_been_done() {
    let config = testing::config_with("interface.movement = 'heading'");
    let mut arcade = Arcade::with(MODERN, config, TempDir::new().unwrap());
    arcade.keys("1 +1").expect("Move with wasd");
    arcade.keys("d +1").expect("Shots turn black tiles white");
    arcade.keys("up +1").expect("Space stops it");
    arcade
        .keys("space +20")
        .refute("stops it")
        .refute("reloads");
    arcade
        .until("up +13", "An empty gun reloads")
        .keys("+181 up +1")
        .refute("reloads");
    let mut arcade = arcade.restart();
    for game in ["1", "i tab", "duel:1"] {
        arcade
            .keys(game)
            .keys("+125")
            .refute("to step")
            .refute("Fire with");
        arcade
            .keys("d +1")
            .refute("stops it")
            .keys("p [End the run] r");
    }
}

#[test]
fn a_drop_is_pointed_out_until_one_has_been_picked_up() {
    let mut arcade = Arcade::new();
    // A drop that is still lying there, some way into the autopilot's run.
    for seconds in 6..40 {
        arcade = super::goals::with_autopilots_run(Arcade::new(), 1, seconds);
        if arcade
            .keys("c p +60 k up d +1 space +1")
            .shows("dropped bullets")
        {
            break;
        }
    }
    arcade.expect("dropped bullets");
    let has_learnt = |arcade: &Arcade| {
        arcade
            .app
            .context
            .library
            .progress
            .learnt
            .contains("pick_up")
    };
    assert!(
        (0..200).any(|_| has_learnt(arcade.keys("w up +30 a left +30 s down +30 d right +30")))
    );
    arcade.keys("+1").refute("dropped bullets");
}

#[test]
fn a_hint_delays_nothing_gives_way_when_it_is_ignored_and_is_not_in_a_replay() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 k +241")
        .expect("Fire with")
        .keys("+240")
        .refute("Fire with");
    assert_eq!(arcade.recording().unwrap().header.steps, 481);
    arcade.keys("p [End the run] v +5").refute("to step");
}

#[test]
fn stopping_is_not_taught_where_keys_are_held() {
    let abilities = Abilities {
        releases: true,
        ..MODERN
    };
    let mut arcade = Arcade::with(abilities, testing::config(), TempDir::new().unwrap());
    arcade.keys("1 d up +5").refute("stops it");
}

#[test]
fn invasion_tells_of_moving_and_then_of_firing_before_any_tip() {
    let mut arcade = Arcade::new();
    arcade.keys("i tab +1").expect("to step");
    let is_basic = |arcade: &mut Arcade| {
        arcade
            .keys("+10")
            .refute("Hold your fire")
            .refute("marks an enemy")
            .shows("Fire with")
    };
    assert!((0..40).any(|_| is_basic(&mut arcade)));
}
