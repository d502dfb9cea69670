//! Taking a recording over.

use super::*;
use crate::store::{Progress, files};

impl Arcade {
    /// The scores, the progress and the recordings, as a new start finds them.
    fn stored(&mut self) -> (u32, Progress, Vec<Vec<u8>>) {
        let mut library = self.store.library();
        library.progress.learnt.clear();
        let folders =
            ["recordings", "unfinished"].map(|name| self.folder.path().join("data").join(name));
        let paths = folders
            .iter()
            .flat_map(|folder| files::list(folder, &["rec"]));
        let recordings = paths.map(|path| std::fs::read(path).unwrap()).collect();
        (library.scores.runs(), library.progress, recordings)
    }
}

#[test]
fn any_sample_can_be_taken_over_and_played_to_an_end_that_leaves_nothing_behind() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1");
    let mut arcade = Arcade::new();
    let before = arcade.stored();
    for path in files::list(&folder, &["rec"]) {
        let original = crate::store::read_recording(&path).unwrap();
        let steps = (original.header.steps / 2).min(3000);
        let start = arcade.app.context.take_over(&original, steps);
        arcade.app.follow(start);
        arcade.settle().keys("+1").expect("Second try");
        let taken = arcade.recording().unwrap();
        assert_eq!(taken.header.taken_over_at, Some(steps));
        assert_ne!(taken.header.id, original.header.id);
        assert!(
            original
                .log
                .starts_with(taken.log.trim_end().rsplit_once('\n').unwrap_or_default().0)
        );
        arcade.keys("+130 d up +60 n +100");
        arcade.app.follow(Some(Transition::Finish));
        arcade.settle();
        assert_eq!(arcade.app.context.library.scores.runs(), 0, "{path:?}");
        assert_eq!(arcade.app.context.since_lobby.tally, [0, 0], "{path:?}");
    }
    assert!(arcade.stored() == before);
}

#[test]
fn the_key_hands_over_after_a_count_and_the_computer_plays_live() {
    let mut arcade = Arcade::new();
    arcade
        .watch(testing::sample("duel-rules-2-level-2"))
        .keys("space home right t");
    arcade.keys("+119").refute("Paused");
    assert_eq!(arcade.steps(), 300);
    arcade
        .until("+60", "same moment")
        .expect("Defeat")
        .expect("earns nothing");
    assert_eq!(arcade.keys("+60 enter").steps(), 300);
}

#[test]
fn nothing_is_left_to_take_over_at_the_end() {
    let mut arcade = Arcade::new();
    arcade
        .watch(testing::sample("duel"))
        .keys("end +9 t")
        .expect("Seek back");
    assert!(arcade.recording().is_none());
}

#[test]
fn the_results_offer_ten_seconds_before_the_last_death_and_the_run_stays_as_it_was() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 +30 p [End the run]")
        .refute("second try")
        .keys("t");
    assert!(arcade.recording().is_none());

    arcade
        .keys("r 1 d")
        .until("+60", "Game over")
        .expect("t second try");
    let before = arcade.stored();
    let original = Recording::parse(str::from_utf8(&before.2[1]).unwrap()).unwrap();
    assert_eq!(
        arcade.keys("+60 t").steps(),
        original.header.steps - 1 - 600
    );
    arcade.until("+60", "earns nothing");
    assert!(arcade.stored() == before);
}

#[test]
fn a_second_try_that_is_continued_later_still_earns_nothing() {
    let mut arcade = Arcade::new();
    let before = arcade.stored();
    arcade
        .watch(testing::sample("invasion-daily-1"))
        .keys("space 1 +9 t +1");
    let mut arcade = arcade.restart();
    arcade.expect("Second try").keys("c +200");
    let mut arcade = arcade.restart();
    arcade
        .keys("c +1")
        .expect("Paused")
        .keys("[End the run]")
        .expect("earns nothing");
    assert!(arcade.stored() == before);
}

#[test]
fn blackjacks_review_hands_over_just_before_a_decision_with_the_same_cards() {
    let mut arcade = Arcade::new();
    let seat = |text: String| {
        text.lines()
            .find(|line| line.starts_with("▸ann"))
            .unwrap()
            .to_owned()
    };
    let hand = seat(
        arcade
            .keys("@blackjack 2 ann enter")
            .until("enter +400", "your move")
            .text(),
    );
    arcade
        .keys("n +400 l")
        .refute("second try")
        .keys("down")
        .expect("t second try");
    let before = arcade.stored();
    arcade
        .keys("t +2")
        .expect("your move")
        .expect(&hand)
        .expect("Second try");
    arcade.keys("n +400 l").expect("earns nothing");
    assert!(arcade.stored() == before);
}
