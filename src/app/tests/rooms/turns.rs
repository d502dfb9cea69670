//! Whose turn it is, and the evening's standings.

use super::*;

impl Friends {
    /// The winner takes the attack with rock, and then meets scissors with scissors.
    fn win_at_mukjjippa(&mut self, winner: usize) -> &mut Self {
        let seated = self.keys(0, "enter").wait(30).seated();
        let loser = seated[0] + seated[1] - winner;
        let first = seated
            .iter()
            .find(|&&who| self.arcades[who].shows("In your own time"));
        self.keys(*first.unwrap(), "[In your own time]").wait(30);
        for key in ["1", "2"].repeat(5) {
            self.keys(winner, key).keys(loser, "2").wait(200);
        }
        self.play_out(|_| "");
        seated
            .into_iter()
            .for_each(|who| _ = self.keys(who, "enter"));
        self.wait(30)
    }
}

#[test]
fn the_winner_stays_and_the_next_in_line_takes_the_losers_seat() {
    let mut friends = Friends::in_room(4, MUKJJIPPA);
    friends
        .expect(0, "ann against bob")
        .win_at_mukjjippa(1)
        .expect(3, "bob beat ann 5:0");
    friends.expect(0, "bob against cho").win_at_mukjjippa(1);
    friends
        .expect(0, "bob against dan")
        .win_at_mukjjippa(3)
        .expect(0, "dan against ann");
    assert_eq!(friends.row(2, "dan"), "plays next 1 1");
    assert_eq!(friends.row(2, "bob"), "in line 2 2 0:1");
    assert_eq!(
        friends.keys(0, "left").wait(10).row(2, "bob"),
        "plays next · 2"
    );

    let code = friends.code();
    friends.keys(1, "esc").wait(30).join(1, &code);
    assert_eq!(friends.row(2, "bob"), "plays next · 2");
}

#[test]
fn whoever_ends_a_match_gives_up_the_seat_and_the_win() {
    let mut friends = Friends::playing(3, DUEL, CLEAR);
    friends
        .keys(0, "p [End the run]")
        .wait(240)
        .keys(0, "enter");
    friends
        .expect(0, "bob against cho")
        .expect(2, "ann gave up");
    assert_eq!(friends.row(0, "bob"), "results 1 1");
}

#[test]
fn pairs_take_turns_and_keep_their_best_score_with_no_tally() {
    let mut friends = Friends::playing(3, INVASION, CLEAR);
    friends
        .play_out(|_| "up enter")
        .refute(1, "Tally:")
        .keys(0, "enter")
        .expect(0, "cho with ann");
    let score = crate::text::grouped(friends.saved(0).header.score);
    assert!(friends.row(2, "bob").contains(&score));
    friends.keys(0, "enter").wait(30);
    assert_eq!(friends.seated(), [0, 2]);
}

#[test]
fn the_host_can_end_a_game_that_others_are_holding_up() {
    let mut friends = Friends::in_room(3, DUEL);
    friends
        .keys(0, "s enter")
        .wait(120)
        .keys(1, "p")
        .within(2, 0, "Paused by bob");
    friends
        .keys(0, "esc e")
        .expect(0, "Press e again")
        .wait(60)
        .expect(2, "Paused by bob");
    friends
        .keys(0, "e")
        .within(1, 2, "The host ended the game")
        .saved_the_same_run(1, 2);
}
