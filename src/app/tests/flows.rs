//! What keys do, from screen to screen.

mod duel;
mod long_runs;
mod mukjjippa;
mod results;
mod saving;

use super::*;
use crate::input::Phase;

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
        ("d d 3", "blackjack", 3),
        ("d d enter", "blackjack", 1),
        ("duel:2", "duel", 2),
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
            .keys("+1")
            .expect("Get ready: 3")
            .keys("+58")
            .expect("Get ready: 1")
            .keys("+11")
            .refute("Get ready");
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
        ("@blackjack 1 x enter +200", 1),
        ("1", 2),
        ("@mukjjippa 2 3 enter", 2),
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
    assert!(
        !Arcade::new()
            .keys("@blackjack 1 q?p")
            .expect("q?p")
            .app
            .has_quit()
    );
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
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 d +2")
        .send(Event::Interrupted)
        .expect("Paused")
        .keys("p +60 +9");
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
        .expect("tap or hold");
    arcade
        .send(key('d', Phase::Release))
        .expect("wasd move")
        .refute("Space stop");
    let mut forced = Arcade::with(
        MODERN,
        testing::config_with("interface.movement = 'heading'"),
        TempDir::new().unwrap(),
    );
    forced
        .keys("1")
        .send(key('d', Phase::Release))
        .expect("Space stop");
}

#[test]
fn hangul_keys_play_with_a_hint_that_goes_when_the_input_method_does() {
    let mut arcade = Arcade::new();
    arcade
        .keys("1 ㅇ +1")
        .expect("한/영")
        .keys("a +1")
        .refute("한/영");
    assert_eq!(arcade.recording().unwrap().log, "2 d\n");
}

#[test]
fn the_name_field_edits_hangul_by_syllable_with_the_cursor_where_the_input_method_draws() {
    let mut arcade = Arcade::new();
    let start = arcade.keys("@blackjack 1").frame().1.unwrap().position;
    arcade
        .keys("가나다 backspace 라")
        .expect("가나라")
        .refute("한/영")
        .keys("\u{1112}\u{1161}\u{11ab}")
        .expect("가나라한");
    assert_eq!(
        (
            arcade.frame().1.unwrap().position.x - start.x,
            arcade.app.wants_releases()
        ),
        (8, false)
    );
    assert_eq!(
        arcade.keys("backspace left").frame().1.unwrap().position.x - start.x,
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
    for keys in [
        "",
        "1 +30",
        "@mukjjippa 2 3 enter 1",
        "@blackjack 2 ann",
        "j",
        "o",
    ] {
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
    arcade.keys("[Duel · Two players · Every] +120 d j +1 t up +1 space +1 enter +1");
    assert_eq!(
        arcade.recording().unwrap().log,
        "120 - -\n1 d a\n1 d^ a^\n1 - a\n1 - -\n"
    );
}

#[test]
fn a_table_that_nobody_could_bet_at_says_why() {
    let config = testing::config_with("blackjack.chips = 40");
    Arcade::with(MODERN, config, TempDir::new().unwrap())
        .keys("@blackjack 3")
        .expect("smallest bet is 50")
        .keys("2 ann enter")
        .expect("your bet");
}

#[test]
fn the_daily_run_and_its_score_go_by_the_local_date() {
    let header = |zone| {
        let abilities = Abilities { zone, ..MODERN };
        let mut arcade = Arcade::with(abilities, testing::config(), TempDir::new().unwrap());
        let header = arcade
            .keys("t tab +30 enter +1 down +5")
            .recording()
            .unwrap()
            .header;
        let date = header.board.date().unwrap().to_string();
        assert_eq!(
            arcade.keys("p [End the run]").text().matches(&date).count(),
            3
        );
        (date, header.seed)
    };
    let kiritimati = header(|_| time::UtcOffset::from_hms(14, 0, 0).unwrap());
    let seoul = header(|_| time::UtcOffset::from_hms(9, 0, 0).unwrap());
    assert_eq!(
        (kiritimati.0.as_str(), seoul.0.as_str()),
        ("2026-12-26", "2026-12-25")
    );
    assert_eq!(seoul, header(MODERN.zone));
}

#[test]
fn the_wheel_moves_through_a_menu_but_makes_no_move() {
    let mut arcade = Arcade::new();
    let before = arcade.keys("@mukjjippa 2 5 enter").recording();
    assert_eq!(arcade.send(Event::Wheel(Key::Down)).recording(), before);
    arcade
        .keys("esc")
        .send(Event::Wheel(Key::Down))
        .expect("▸ Restart");
}

#[test]
fn a_foreign_letter_acts_as_the_key_that_it_sits_on_unless_it_is_bound() {
    let on_j = Stroke {
        position: Some(Key::Char('j')),
        ..Stroke::typed('ח')
    };
    Arcade::new().send(Event::Stroke(on_j)).expect("Scoreboard");
    let config = testing::config_with("keys.settings = 'ח'");
    Arcade::with(MODERN, config, TempDir::new().unwrap())
        .send(Event::Stroke(on_j))
        .expect("Theme");
}
