//! A seat is its player's, through a crash, a sleep or a change of network.

use std::time::SystemTime;

use super::*;
use crate::engine::recording::Outcome;

impl Friends {
    /// As if the program had been started again only minutes later.
    pub(super) fn let_tickets_lapse(&mut self, who: usize) -> &mut Self {
        let folder = self.arcades[who].folder.path().join("data/rooms");
        for entry in std::fs::read_dir(folder).unwrap() {
            let file = std::fs::File::options()
                .write(true)
                .open(entry.unwrap().path());
            file.unwrap()
                .set_modified(SystemTime::now() - Duration::from_secs(300))
                .unwrap();
        }
        self.crash(who)
    }
}

fn in_play(game: &str) -> Friends {
    let mut friends = Friends::playing(2, game, POOR);
    match game {
        MUKJJIPPA => friends
            .keys(0, "[In your own time]")
            .wait(60)
            .keys(0, "1")
            .keys(1, "2"),
        CASINO => friends.keys(0, "enter").keys(1, "50 enter"),
        _ => friends.keys(0, "left d").keys(1, "up a"),
    };
    friends.wait(300);
    friends
}

#[test]
fn after_either_crashes_both_play_on_and_keep_one_recording_of_the_same_run() {
    for game in [DUEL, INVASION, CASINO] {
        for who in [0, 1] {
            let mut friends = in_play(game);
            let before = friends.steps(who);
            friends.crash(who).wait(50 * 60).come_back(who).wait(8 * 60);
            assert!(friends.steps(who) >= before, "{game} {who}");
            match game {
                CASINO => friends.play_out(|_| "space n l"),
                _ => friends.keys(who, "p [End the run]").wait(240),
            };
            friends.saved_the_same_run(0, 1);
            assert_eq!(friends.arcades[who].store.library().unfinished, []);
        }
    }
}

#[test]
fn a_guest_who_starts_again_at_once_from_another_address_and_by_another_name_has_their_seat() {
    let mut friends = in_play(DUEL);
    let (before, code) = (friends.steps(0), friends.code());
    friends.crash(1).keys(1, "esc").internet.machines[1].address = address_of(40);
    friends.arcades[1].app.context.config.player = testing::config().player;
    let keys = format!("n [Join] {} enter {code} enter", address_of(0));
    friends.keys(1, &keys).wait(240);
    assert!(friends.steps(1) > before + 60);
}

#[test]
fn a_stranger_with_the_same_name_and_address_only_watches() {
    let mut friends = in_play(DUEL);
    let code = friends.code();
    friends.crash(1).arcades[1] = Arcade::with(
        MODERN,
        testing::config_with("player.name = 'bob'"),
        TempDir::new().unwrap(),
    );
    friends
        .join(1, &code)
        .within(2, 1, "Watching")
        .within(6, 0, "bob is reconnecting");
}

#[test]
fn a_change_of_address_does_not_even_stop_the_game() {
    for who in [0, 1] {
        let mut friends = in_play(DUEL);
        let before = friends.steps(0);
        friends.internet.machines[who].address = address_of(40);
        assert!(friends.wait(120).steps(0) > before + 110);
    }
}

#[test]
fn after_a_long_silence_every_game_goes_on_by_itself() {
    for game in [DUEL, INVASION, MUKJJIPPA, SHOOTER] {
        let mut friends = in_play(game);
        friends
            .cut_off(1, 20)
            .expect(1, "Reconnecting")
            .wait(4 * 60)
            .refute(1, "Reconnecting");
        let before = friends.steps(1);
        friends.keys(0, "1").keys(1, "2").wait(60);
        assert!(friends.steps(1) > before, "{game}");
    }
}

#[test]
fn a_seat_is_given_up_after_a_minute_and_its_player_then_keeps_the_same_run() {
    let mut friends = in_play(DUEL);
    friends.crash(1).within(6, 0, "bob is reconnecting · 60 s");
    friends.within(61, 0, "bob has left").come_back(1).within(
        5,
        1,
        "connection to the room was lost",
    );
    friends.saved_the_same_run(0, 1);
}

#[test]
fn a_run_that_is_never_gone_back_to_is_kept_as_far_as_it_had_come() {
    let mut friends = in_play(INVASION);
    friends
        .crash(1)
        .let_tickets_lapse(1)
        .refute(1, "Back to your room");
    let header = friends.saved(1).header;
    assert!(header.outcome == Outcome::Ended && header.steps > 200);
}

#[test]
fn guests_give_a_host_up_after_a_minute_and_keep_the_run() {
    let mut friends = in_play(DUEL);
    friends
        .crash(0)
        .within(6, 1, "Reconnecting")
        .within(66, 1, "connection to the room was lost");
    assert!(friends.saved(1).header.steps > 100);
}

#[test]
fn a_host_that_crashes_has_the_same_code_people_and_standings() {
    let mut friends = Friends::playing(3, DUEL, POOR);
    friends
        .play_out(|who| ["right", ""][who])
        .keys(0, "enter")
        .keys(1, "enter")
        .wait(60);
    let state = |friends: &Friends| {
        (
            friends.code(),
            [0, 1, 2].map(|who| friends.row(2, NAMES[who])),
        )
    };
    let before = state(&friends);
    assert_eq!(state(friends.crash(0).come_back(0).wait(10 * 60)), before);
    friends.refute(0, "offline").refute(2, "Reconnecting");
}

#[test]
fn a_terminal_that_hangs_up_keeps_the_seat_and_quitting_does_not() {
    let mut friends = in_play(DUEL);
    friends.arcades[1].app.hang_up();
    friends.arcades[1].settle();
    friends
        .wait(1)
        .crash(1)
        .within(6, 0, "bob is reconnecting")
        .come_back(1)
        .wait(180);
    friends.arcades[1].app.close();
    friends.arcades[1].settle();
    friends
        .within(1, 0, "bob ended the run")
        .crash(1)
        .refute(1, "Back to your room");
}
