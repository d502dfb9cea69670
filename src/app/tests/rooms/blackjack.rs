//! A table where the host deals.

use super::*;
use crate::engine::recording::Outcome;
use crate::net::tests::internet::POOR;

fn table(people: usize) -> Friends {
    Friends::playing(people, "left left 2", POOR)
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
            .tally(NAMES[against])
    }

    fn seen(&mut self, guest: usize) -> String {
        let setup = self.arcades[guest].recording().unwrap().header.setup;
        setup["seen"].as_str().unwrap().to_owned()
    }
}

#[test]
fn seven_sit_at_a_table_and_all_end_with_the_same_fair_recording() {
    let mut friends = Friends::in_room(8, "left left 2");
    friends
        .expect(7, "The room is full")
        .keys(0, "enter")
        .wait(30);
    friends
        .play_on(&[0, 1, 2, 3, 4, 5, 6], 40)
        .keys(0, "p [End the run]")
        .wait(600);
    assert!(friends.saved(0).header.steps > 28);
    for guest in 1..7 {
        friends.saved_the_same_run(0, guest);
        assert_eq!(friends.saved(guest).header.assists, []);
    }
}

#[test]
fn a_guest_is_sent_neither_the_hole_card_nor_the_seed_while_they_matter() {
    let mut friends = table(2);
    friends.keys(0, "enter").wait(30).keys(1, "enter").wait(300);
    let seen = friends.seen(1);
    assert_eq!((seen.len(), seen.find('?')), (6, Some(5)), "{seen}");
    let seed = friends.arcades[0].recording().unwrap().header.seed.0;
    let seed = postcard::to_allocvec(&seed).unwrap();

    friends.play_on(&[0, 1], 10);
    assert!(friends.seen(1).rfind('?').is_none_or(|at| at > 5));
    assert!(!friends.was_sent(1, &seed));
    assert!(
        friends
            .keys(0, "p [End the run]")
            .wait(60)
            .was_sent(1, &seed)
    );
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
    let mut friends = Friends::in_room(2, "left left 2");
    friends.arcades[1].app.context.config.player = testing::config().player;
    friends.keys(1, "x").wait(10).keys(0, "enter").wait(10);
    for _ in 0..50 {
        friends.keys(0, "space y").play_on(&[0, 1], 1);
    }
    friends.get_up(&[0, 1]).expect(0, "Matches won: ann");
    let host = friends.arcades.remove(0).restart();
    assert_eq!(
        host.app.context.library.progress.lifetime.friends().count(),
        0
    );
}

#[test]
fn nobody_moves_for_another() {
    let mut friends = table(2);
    assert_eq!(friends.keys(1, "enter").wait(30).steps(0), 1);
    assert_eq!(friends.keys(0, "enter enter enter").wait(30).steps(0), 2);
}

#[test]
fn an_idle_guest_holds_the_table_for_thirty_seconds_once_and_then_for_six() {
    let mut friends = table(2);
    friends
        .keys(0, "enter")
        .wait(29 * 60)
        .expect(0, "Waiting for bob · 1 s");
    assert_eq!(friends.steps(0), 2);
    assert_eq!(friends.wait(61).steps(0), 3);
    friends
        .wait(300)
        .keys(0, "n")
        .wait(10)
        .expect(0, "Waiting for bob · 6 s");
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
    friends
        .keys(0, "p [End the run]")
        .wait(600)
        .saved_the_same_run(0, 2);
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
                let killed = friends.arcades.remove(leaver).kill();
                friends.arcades.insert(leaver, killed);
                friends.internet.ask(leaver, link::Request::Close);
            } else {
                friends
                    .keys(leaver, "p [End the run]")
                    .wait(200)
                    .expect(leaver, "left before the end");
            }
            friends.wait(800).get_up(&[stayer]);
            friends
                .expect(stayer, &format!("1  {}", NAMES[stayer]))
                .expect(stayer, &format!("-  {}", NAMES[leaver]));
            if leaver == 0 {
                assert_eq!(friends.saved(stayer).header.score, 1000);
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
        let mut friends = Friends::in_room(2, "left left 2");
        friends.arcades[1].app.context.config.player.name =
            crate::config::Name::typed(name).unwrap();
        friends.keys(1, "x").wait(10).keys(0, "enter").wait(30);
        assert_eq!(
            friends.arcades[1].recording().unwrap().log,
            "1 seat ann,2P\n"
        );
    }
}
