//! A duel or Invasion between two machines.

use super::*;
use crate::net::tests::internet::AWFUL;

fn duel(weather: Weather) -> Friends {
    let mut friends = Friends::playing(2, DUEL, weather);
    friends.wait(120);
    friends
}

#[test]
fn ones_own_key_shows_within_two_frames_over_any_link() {
    for (weather, who) in [(CLEAR, 0), (POOR, 1), (AWFUL, 0), (AWFUL, 1)] {
        let [idle, fired] =
            ["", "up"].map(|key| duel(weather).keys(who, key).wait(2).arcades[who].frame().0);
        assert_ne!(idle, fired);
    }
}

#[test]
fn a_pause_or_the_help_stops_both_says_who_asked_and_ends_with_a_count() {
    for key in ["p", "?"] {
        let mut friends = duel(POOR);
        let paused = friends
            .keys(1, key)
            .within(1, 0, "Paused by bob")
            .wait(30)
            .steps(0);
        assert_eq!(friends.wait(1200).steps(0), paused);
        friends
            .keys(1, "esc")
            .within(1, 0, "Get ready")
            .within(1, 1, "Get ready");
        assert!(friends.wait(120).steps(0) > paused + 30);
    }
}

#[test]
fn a_lost_focus_stops_nobody_and_a_window_too_small_is_a_pause() {
    let mut friends = duel(CLEAR);
    friends.arcades[0].send(Event::Interrupted);
    let before = friends.steps(1);
    assert_eq!(friends.wait(60).steps(1), before + 60);
    friends.arcades[0].resize(20, 5);
    friends.within(1, 1, "Paused by ann");
}

#[test]
fn after_an_outage_of_four_seconds_play_goes_on() {
    let mut friends = duel(POOR);
    friends.internet.weather = OUTAGE;
    let stalled = friends
        .wait(240)
        .expect(0, "Waiting for bob")
        .expect(1, "Waiting for ann")
        .steps(0);
    friends.internet.weather = POOR;
    assert!(friends.wait(120).refute(0, "Waiting").steps(0) > stalled + 90);
}

#[test]
fn a_quit_is_said_at_once_and_both_keep_the_same_run() {
    for (quitter, other, item) in [(0, 1, "Close the room"), (1, 0, "Leave the room")] {
        let mut friends = Friends::playing(2, INVASION, POOR);
        friends
            .keys(quitter, "left d")
            .wait(100)
            .keys(quitter, &format!("p [{item}]"));
        friends.within(1, other, &format!("{} ended the run", NAMES[quitter]));
        friends.saved_the_same_run(0, 1);
    }
}

#[test]
fn a_watcher_comes_in_at_any_moment_and_is_soon_within_a_second_of_the_players() {
    let mut friends = Friends::apart(3, Language::English);
    let code = friends.code();
    friends
        .join(1, &code)
        .keys(0, "enter")
        .wait(30 * 60)
        .internet
        .weather = POOR;
    friends.join(2, &code).within(3, 2, "Watching").wait(60);
    let behind = friends.steps(0) - friends.watched(2).unwrap().header.steps;
    assert!(behind < 60, "{behind}");
    friends.keys(2, "esc").within(1, 2, "A game is on");
    friends.keys(2, "enter").within(2, 2, "Watching");
    friends.play_out(|_| "").within(5, 2, "Who is in");
    assert!(
        !friends.arcades[2]
            .folder
            .path()
            .join("data/recordings")
            .exists()
    );
}

#[test]
fn players_keep_their_pace_with_six_watching_of_whom_one_stalls_and_one_dies() {
    let mut friends = Friends::in_room(8, DUEL);
    friends.internet.weather = POOR;
    friends.keys(0, "s").wait(120).keys(0, "enter").wait(180);
    assert_eq!(friends.seated(), [1, 2]);
    let before = friends.steps(1);
    friends.internet.machines[6].weather = Some(AWFUL);
    friends.crash(7).cut_off(5, 10).wait(10 * 60);
    assert!(friends.steps(1) - before >= 59 * 20);
    for watcher in [0, 3, 4, 5, 6] {
        assert!(friends.steps(1) - friends.watched(watcher).unwrap().header.steps < 150);
    }
}

#[test]
fn only_the_player_who_still_flies_is_sent_to_the_rescue() {
    let mut friends = Friends::playing(2, INVASION, CLEAR);
    let wrecked = |friends: &mut Friends| {
        friends.wait(10);
        (0..2).find(|&who| friends.arcades[who].shows("Waiting for rescue"))
    };
    let wrecked = (0..600).find_map(|_| wrecked(&mut friends)).unwrap();
    friends
        .wait(5)
        .refute(wrecked, "Fly to the wreck")
        .expect(1 - wrecked, "Fly to the wreck");
}

#[test]
fn another_game_needs_no_new_code_and_takes_a_guest_from_the_results() {
    let mut friends = duel(POOR);
    friends
        .keys(0, "p [End the run]")
        .wait(120)
        .keys(0, "enter")
        .expect(0, "results");
    friends.keys(0, INVASION).keys(0, "enter").wait(180);
    assert_eq!(
        friends.arcades[1].recording().unwrap().header.game,
        "invasion"
    );
    assert!(friends.steps(1) > 60);
}

#[test]
fn the_host_lends_its_ships_and_its_bosses_and_each_machine_chooses_its_own_ship() {
    let mut friends = Friends::playing(2, INVASION, POOR);
    friends.arcades[0].app.context.make_progress(|progress| {
        progress.accomplish("invasion", "kraken");
        progress.meet("invasion", "kraken");
    });
    friends
        .wait(60)
        .keys(0, "p [End the run]")
        .wait(120)
        .keys(0, "enter")
        .keys(1, "enter");
    friends
        .keys(0, "4")
        .within(1, 1, "▸ 4 Bosses for two")
        .keys(0, "enter");
    friends
        .within(3, 1, "2 Lobber")
        .wait(120)
        .keys(0, "2")
        .keys(1, "1")
        .within(2, 1, "Kraken");
    friends
        .wait(300)
        .keys(1, "up")
        .wait(30)
        .keys(1, "p")
        .within(1, 1, "Lobber: ")
        .expect(1, "Lance: ")
        .keys(1, "[End the run]");
    friends.wait(120).saved_the_same_run(0, 1);
}
