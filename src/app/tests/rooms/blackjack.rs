//! A table where the host deals.

use super::*;
use crate::engine::recording::Outcome;

fn table(people: usize) -> Friends {
    Friends::playing(people, CASINO, POOR)
}

impl Friends {
    /// Everyone who is named bets when they can, and stands when they can.
    fn play_on(&mut self, people: &[usize], turns: u32) -> &mut Self {
        for _ in 0..turns {
            for &who in people {
                self.keys(who, "space enter n");
            }
            self.wait(20);
        }
        self
    }

    /// They leave the table by its rules, which ends the sitting.
    fn get_up(&mut self, people: &[usize]) -> &mut Self {
        for _ in 0..40 {
            for &who in people {
                if self.arcades[who].recording().is_some() {
                    self.keys(who, "space n l");
                }
            }
            self.wait(20);
        }
        self
    }

    fn tally(&mut self, who: usize, against: usize) -> [u32; 2] {
        self.arcades[who]
            .store
            .library()
            .progress
            .lifetime
            .tally(NAMES[against], Some("blackjack"))
    }

    fn seen(&mut self, guest: usize) -> String {
        let setup = self.arcades[guest].recording().unwrap().header.setup;
        setup["seen"].as_str().unwrap().to_owned()
    }
}

#[test]
fn seven_sit_through_a_short_sitting_while_the_eighth_watches_and_sits_first_next_time() {
    let mut friends = Friends::in_room(8, CASINO);
    friends
        .keys(0, "4 enter")
        .wait(30)
        .expect(7, "Watching")
        .expect(7, "of 8");
    friends.play_out(|_| "space enter n");
    assert_eq!(friends.saved(0).header.outcome, Outcome::Over);
    for guest in 1..7 {
        friends.saved_the_same_run(0, guest);
    }
    friends.keys(0, "enter enter").wait(30);
    assert_eq!(friends.seated(), [0, 1, 2, 3, 4, 5, 7]);
}

#[test]
fn everyone_bets_at_once_and_in_any_order() {
    let mut friends = table(3);
    friends
        .keys(2, "70 enter")
        .wait(30)
        .expect(2, "Your bet of 70 is in")
        .expect(2, "Waiting for ann, bob");
    friends
        .keys(2, "90 enter")
        .keys(1, "15 enter")
        .expect(1, "multiple");
    friends
        .keys(1, "backspace 0 enter")
        .keys(0, "30 enter")
        .wait(60);
    let log = friends.arcades[2].recording().unwrap().log;
    assert_eq!(log, "1 seat ann,bob,cho\n1 bet 30\n1 bet 10\n1 bet 70\n");
}

#[test]
fn a_latecomer_watches_the_hand_and_is_dealt_into_the_next() {
    for level in ["left left", CASINO] {
        let mut friends = Friends::apart(3, Language::English);
        let code = friends.code();
        friends
            .join(1, &code)
            .keys(0, level)
            .keys(0, "enter")
            .wait(30);
        friends
            .keys(0, "enter")
            .keys(1, "enter")
            .wait(300)
            .join(2, &code)
            .expect(2, "Watching");
        for who in [0, 1].repeat(3) {
            if !friends.wait(300).has_seat(2) {
                friends.keys(who, "n");
            }
        }
        assert!(friends.has_seat(2), "{}", friends.arcades[2].text());
        friends
            .wait(300)
            .play_on(&[0, 1, 2], 10)
            .get_up(&[0, 1, 2])
            .saved_the_same_run(0, 2);
        assert_eq!(friends.saved(1).header.room.unwrap().names, NAMES[..3]);
        assert_eq!(friends.saved(2).header.players, NAMES[..3]);
    }
}

#[test]
fn a_seat_that_is_given_up_goes_to_whoever_watches_and_never_back_to_the_leaver() {
    let mut friends = Friends::playing(8, CASINO, CLEAR);
    friends
        .keys(3, "p [End the run]")
        .wait(120)
        .keys(3, "enter")
        .wait(60);
    assert_eq!(friends.seated(), [0, 1, 2, 4, 5, 6, 7]);
    friends
        .keys(4, "p [End the run]")
        .play_on(&[0, 1, 2, 5, 6, 7], 40)
        .expect(3, "Watching");
    friends.get_up(&[0, 1, 2, 5, 6, 7]).saved_the_same_run(0, 7);
}

#[test]
fn a_guest_who_is_away_for_twelve_seconds_finds_her_hand_waiting() {
    let mut friends = table(2);
    friends
        .keys(0, "enter")
        .keys(1, "220 enter")
        .wait(300)
        .keys(0, "n")
        .wait(30);
    let steps = friends.steps(0);
    friends.cut_off(1, 12).within(3, 1, "bob, your move");
    assert_eq!([friends.steps(0), friends.steps(1)], [steps; 2]);
    friends.get_up(&[0, 1]).saved_the_same_run(0, 1);
}

#[test]
fn a_guest_or_a_watcher_is_sent_neither_the_hole_card_nor_the_seed_while_they_matter() {
    let mut friends = Friends::in_room(3, CASINO);
    friends.keys(2, "s").wait(10).keys(0, "enter").wait(30);
    friends.keys(0, "enter").wait(30).keys(1, "enter").wait(300);
    let seen = friends.seen(1);
    assert_eq!((seen.len(), seen.find('?')), (6, Some(5)), "{seen}");
    assert_eq!(
        friends.watched(2).unwrap().header.setup["seen"].as_str(),
        Some(&*seen)
    );
    let room = friends.arcades[0].app.context.room.as_mut().unwrap();
    let mut seed = Vec::new();
    room.as_host(|host| {
        seed = host.save().unwrap()["terms"]["seed"]
            .as_str()
            .unwrap()
            .into()
    });

    friends.play_on(&[0, 1], 10);
    assert!(friends.seen(1).rfind('?').is_none_or(|at| at > 5));
    assert!(!friends.was_sent(1, &seed) && !friends.was_sent(2, &seed));
    let seed_at_the_end = friends.get_up(&[0, 1]).saved(1).header.seed.0;
    assert_eq!(seed_at_the_end.to_string().as_bytes(), seed);
    assert!(friends.was_sent(1, &seed));
}

#[test]
fn a_sitting_with_others_counts_in_the_tally_and_on_nobodys_scoreboard() {
    let mut friends = table(2);
    friends.play_on(&[0, 1], 30).get_up(&[0, 1]);
    for arcade in friends.arcades {
        let library = arcade.restart().app.context.library;
        let cabinet = CATALOG.cabinet("blackjack").unwrap();
        let record = crate::store::Record::of(cabinet, &library.scores, &library.progress);
        assert!(
            record
                .medals
                .iter()
                .all(|(_, medals)| medals.reached.is_none())
        );
        assert!(record.feats.iter().all(|&(_, is_done)| !is_done));
        assert_eq!(library.progress.lifetime.friends().count(), 1);
    }
}

#[test]
fn the_tally_against_someone_with_no_name_lasts_only_as_long_as_the_room() {
    let mut friends = Friends::in_room(2, CASINO);
    friends.arcades[1].app.context.config.player = testing::config().player;
    friends.keys(1, "j").wait(10).keys(0, "enter").wait(10);
    for _ in 0..50 {
        friends.keys(0, "space y").play_on(&[0, 1], 1);
    }
    friends.get_up(&[0, 1]).expect(0, "Tally: ann");
    let host = friends.arcades.remove(0).restart();
    assert_eq!(
        host.app.context.library.progress.lifetime.friends().count(),
        0
    );
}

#[test]
fn nobody_moves_for_another() {
    let mut friends = table(2);
    assert_eq!(friends.keys(0, "enter enter enter").wait(30).steps(0), 1);
    let steps = friends
        .keys(1, "enter")
        .wait(300)
        .expect(0, "ann, your move")
        .steps(0);
    assert_eq!(friends.keys(1, "n y").wait(30).steps(0), steps);
}

#[test]
fn an_idle_guest_holds_the_table_for_thirty_seconds_once_and_then_for_ten() {
    let mut friends = table(2);
    friends
        .keys(0, "enter")
        .within(30, 0, "Waiting for bob · 1 s");
    assert_eq!(friends.steps(0), 1);
    assert_eq!(friends.wait(61).steps(0), 3);
    friends
        .wait(300)
        .keys(0, "n")
        .wait(10)
        .expect(0, "Waiting for bob · 10 s");
}

#[test]
fn the_table_plays_on_without_a_guest_who_leaves_with_a_recording_of_what_they_saw() {
    let mut friends = table(3);
    friends
        .play_on(&[0, 1, 2], 10)
        .keys(1, "p [Leave the room]");
    friends
        .wait(30)
        .expect(0, "bob has left the room")
        .expect(2, "bob has left the room");
    let left = friends.saved(1).header;
    assert!(left.setup.contains_key("seen") && !left.assists.is_empty());
    assert!(friends.play_on(&[0, 2], 20).steps(0) > left.steps + 12);
    friends.get_up(&[0, 2]).saved_the_same_run(0, 2);
}

#[test]
fn whoever_walks_out_in_mid_hand_wins_nothing_and_whoever_stays_loses_nothing() {
    for (leaver, stayer) in [(0, 1), (1, 0)] {
        for is_killed in [false, true] {
            let mut friends = table(2);
            for who in [0, 1] {
                friends
                    .keys(who, if who == leaver { "enter" } else { "500 enter" })
                    .wait(60);
            }
            friends.wait(300).refute(0, "your bet");
            assert_eq!(friends.steps(leaver), 3);
            if is_killed {
                friends
                    .crash(leaver)
                    .wait(70 * 60)
                    .let_tickets_lapse(leaver);
            } else {
                friends
                    .keys(leaver, "p [End the run]")
                    .wait(200)
                    .expect(leaver, "left before the end");
            }
            friends.wait(800).get_up(&[stayer]);
            if is_killed && leaver == 0 {
                assert_eq!(friends.saved(stayer).header.score, 1000);
            } else {
                friends
                    .expect(stayer, &format!("1  {}", NAMES[stayer]))
                    .expect(stayer, &format!("-  {}", NAMES[leaver]));
            }
            assert_eq!(friends.saved(leaver).header.outcome, Outcome::Ended);
            assert_eq!([friends.tally(0, 1), friends.tally(1, 0)], [[0, 0]; 2]);
        }
    }
}

#[test]
fn those_who_stay_to_the_end_agree_on_their_result_and_count_none_against_a_leaver() {
    let mut friends = table(3);
    friends
        .keys(0, "170")
        .play_on(&[0, 1, 2], 30)
        .keys(1, "p [Leave the room]")
        .wait(60)
        .get_up(&[0, 2]);
    let [won, lost] = friends.tally(0, 2);
    assert_eq!((won + lost, friends.tally(2, 0)), (1, [lost, won]));
    for (who, against) in [(0, 1), (1, 0), (1, 2), (2, 1)] {
        assert_eq!(friends.tally(who, against), [0, 0]);
    }
}

#[test]
fn a_name_that_the_table_would_refuse_gives_way_to_a_number() {
    for name in ["Dealer", "딜러", "ａｎｎ"] {
        let mut friends = Friends::in_room(2, CASINO);
        friends.arcades[1].app.context.config.player.name =
            crate::config::Name::typed(name).unwrap();
        friends.keys(1, "j").wait(10).keys(0, "enter").wait(30);
        assert_eq!(
            friends.arcades[1].recording().unwrap().log,
            "1 seat ann,2P\n"
        );
    }
}

#[test]
fn a_screen_that_is_still_dealing_follows_players_who_skip_ahead() {
    let mut friends = Friends::in_room(3, CASINO);
    friends.keys(2, "s").wait(10).keys(0, "4 enter").wait(10);
    for _ in 0..100 {
        for who in friends.seated() {
            friends.keys(who, "space enter n").wait(3).arcades[2].frame();
        }
    }
    friends.within(10, 2, " won, scoring ");
}
