//! What keys do, from screen to screen.

use super::*;

fn key(character: char, phase: Phase) -> Event {
    Event::Stroke(Stroke {
        phase,
        ..Stroke::typed(character)
    })
}

#[test]
fn in_the_lobby_1_2_and_3_start_that_level_at_once_and_enter_the_default() {
    for (keys, game, level) in [
        ("1", "shooter", 1),
        ("2", "shooter", 2),
        ("3", "shooter", 3),
        ("right enter", "mukjjippa", 2),
        ("d down 3", "blackjack", 3),
        ("a enter", "blackjack", 1),
        ("m 2", "duel", 2),
    ] {
        let header = Arcade::new().keys(keys).recording().unwrap().header;
        assert_eq!(
            (header.game.as_str(), header.board),
            (game, crate::engine::Board::Level(level.try_into().unwrap()))
        );
    }
}

#[test]
fn p_or_esc_pauses_and_resumes_and_nothing_moves_meanwhile() {
    for key in ["p", "esc", "P", "ㅔ"] {
        let mut arcade = Arcade::new();
        arcade
            .keys("1 +10")
            .keys(key)
            .expect("Paused")
            .keys("+50")
            .keys(key)
            .refute("Paused")
            .keys("+10");
        assert_eq!(arcade.recording().unwrap().header.score, 20);
    }
}

#[test]
fn a_press_repeat_and_release_of_p_pauses_once() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1")
        .send(key('p', Phase::Press))
        .send(key('p', Phase::Repeat))
        .send(key('p', Phase::Release))
        .expect("Paused");
}

#[test]
fn q_quits_but_asks_first_in_a_shooter_run_or_a_mukjjippa_round_and_is_text_in_a_field() {
    for (keys, presses) in [
        ("", 1),
        ("j", 1),
        ("1 p", 1),
        ("a 1 x enter +200", 1),
        ("1", 2),
        ("d 2 3 enter", 2),
    ] {
        let mut arcade = Arcade::new();
        arcade.keys(keys);
        assert_eq!(
            (1..=2).find(|_| arcade.keys("q").app.has_quit()),
            Some(presses),
            "{keys}"
        );
    }
    let mut arcade = Arcade::new();
    assert!(!arcade.keys("1 q").expect("Quit?").app.is_moving());
    assert!(arcade.keys("w").app.is_moving());
    assert!(!Arcade::new().keys("a 1 q?p").expect("q?p").app.has_quit());
}

#[test]
fn k_toggles_invincible_mode_and_the_hud_shows_it() {
    Arcade::new()
        .keys("1 k +1")
        .expect("INVINCIBLE")
        .keys("k +1")
        .refute("INVINCIBLE")
        .keys("p [End the run]")
        .expect("assisted (invincible)");
}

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
    assert_eq!(arcade.restart().app.context.library.scores.runs().len(), 1);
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
    assert_eq!(
        arcade
            .app
            .context
            .library
            .scores
            .runs()
            .iter()
            .map(|run| run.score)
            .collect::<Vec<_>>(),
        [30, 5]
    );
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 d +2")
        .send(Event::Interrupted)
        .expect("Paused")
        .keys("p +9");
    assert_eq!(arcade.recording().unwrap().log, "2 d\n9 -\n");
}

#[test]
fn the_footer_names_the_scheme_and_only_a_letters_release_changes_it() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1")
        .send(Event::Stroke(Stroke {
            phase: Phase::Release,
            ..Stroke::press(Key::Up)
        }))
        .expect("set heading");
    arcade.send(key('d', Phase::Release)).expect("hold to move");
    let mut forced = Arcade::with(
        MODERN,
        testing::config_with("interface.movement = 'heading'"),
        TempDir::new().unwrap(),
    );
    forced
        .keys("1")
        .send(key('d', Phase::Release))
        .expect("set heading");
}

#[test]
fn hangul_keys_play_with_a_hint_that_goes_when_the_input_method_does() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 ㅇ +1")
        .expect("한/영")
        .keys("a +1")
        .refute("한/영");
    assert_eq!(arcade.recording().unwrap().log, "1 d\n1 a\n");
}

#[test]
fn the_name_field_edits_hangul_by_syllable_with_the_cursor_where_the_input_method_draws() {
    let mut arcade = Arcade::new();
    let start = arcade.keys("a 1").frame().1.unwrap();
    arcade
        .keys("가나다 backspace 라")
        .expect("가나라")
        .refute("한/영")
        .keys("\u{1112}\u{1161}\u{11ab}")
        .expect("가나라한");
    assert_eq!(
        (
            arcade.frame().1.unwrap().x - start.x,
            arcade.app.wants_releases()
        ),
        (8, false)
    );
    assert_eq!(
        arcade.keys("backspace left").frame().1.unwrap().x - start.x,
        4
    );
    arcade
        .send(Event::Paste("x".repeat(5000)))
        .expect("4 KiB")
        .send(Event::Paste("\x1b[2J".into()))
        .expect("control character")
        .keys("enter")
        .expect("가나라");
}

#[test]
fn mukjjippa_takes_digits_letters_arrows_and_syllables_and_shows_the_error_for_the_rest() {
    let mut arcade = Arcade::new();
    arcade
        .keys("l d 2 x enter")
        .expect("잘못된 입력입니다")
        .keys("99 enter");
    for wrong in ["z", "ㅇ", "4"] {
        arcade.keys(wrong).expect("잘못된 입력입니다. (묵, 찌, 빠)");
    }
    // The space after each skips the reveal.
    arcade.keys(
        "1 space a space left space 묵 space 2 space s space down space 찌 space 3 space d \
            space right space 빠",
    );
    let log = arcade.recording().unwrap().log;
    let thrown: String = log
        .lines()
        .skip(1)
        .map(|line| line[2..3].repeat(line[..1].parse().unwrap()))
        .collect();
    assert_eq!(thrown, "rrrrsssspppp");
}

#[test]
fn a_window_that_is_too_small_says_what_it_needs_pauses_and_loses_nothing() {
    for keys in ["", "1 +30", "d 2 3 enter 1", "a 2 ann", "j", "o"] {
        let mut arcade = Arcade::new();
        let before = arcade.keys(keys).recording();
        arcade
            .resize(0, 0)
            .resize(1, 1)
            .resize(20, 5)
            .expect("too small")
            .expect("80x23")
            .keys("1 enter +30")
            .resize(80, 24)
            .refute("too small");
        assert_eq!(
            (arcade.shows("Paused"), arcade.recording()),
            (
                before.as_ref().is_some_and(|run| run.header.steps > 0),
                before
            )
        );
    }
}

#[test]
fn a_run_that_was_quit_is_offered_paused_exactly_where_it_was() {
    for keys in [
        "3 d +100 up +200",
        "m 3 d +200",
        "d 3 5 enter 1 +99 2 +99",
        "a 2 ann enter enter +200",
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
        .expect("(+1)")
        .keys("c [Tile shooter · 1 Easy] p +5 p [End the run]")
        .expect("Score 15")
        .keys("r")
        .expect("score 20");
    let library = arcade.restart().app.context.library;
    assert_eq!(
        (library.scores.runs().len(), library.unfinished.len()),
        (1, 1)
    );
}

#[test]
fn a_move_is_not_revealed_until_it_has_been_saved_and_keys_typed_meanwhile_count() {
    let mut arcade = Arcade::new();
    let before = arcade.keys("d 2 5 enter").text();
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
    arcade.keys("1 +250");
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
        .keys("d 2 1 enter")
        .expect("Cannot save")
        .until("1 +200", "Final winner")
        .expect("Cannot save")
        .keys("r j")
        .expect("rank 1");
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
fn the_demo_rests_after_half_a_minute_when_focus_is_lost_and_under_reduced_motion() {
    let mut arcade = Arcade::new();
    let first = arcade.frame();
    assert!(arcade.keys("+1799").app.is_moving() && arcade.frame() != first);
    assert!(!arcade.keys("+1").app.is_moving() && arcade.keys("x").app.is_moving());
    assert!(!arcade.send(Event::Interrupted).app.is_moving());
    assert!(
        !Arcade::with(
            MODERN,
            testing::config_with("interface.reduced_motion = true"),
            TempDir::new().unwrap()
        )
        .app
        .is_moving()
    );
}

#[test]
fn two_people_share_the_keyboard_without_releases() {
    let mut arcade = Arcade::new();
    arcade.keys("m [Duel · Two players] +120 d j +1 t up +1 space +1 enter +1");
    assert_eq!(
        arcade.recording().unwrap().log,
        "120 - -\n1 d a\n1 d^ a^\n1 - a\n1 - -\n"
    );
}

#[test]
fn a_players_stages_appear_in_the_lobby_and_a_wrong_one_says_where() {
    let folder = TempDir::new().unwrap();
    let sample = include_str!("../../../tests/samples/v1/stage.toml");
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
fn t_starts_the_days_run_on_its_own_board() {
    Arcade::new()
        .keys("t +9 p [End the run]")
        .expect("Daily 2026-12-25")
        .refute("assisted");
}

#[test]
fn the_last_names_are_remembered_and_the_same_bet_takes_one_key() {
    let mut arcade = Arcade::new();
    arcade
        .keys("a 2 ann enter 70 enter")
        .until("+200 n +200", "your bet")
        .keys("enter");
    assert_eq!(arcade.recording().unwrap().log.matches("bet 70").count(), 2);
    arcade
        .restart()
        .keys("a 1")
        .expect("same players")
        .keys("enter +200")
        .expect("ann");
}

#[test]
fn the_coach_marks_the_sitting_as_assisted_and_is_silent_for_the_high_roller() {
    Arcade::new()
        .keys("a 2 ann enter c")
        .expect("Hi-Lo")
        .keys("c")
        .refute("Hi-Lo")
        .keys("l")
        .expect("assisted (coached)");
    Arcade::new()
        .keys("a 3 ann enter c")
        .expect("only after the sitting")
        .refute("Hi-Lo")
        .keys("l")
        .refute("assisted");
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
    arcade.keys("1 z +1").expect("zasd set heading").keys("?");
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
fn enter_held_through_a_sitting_does_not_skip_its_results() {
    let mut arcade = Arcade::with(
        MODERN,
        testing::config_with("blackjack.rounds = 1"),
        TempDir::new().unwrap(),
    );
    arcade.keys("a 2 ann enter");
    // It bets, then skips the dealing; after a stand it skips on to the results, and stays there.
    for (repeat, key) in (0..).zip(
        [Key::Enter; 4]
            .into_iter()
            .chain([Key::Char('n')])
            .chain([Key::Enter; 20]),
    ) {
        let now = testing::christmas() + time::Duration::milliseconds(30 * repeat);
        arcade.app.handle(Event::Stroke(Stroke::press(key)), now);
        arcade.settle();
    }
    arcade.expect("Results");
}

#[test]
fn ending_a_sitting_in_mid_hand_forfeits_the_stake_and_the_review_says_so() {
    let mut arcade = Arcade::new();
    arcade
        .keys("a 2 ann enter 500 enter +200")
        .expect("your move")
        .keys("p [End the run]");
    arcade
        .expect("Score 500")
        .expect("Result: -500")
        .expect("given up in mid-hand: -500")
        .expect("luck: 0");
}
