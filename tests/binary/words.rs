//! Arguments as people type them, and output as they pipe it.

use super::*;

#[test]
fn a_game_a_level_and_a_language_can_be_named_in_korean_or_in_full_width() {
    let home = Home::new();
    for (typed, meant) in [
        (
            "play 블랙잭 --plain --level ２ --seed １",
            "play blackjack --plain --level 2 --seed 1",
        ),
        ("scores 슈터 --lang 한국어", "scores shooter --lang ko"),
        ("scores Mukjjippa", "scores mukjjippa"),
        ("odds Ａ，７ --dealer ９", "odds A,7 --dealer 9"),
        ("simulate 블랙잭 --help", "simulate blackjack --help"),
    ] {
        let [typed, meant] = [typed, meant].map(|arguments| home.run(arguments, "ann\n\n").out);
        assert!(!meant.is_empty() && typed == meant, "{typed}");
    }
}

#[test]
fn a_mistake_is_explained_in_the_players_language_wherever_the_flag_stands() {
    let home = Home::new();
    home.write("ko.toml", "interface.language = 'ko'");
    for (arguments, expected) in [
        (
            "play shooter --levle 2 --lang ko",
            "'--levle'. 혹시 --level인가요?",
        ),
        ("--lang=ko play blackjak", "혹시 blackjack인가요?"),
        ("socres --config ko.toml", "'socres' 명령은 없습니다"),
        ("--lang ko play", "꼭 필요한 인자가 빠졌습니다: <GAME>"),
        (
            "--lang ko play duel --seed x",
            "0부터 18446744073709551615까지의 정수",
        ),
        ("--lang ko play duel --level", "값이 필요합니다"),
        ("--lang ko play duel --plain=1", "값을 붙이지 않습니다"),
        ("--lang ko play duel --plain --plain", "한 번만"),
        (
            "play shooter --levle 2",
            "Did you mean --level?\nUsage: oraksil play",
        ),
    ] {
        let outcome = home.run(arguments, "");
        assert_eq!(outcome.status, 2, "{arguments}");
        assert!(
            outcome.err.contains(expected),
            "{arguments}: {}",
            outcome.err
        );
    }
}

#[test]
fn no_escape_or_invisible_character_in_an_argument_is_echoed() {
    let home = Home::new();
    for place in [
        "@",
        "play @",
        "play duel --@",
        "replay @",
        "odds @ --dealer 2",
        "help @",
    ] {
        let outcome = home.run(&place.replace('@', "\x1b]0;X\x07\u{200b}\u{9b}"), "");
        assert!(
            outcome.err.contains("?]0;X???"),
            "{place}: {:?}",
            outcome.err
        );
    }
}

#[test]
fn a_reader_that_leaves_early_gets_silence() {
    for arguments in [
        "scores",
        "man",
        "config --default",
        "play mukjjippa --plain",
        "--help",
    ] {
        let (home, (reader, writer)) = (Home::new(), std::io::pipe().unwrap());
        drop(reader);
        let outcome = finish(home.command(arguments).stdout(writer).spawn().unwrap());
        assert_eq!(
            (outcome.status, outcome.err.as_str()),
            (0, ""),
            "{arguments}"
        );
    }
}

#[cfg(unix)]
#[test]
fn dates_are_local() {
    let home = Home::new();
    std::fs::create_dir(home.path("data")).unwrap();
    home.write(
        "data/scores.toml",
        sample("scores.toml").replace("070301002", "233000000"),
    );
    for (zone, date) in [("KST-9", "2480  2026-12-26"), ("UTC0", "2480  2026-12-25")] {
        let scores = finish(home.command("scores").env("TZ", zone).spawn().unwrap());
        assert!(scores.out.contains(date), "{}", scores.out);
    }
}

#[test]
fn a_common_reason_for_a_failure_is_in_the_players_language() {
    let outcome = Home::new().run("--lang ko replay --check absent.rec", "");
    assert!(
        outcome.err.contains("그런 파일이나 폴더가 없습니다"),
        "{}",
        outcome.err
    );
}
