//! What is kept, and when.

use super::*;

#[test]
fn a_run_that_was_quit_is_offered_paused_exactly_where_it_was() {
    for keys in [
        "3 d +100 up +200",
        "duel:3 d +200",
        "@mukjjippa 3 5 enter 1 +99 2 +99",
        "@blackjack 2 ann enter enter +200",
    ] {
        let mut arcade = Arcade::new();
        let before = arcade.keys(keys).recording();
        let mut arcade = arcade.restart();
        arcade.expect("Continue").keys("c").expect("Paused");
        assert_eq!(arcade.recording(), before);
    }
}

#[test]
fn starting_something_else_keeps_the_earlier_run_and_each_is_scored_once() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 +10 p [Save and go to the lobby] 2 +20 p [Save and go to the lobby]")
        .expect("(and 1 more)")
        .keys("c [Tile shooter · Easy] p +60 +5 p [End the run]")
        .expect("Score 15")
        .keys("r")
        .expect("Continue: Tile shooter · Normal");
    let library = arcade.restart().app.context.library;
    assert_eq!((library.scores.runs(), library.unfinished.len()), (1, 1));
}

#[test]
fn a_move_is_not_revealed_until_it_has_been_saved_and_keys_typed_meanwhile_count() {
    let mut arcade = Arcade::new();
    let before = arcade.keys("@mukjjippa 2 5 enter").text();
    arcade.backlog = Some(Vec::new());
    assert_eq!(arcade.keys("1 +100 space").text(), before);
    for request in arcade.backlog.take().unwrap() {
        arcade.serve(request);
    }
    arcade.expect("Rock vs");
}

#[test]
fn a_shooter_run_is_saved_every_two_seconds_and_a_stalled_disk_stalls_nothing() {
    let mut arcade = Arcade::new();
    arcade.keys("1 k +250");
    let path = crate::store::files::list(&arcade.folder.path().join("data/unfinished"), &["rec"])
        .remove(0);
    assert_eq!(
        crate::store::read_recording(&path).unwrap().header.steps,
        240
    );
    arcade.backlog = Some(Vec::new());
    assert_eq!(
        (
            arcade.keys("+500").recording().unwrap().header.steps,
            arcade.backlog.unwrap().len()
        ),
        (750, 1)
    );
}

#[test]
fn where_nothing_can_be_saved_the_games_still_play_and_say_so() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("data"),
        "a file where the folder should be",
    )
    .unwrap();
    let mut arcade = Arcade::with(MODERN, testing::config(), folder);
    arcade
        .keys("@mukjjippa 2 1 enter")
        .expect("Cannot save")
        .until("1 +200", "Final winner")
        .expect("Cannot save")
        .keys("r j")
        .expect("rank 1");
}

#[test]
fn a_players_stages_appear_in_the_lobby_and_a_wrong_one_says_where() {
    let folder = TempDir::new().unwrap();
    let sample = include_str!("../../../../tests/samples/v1/stage.toml");
    for (name, text) in [("a.toml", sample), ("b.toml", &sample.replace('P', "?"))] {
        crate::store::files::write(&folder.path().join("data/stages").join(name), text).unwrap();
    }
    let mut arcade = Arcade::with(MODERN, testing::config(), folder);
    arcade
        .keys("m")
        .select("(a stage with a mistake)")
        .expect("unknown")
        .select("Courtyard")
        .expect("14 by 7")
        .keys("enter +9 p [End the run]")
        .expect("Courtyard")
        .keys("r j")
        .expect("Tile shooter · Courtyard");
}

#[test]
fn the_last_names_are_remembered_and_the_same_bet_takes_one_key() {
    let mut arcade = Arcade::new();
    arcade
        .keys("@blackjack 2 ann enter 70 enter")
        .until("+200 n +200", "your bet")
        .keys("enter");
    assert_eq!(arcade.recording().unwrap().log.matches("bet 70").count(), 2);
    arcade
        .restart()
        .keys("@blackjack 1")
        .expect("those who are shown")
        .keys("enter +200")
        .expect("ann");
}

#[test]
fn settings_take_effect_at_once_from_the_lobby_or_the_pause_menu_and_are_saved() {
    let mut arcade = Arcade::new();
    let before = arcade.frame().0[(0, 0)].bg;
    arcade
        .keys("1 +5 p [Settings]")
        .select("Language")
        .keys("left")
        .expect("설정")
        .select("Theme")
        .keys("right [Reduced motion]");
    assert_ne!(arcade.frame().0[(0, 0)].bg, before);
    assert!(
        arcade
            .restart()
            .expect("이어하기")
            .app
            .interface()
            .reduced_motion
    );
}

#[test]
fn rebinding_names_conflicts_shows_in_footers_and_help_and_can_be_reset() {
    let mut arcade = Arcade::new();
    arcade
        .keys("o [Keys] [Shooter: move up] q")
        .expect("q is already the key for \"quit\"")
        .keys("enter z esc esc");
    let mut arcade = arcade.restart();
    arcade.keys("1 z +1").expect("zasd tap or hold").keys("?");
    assert_eq!(
        (
            arcade.text().matches("zasd").count(),
            arcade.recording().unwrap().log.as_str()
        ),
        (1, "1 w\n")
    );
    arcade
        .keys("esc p [Settings] [Keys] [Reset all keys] esc esc esc")
        .expect("wasd");
    assert_eq!(
        arcade.restart().app.context.config.keys,
        testing::config().keys
    );
}

#[test]
fn a_rank_below_the_podium_and_the_boards_of_other_days_are_read_when_they_are_wanted() {
    let folder = TempDir::new().unwrap();
    let run = |number: u32, board: &str| {
        format!(
            "{{ board = {board}, game = 'invasion', revision = 2, id = '2020-01-01-{number:03}', score = {number} }}"
        )
    };
    let mut runs = vec![
        run(0, "{ daily = '2020-01-01' }"),
        run(1777, "{ daily = '2026-12-25' }"),
    ];
    runs.extend((1..100).map(|number| run(number, "{ level = 1 }")));
    let scores = format!("version = 1\nruns = [{}]", runs.join(","));
    crate::store::files::write(&folder.path().join("data/scores.toml"), scores).unwrap();
    let mut arcade = Arcade::with(MODERN, testing::config(), folder).restart();
    arcade
        .keys("i tab down +50 p [End the run]")
        .expect("rank 100 of 100");
    let mut arcade = arcade.restart();
    arcade
        .keys("j")
        .expect("Last run: 0, rank 100")
        .expect("Daily 2020-01-01");
    arcade.restart().keys("t tab").expect("1,777");
}
