//! The boards, from a score's being made to its being passed, watched and raced.

use super::*;

#[test]
fn each_player_has_one_line_with_their_best_and_hears_once_of_being_passed() {
    let hall = Hall::open();
    let mut ann = hall.enter("ann");
    let best = ann.expect("Nobody has a score here yet").play_for(700);
    ann.expect("you are No. 1")
        .press(&["r"])
        .expect(&format!("Best here: ann, {best}"))
        .play_for(0);
    ann.expect("still No. 1").press(&["q"]).ends(0);

    hall.enter("bob").play_for(2500);
    eventually(|| hall.scores().contains("bob"));
    let scores = hall.scores();
    let names: Vec<&str> = scores
        .lines()
        .skip(1)
        .filter_map(|line| line.split(' ').next_back())
        .collect();
    assert_eq!(names, ["bob", "ann"]);
    let mut ann = hall.enter("ann");
    ann.expect("bob has passed you in Tile shooter")
        .press(&["j"])
        .expect("2  ann")
        .expect("1  bob");
    ann.press(&[ESC]).expect("Best here: bob").refute("passed");
}

#[test]
fn any_line_can_be_watched_or_raced_and_those_from_home_hidden() {
    let hall = Hall::open().with_players(&["ann"]);
    let mut guest = hall.enter(GUEST);
    hall.submit("ann", easy_run()).is(0, "No. 1");
    guest
        .expect("Best here: ann, 7,900")
        .press(&["j"])
        .expect("7,900*");
    guest
        .press(&[RIGHT, "\r"])
        .expect("Replay")
        .refute("clip")
        .press(&[ESC])
        .expect("7,900*");
    guest
        .press(&["h"])
        .expect("Nobody has a score")
        .press(&["h"])
        .expect("7,900*");
    guest
        .press(&["g"])
        .expect("Next enemy")
        .press(&["p", DOWN, "s", "\r"])
        .expect("race again");
}
