//! Racing a recording.

use super::*;
use crate::app::race::Rival;
use crate::engine::Board;
use crate::engine::recording::Assist;
use crate::game::Scoreboard;
use crate::play::{Course, Gauge};
use crate::testing::english;

fn course_of(recording: &Recording) -> Course {
    let game = CATALOG.cabinet(&recording.header.game).unwrap().game;
    game.open(recording, &Gauge::default())
        .unwrap()
        .course()
        .clone()
}

fn rival(recording: &Recording) -> Rival {
    let scoreboard = Scoreboard::of_run(&CATALOG, &recording.header).unwrap();
    Rival {
        launch: Launch::race(scoreboard, &recording.header, testing::christmas().date()),
        course: course_of(recording),
    }
}

#[test]
fn a_race_begins_as_its_recording_did_in_any_release_and_is_ranked_apart() {
    for name in [
        "shooter-level-3",
        "shooter-own-stage",
        "invasion-level-1",
        "invasion-coop",
        "invasion-rules-2-brush",
    ] {
        let (mut arcade, original) = (Arcade::new(), testing::sample(name));
        let start = |header: &crate::engine::recording::Header| {
            (
                header.seed,
                header.setup.clone(),
                header.ruleset,
                header.board.clone(),
            )
        };
        arcade
            .watch(original.clone())
            .keys("g")
            .until("+1", "Rival");
        for _ in 0..2 {
            let race = arcade.keys("+30 d +60").recording().unwrap().header;
            assert_eq!(start(&race), start(&original.header), "{name}");
            assert!(race.assists.contains(&Assist::Seed));
            arcade
                .keys("p [End the run]")
                .expect("Race lost")
                .expect("assisted");
            arcade.keys("+60 enter").expect("Rival");
        }
        arcade
            .keys("p [End the run] r @shooter 1 +5")
            .refute("Rival");
    }
}

#[test]
fn ones_own_best_is_raced_from_the_scoreboard_and_the_verdict_gives_the_margin() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 +150 p [End the run] r j enter +1 g +100")
        .expect("Rival 100  +0");
    arcade.keys("+80").expect("Rival 150  +30");
    arcade
        .keys("p [End the run]")
        .expect("Race won by 30: your rival scored 150")
        .expect("rival");
    arcade
        .keys("+60 enter +150 p [End the run]")
        .expect("Race tied at 150");
}

#[test]
fn the_same_play_keeps_pace_to_the_point_and_splits_after_every_wave() {
    let original = testing::sample("invasion-rules-2-lance");
    let rival = rival(&original);
    assert_eq!(rival.course.splits.len(), 15);
    for steps in [1, 777, 9000, 30_000] {
        let own = course_of(&original.second_try(steps, original.header.id.clone()));
        assert!(english(&rival.pace(&own)).ends_with("+0"), "{steps}");
    }
    let last = rival.split(&rival.course).unwrap();
    assert_eq!(english(&last.words), "Split 15: +0 points on your rival's");
}

#[test]
fn a_split_compares_the_points_and_the_time_at_the_end_of_the_same_wave() {
    let [lance, fan] = ["invasion-rules-2-lance", "invasion-rules-2-fan"]
        .map(|name| rival(&testing::sample(name)));
    let [slow, quick] = [&lance, &fan].map(|run| run.course.splits[14]);
    let (seconds, lead) = ((slow.ticks - quick.ticks) / 60, quick.score - slow.score);
    let split = lance.split(&fan.course).unwrap();
    let points = crate::text::grouped(lead.abs());
    assert!(english(&split.words).ends_with(&format!(
        "{points} points on your rival's, {seconds} s faster"
    )));
    assert_eq!(split.order, lead.cmp(&0));

    let early = rival(&testing::sample("invasion-unfinished"));
    assert!(english(&early.split(&fan.course).unwrap().words).contains("further than"));
}

#[test]
fn another_days_run_is_raced_on_no_board_and_keeps_no_streak() {
    let (mut arcade, mut original) = (Arcade::new(), testing::sample("invasion-daily-1"));
    original.header.board = Board::Daily("2026-12-01".into());
    arcade.watch(original).keys("g").until("+1", "Rival");
    assert_eq!(
        arcade.keys("d +60").recording().unwrap().header.board,
        Board::Unranked
    );
    arcade.keys("p [End the run]").expect("Race lost");
    assert_eq!(
        arcade.restart().app.context.library.progress.streaks,
        Default::default()
    );
}

#[test]
fn a_game_without_a_stopwatch_offers_no_race() {
    let mut arcade = Arcade::new();
    arcade
        .watch(testing::sample("mukjjippa"))
        .refute("race")
        .keys("g +5")
        .expect("Only the tile shooter");
}

#[test]
fn invincibility_hides_no_split_and_the_verdict_names_it() {
    let mut arcade = Arcade::new();
    arcade
        .watch(testing::sample("shooter-level-1"))
        .keys("g")
        .until("+1", "Rival");
    arcade.keys("k +1810").expect("Split 1:");
    arcade
        .keys("p [End the run]")
        .expect("(invincib")
        .expect("race again");
}

#[test]
fn the_help_explains_a_race_and_is_whole_in_the_smallest_window() {
    for name in ["shooter-level-1", "invasion-level-1", "invasion-coop"] {
        let mut arcade = Arcade::new();
        arcade
            .resize(80, 23)
            .watch(testing::sample(name))
            .keys("g")
            .until("+1", "Rival");
        arcade.keys("+5 ?").expect("This is a race");
        for language in [Language::English, Language::Korean] {
            arcade.app.context.interface.language = language;
            assert_eq!(testing::cut_text(|| drop(arcade.text())), [""; 0], "{name}");
        }
    }
}
