//! People meet: in rooms, and over each other's shoulders.

use super::*;

#[test]
fn an_invited_friend_joins_a_room_that_shows_no_address_and_comes_back_to_their_seat() {
    let hall = Hall::open();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| hall.enter(name));
    ann.expect("bob is in")
        .press(&["n", "\r"])
        .expect("Waiting for a friend")
        .refute("127.0")
        .refute("Code");
    ann.press(&["i"])
        .expect("bob")
        .press(&["\r"])
        .expect("has been invited");
    bob.expect("n ann invites you")
        .press(&["n"])
        .expect("Enter joins their room")
        .press(&["\r"]);
    ann.expect("ann against bob").press(&["\r"]);
    bob.expect("Tally");

    drop(bob);
    ann.expect("bob is reconnecting");
    let mut bob = hall.connect("bob");
    bob.expect("Back to your room")
        .press(&["\r"])
        .expect("Tally")
        .press(&["p", DOWN, "\r"]);
    ann.expect("bob ended the run");
}

#[test]
fn a_player_is_watched_only_while_they_allow_it() {
    let hall = Hall::open();
    let (mut ann, mut guest) = (hall.enter("ann"), hall.enter(GUEST));
    let watch = |guest: &mut Terminal| _ = guest.press(&["\x1b[F", "\r"]);
    ann.press(&["1"]).expect("Next enemy");
    watch(guest.press(&["n"]).expect("Tile shooter"));
    guest
        .expect("do not let others watch")
        .run_for(Duration::from_millis(500));
    guest.refute("Bullets");

    ann.press(&["p", "\x1b[F", "\r"])
        .expect("n friends")
        .press(&["n", DOWN, "\r", ESC, "c"])
        .expect("Paused");
    watch(guest.expect("· watch"));
    guest.expect("Bullets").expect("Paused by ann");
    ann.press(&["p"]);
    guest.wait_until(|guest| !guest.text().contains("Paused"));
    ann.press(&["p", DOWN, "s", "\r"]).expect("Game over");
    guest.expect("In the hall");
}
