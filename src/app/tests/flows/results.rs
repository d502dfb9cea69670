//! After a run: ranks, playing again, and replays.

use super::*;

#[test]
fn game_over_saves_the_score_r_goes_to_the_lobby_and_j_shows_the_rank() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 j r +5")
        .refute("Scoreboard")
        .until("+60", "Game over")
        .keys("w a s d up down left right space k j 1")
        .expect("rank 1 of 3");
    arcade
        .keys("r")
        .expect("Mukjjippa")
        .keys("j")
        .expect("rank 1");
    assert_eq!(arcade.restart().app.context.library.scores.runs(), 1);
}

#[test]
fn a_digit_picks_the_board_that_stands_for_the_level() {
    let mut arcade = Arcade::new();
    arcade
        .keys("@mukjjippa 1 1 enter")
        .until("1 +60", "play again")
        .keys("+60 r j 2")
        .expect("Mukjjippa · Ranked 2")
        .keys("1")
        .expect("Mukjjippa · Ranked 1");
}

#[test]
fn a_rank_below_fifth_is_still_shown() {
    let mut arcade = Arcade::new();
    for ticks in [90, 80, 70, 60, 50, 40] {
        arcade.keys(&format!("r 1 +{ticks} p [End the run]"));
    }
    arcade
        .expect("Score 40 · rank 7 of 8")
        .keys("r j")
        .expect("Last run: 40, rank 7");
}

#[test]
fn restart_scores_the_run_and_enter_on_the_results_plays_again() {
    let mut arcade = Arcade::new();
    let first = arcade.keys("2 +30").recording().unwrap().header;
    let second = arcade.keys("p [Restart] +5").recording().unwrap().header;
    let third = arcade
        .keys("p [End the run] enter")
        .recording()
        .unwrap()
        .header;
    assert!(
        first.seed != second.seed
            && second.id != third.id
            && third.board == first.board
            && third.steps == 0
    );
    let board = crate::game::Scoreboard::of_run(&CATALOG, &first).unwrap();
    let podium = arcade.app.context.library.scores.podium(&board, false);
    let scores: Vec<i64> = podium.iter().map(|place| place.score).collect();
    assert_eq!(scores, [1, 5, 30, 999]);
}

#[test]
fn a_replay_pauses_changes_speed_and_seeks_both_ways() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 k +1200 p [End the run] v +60")
        .expect("0:01 / 0:20");
    arcade
        .keys("space +60")
        .expect("Paused")
        .expect("0:01 /")
        .keys("right right")
        .expect("660")
        .keys("left")
        .expect("360");
    arcade
        .keys("up up up up space +10")
        .expect("8×")
        .expect("440")
        .keys("down down down down down down +40")
        .expect("1/4×")
        .expect("450");
    assert!(!arcade.keys("end").expect("1,200").app.is_moving());
    arcade
        .keys("esc")
        .expect("Game over")
        .keys("r j enter")
        .expect("0:00 / 0:20")
        .keys("esc left enter")
        .expect("house score");
}

#[test]
fn t_starts_the_days_run_on_its_own_board() {
    Arcade::new()
        .keys("t tab +9 p [End the run]")
        .expect("Daily 2026-12-25")
        .refute("assisted");
}

#[test]
fn the_coach_marks_the_sitting_as_assisted_and_is_silent_for_the_high_roller() {
    Arcade::new()
        .keys("@blackjack 2 ann enter c")
        .expect("running count")
        .keys("c")
        .refute("running count")
        .keys("enter +300 p [End the run]")
        .expect("assisted (coached)");
    Arcade::new()
        .keys("@blackjack 3 ann enter c")
        .expect("only after the sitting")
        .refute("running count")
        .keys("l")
        .refute("assisted");
}

#[test]
fn enter_held_through_a_sitting_does_not_skip_its_results() {
    let mut arcade = Arcade::with(
        MODERN,
        testing::config_with("blackjack.rounds = 1"),
        TempDir::new().unwrap(),
    );
    arcade.keys("@blackjack 2 ann enter");
    let start = arcade.keys("enter space n").app.context.now;
    // It skips on to the results, and stays there.
    for repeat in 1..60 {
        let now = start + time::Duration::milliseconds(30 * repeat);
        arcade
            .app
            .handle(Event::Stroke(Stroke::press(Key::Enter)), now);
        arcade.settle();
    }
    arcade.expect("Results");
}

#[test]
fn ending_a_sitting_in_mid_hand_forfeits_the_stake_and_the_review_says_so() {
    let mut arcade = Arcade::new();
    arcade
        .keys("@blackjack 2 ann enter 500 enter +200")
        .expect("your move")
        .keys("p [End the run]");
    arcade
        .expect("Score 500")
        .expect("Result: -500")
        .expect("given up in mid-hand: -500")
        .expect("luck: 0");
}

#[test]
fn help_comes_with_a_warning_and_leaves_a_sign() {
    for (start, ask, later) in [
        ("1 +5", "k +1", "k +400 d"),
        ("@blackjack 2 ann enter", "b", "b"),
    ] {
        let mut arcade = Arcade::new();
        arcade
            .keys(start)
            .refute("assisted")
            .keys(ask)
            .expect("ranked apart");
        arcade
            .keys(later)
            .refute("ranked apart")
            .expect("* assisted");
    }
}

#[test]
fn a_run_in_which_nothing_was_done_is_never_a_new_best() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 +30 p [End the run] enter")
        .until("+60", "Game over");
    arcade.expect("rank 1 of 4").refute("new best");
}

#[test]
fn a_run_that_is_left_before_it_has_a_result_is_kept_but_not_ranked() {
    for keys in [
        "@blackjack 2 ann enter l",
        "@blackjack 1 ann enter p [End the run]",
        "@mukjjippa 1 999 enter p [End the run]",
        "@mukjjippa 1 999 enter 1111111111111111111111 p [End the run]",
        "duel:1 +200 p [End the run]",
    ] {
        let mut arcade = Arcade::new();
        arcade
            .keys(keys)
            .expect("Abandoned")
            .expect("Not ranked")
            .refute("1st")
            .refute("winner");
        arcade
            .keys("v")
            .expect("Replay")
            .keys("esc esc j")
            .expect("Nobody has played");
        let arcade = arcade.restart();
        let kept = std::fs::read_dir(arcade.folder.path().join("data/recordings"));
        assert_eq!(kept.unwrap().count(), 1, "{keys}");
    }
}

#[test]
fn a_lost_duel_says_who_won_and_has_no_podium() {
    let mut arcade = Arcade::new();
    arcade
        .keys("duel:3")
        .until("+60", "Defeat")
        .refute("1st")
        .refute("Game over");
    arcade.keys("esc j").refute("Last run");
}

#[test]
fn the_second_players_enter_tapped_through_the_end_of_a_duel_does_not_skip_its_results() {
    let config = testing::config_with("duel.rounds_to_win = 1");
    let mut arcade = Arcade::with(MODERN, config, TempDir::new().unwrap());
    arcade.backlog = Some(Vec::new());
    arcade
        .keys("[Duel · Two players · Every]")
        .until("+60", "A draw");
    let ended = arcade.app.context.now;
    for tap in 1..20 {
        let now = ended + time::Duration::milliseconds(400 * tap);
        arcade
            .app
            .handle(Event::Stroke(Stroke::press(Key::Enter)), now);
        arcade.settle().expect("A draw");
    }
    arcade.seconds += 10;
    assert!(arcade.keys("enter").recording().is_some());
}
