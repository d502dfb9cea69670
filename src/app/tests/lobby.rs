//! The five cabinets, and the lesson before a first Invasion.

use super::*;

#[test]
fn the_specified_games_come_first_and_the_footer_has_seven_keys() {
    let text = Arcade::new().text();
    let marquees = text.lines().find(|line| line.contains("Duel")).unwrap();
    let places = ["Tile shooter", "Mukjjippa", "Blackjack", "Invasion", "Duel"]
        .map(|name| marquees.find(name).unwrap());
    assert!(places.is_sorted());
    assert_eq!(text.lines().last().unwrap().trim().split("  ").count(), 7);
}

#[test]
fn a_games_modes_are_under_that_game_alone_and_m_goes_to_them() {
    let mut arcade = Arcade::new();
    arcade.keys("m").expect("▸ Corridor").refute("Co-op");
    arcade
        .keys("@invasion m")
        .expect("▸ Co-op")
        .refute("Corridor");
    arcade.keys("enter 3 +1 p [End the run]").expect("Co-op 3");
}

#[test]
fn the_lobby_is_at_the_game_last_played_now_and_at_the_next_start() {
    let mut arcade = Arcade::new();
    arcade
        .keys("i tab up +20 p [End the run] r")
        .expect("▸ 1  Raid");
    arcade.restart().expect("▸ 1  Raid");
}

#[test]
fn the_scoreboard_lists_what_was_played_and_the_selected_game() {
    let mut arcade = Arcade::new();
    arcade.keys("3 +20 p [End the run] r @blackjack j");
    arcade
        .expect("▸ Classic")
        .expect("Hard")
        .refute("Easy")
        .refute("Mukjjippa");
}

#[test]
fn the_lesson_comes_once_leads_into_the_run_and_counts_for_nothing() {
    let mut arcade = Arcade::new();
    arcade
        .keys("@invasion 2 d +30")
        .expect("Reach the ★")
        .keys("tab +1")
        .expect("Wave 1");
    assert_eq!(
        arcade.recording().unwrap().header.board,
        crate::engine::Board::Level(Level::Two)
    );
    let mut arcade = arcade.restart();
    assert_eq!(arcade.app.context.library.scores.runs(), 0);
    arcade
        .keys("i +1")
        .expect("Wave 1")
        .keys("p [Save and go] [Invasion · Lesson] +1");
    arcade.expect("1/6").keys("tab").expect("Raid");
}

#[test]
fn without_releases_the_lesson_offers_the_other_way_of_moving_and_keeps_the_choice() {
    let mut arcade = Arcade::new();
    arcade.keys("i +1 m").expect("Space stops you");
    arcade
        .restart()
        .keys("[Invasion · Lesson] +1")
        .expect("Space stops you");

    let abilities = Abilities {
        releases: true,
        ..MODERN
    };
    let mut arcade = Arcade::with(abilities, testing::config(), TempDir::new().unwrap());
    arcade
        .keys("i +1 m")
        .expect("Hold wasd")
        .refute("another way");
}

#[test]
fn a_lesson_or_an_untouched_invasion_is_not_offered_again() {
    let mut arcade = Arcade::new();
    arcade
        .keys("i d +300 p [Save and go to the lobby]")
        .refute("Continue");
    arcade
        .keys("i +10 tab +300 p [Save and go to the lobby]")
        .refute("Continue");
    arcade
        .keys("i +120 d +300 p [Save and go to the lobby]")
        .expect("Continue")
        .expect("한국어");
}

#[test]
fn the_question_before_quitting_promises_only_a_run_that_is_kept() {
    let mut arcade = Arcade::new();
    arcade.keys("i d +60 q").expect("This run is not kept");
    let mut arcade = Arcade::new();
    arcade.keys("1 +60 q").expect("The run is kept");
}
