//! The shooter for everyone at once.

use super::*;
use crate::text::grouped;

#[test]
fn each_plays_the_same_seed_on_their_own_board_and_sees_the_others_scores() {
    let mut friends = Friends::playing(8, "right 3", POOR);
    assert_eq!(friends.seated().len(), 8);
    friends.keys(3, "up k").keys(5, "p").wait(120);
    for name in &NAMES[..8] {
        friends.expect(0, name);
    }
    let [first, shot, paused] = [0, 3, 5].map(|who| friends.arcades[who].recording().unwrap());
    assert_eq!(
        (first.header.seed, &first.header.setup),
        (shot.header.seed, &shot.header.setup)
    );
    assert!(shot.log.contains('^') && !first.log.contains('^') && shot.header.assists.is_empty());
    assert!(paused.header.steps + 100 < first.header.steps);
    let text = friends.arcades[0].text();
    let row = text.lines().find(|line| line.contains("fay")).unwrap();
    assert!(
        row.trim_end().ends_with(&grouped(paused.header.score)),
        "{row}"
    );
}

#[test]
fn whoever_is_out_watches_the_rest_and_the_best_score_wins() {
    let mut friends = Friends::playing(3, "right 3", POOR);
    friends
        .keys(0, "p [End the run]")
        .wait(120)
        .expect(0, "3. ann")
        .keys(0, "enter");
    friends.within(2, 0, "Watching ");
    let [first, second] = match friends.arcades[0].shows("Watching bob") {
        true => [1, 2],
        false => [2, 1],
    };
    friends
        .keys(0, "right")
        .within(2, 0, &format!("Watching {}", NAMES[second]));
    friends
        .keys(second, "p [End the run]")
        .within(5, 0, &format!("Watching {}", NAMES[first]));
    friends.play_out(|_| "");
    let score = grouped(friends.saved(first).header.score);
    friends.within(5, 0, &format!("{} won, scoring {score}", NAMES[first]));
    assert!(!friends.saved(first).header.unranked);
}

#[test]
fn a_crash_costs_no_more_than_the_last_moment() {
    let mut friends = Friends::playing(2, SHOOTER, POOR);
    let before = friends.wait(300).steps(1);
    friends
        .crash(1)
        .wait(600)
        .come_back(1)
        .within(3, 1, "Get ready");
    assert!((before - 30..=before).contains(&friends.steps(1)));
    friends.wait(120).keys(1, "p [End the run]").wait(60);
    assert!(friends.saved(1).header.steps > before);
}

#[test]
fn only_commands_count_so_invincibility_wins_nothing() {
    use crate::netplay::{PlayerMessage, Steps};
    let mut friends = Friends::playing(2, SHOOTER, CLEAR);
    let (first, log) = (
        friends.keys(1, "p").wait(30).steps(1),
        "1 .k\n200 .\n".to_owned(),
    );
    let room = friends.arcades[1].app.context.room.as_mut().unwrap();
    room.send_for_run(vec![PlayerMessage::Steps(Steps { first, log })]);
    friends.arcades[1].settle();
    friends
        .wait(30)
        .keys(0, "p [End the run]")
        .wait(60)
        .expect(0, "2. bob -");
}

#[test]
fn a_host_who_is_ahead_cannot_win_by_ending_it_early() {
    let mut friends = Friends::playing(2, SHOOTER, CLEAR);
    friends
        .keys(1, "p")
        .wait(600)
        .keys(1, "esc")
        .keys(0, "p [End the run]")
        .wait(120);
    friends
        .keys(0, "enter")
        .wait(30)
        .keys(0, "esc e e")
        .within(1, 0, "cut short");
}
