//! Sealed throws, and the tally.

use super::*;
use crate::net::tests::internet::AWFUL;

fn playing(pace: &str) -> Friends {
    let mut friends = Friends::playing(2, MUKJJIPPA, AWFUL);
    friends.keys(0, pace).wait(120);
    friends
}

#[test]
fn neither_machine_is_sent_the_others_throw_before_its_own_is_in() {
    for (first, second) in [(0, 1), (1, 0)] {
        let mut friends = playing("[In your own time]");
        friends
            .keys(first, "2")
            .wait(120)
            .expect(first, "Waiting for");
        assert!(!friends.was_sent(second, b"scissors"));
        friends.keys(first, "3").keys(second, "1").wait(180);
        assert!(friends.was_sent(second, b"scissors") && !friends.was_sent(second, b"paper"));
    }
}

#[test]
fn on_the_beat_a_throw_stays_marked_while_it_waits_for_the_other() {
    let mut friends = playing("[On the beat]");
    friends
        .keys(0, "2")
        .wait(300)
        .keys(0, "3")
        .expect(0, "Waiting for bob")
        .expect(0, "═ 2  Scissors ═");
}

#[test]
fn a_match_ends_alike_for_both_and_is_counted_against_that_friend_for_good() {
    for pace in ["[In your own time]", "[On the beat]"] {
        let mut friends = playing(pace);
        // The host takes the attack with rock, and then meets scissors with scissors.
        for _ in 0..5 {
            for key in ["1", "2"] {
                let before = friends.steps(0);
                friends.keys(0, key).keys(1, "2");
                assert!((0..600).any(|_| {
                    friends.wait(1).arcades[0].recording().unwrap().header.steps > before
                }));
                friends.wait(70);
            }
        }
        friends
            .within(10, 0, "ann  1 : 0  bob")
            .within(10, 1, "ann  1 : 0  bob");
        friends.saved_the_same_run(0, 1);
        let guest = friends.arcades.remove(1).restart();
        assert_eq!(
            guest
                .app
                .context
                .library
                .progress
                .lifetime
                .tally("ann", Some("mukjjippa")),
            [0, 1]
        );
        friends.wait(60).keys(0, "enter").expect(0, "1:0");
        assert!(friends.row(0, "bob").ends_with("1:0"));
        assert!(!friends.keys(0, "left").row(0, "bob").contains(':'));
    }
}

#[test]
fn a_watcher_is_sent_no_throw_until_both_are_in_and_then_sees_it() {
    let mut friends = Friends::playing(3, MUKJJIPPA, POOR);
    friends
        .keys(0, "[In your own time]")
        .wait(60)
        .keys(1, "2")
        .wait(120);
    assert!(!friends.was_sent(2, b"scissors"));
    friends.keys(2, "1 2 3 enter").keys(0, "1").wait(60);
    assert!(
        friends
            .watched(2)
            .unwrap()
            .log
            .ends_with("1 rock scissors\n")
    );
}

#[test]
fn a_throw_that_was_sealed_before_a_crash_still_stands() {
    let mut friends = playing("[In your own time]");
    friends
        .keys(1, "2")
        .wait(60)
        .crash(1)
        .come_back(1)
        .within(5, 1, "═ 2  Scissors ═");
    friends.keys(1, "3").keys(0, "1").wait(180);
    for who in [0, 1] {
        assert!(
            friends.arcades[who]
                .recording()
                .unwrap()
                .log
                .ends_with("1 rock scissors\n")
        );
    }
}
