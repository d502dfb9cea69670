//! The command line.

use super::*;

pub fn figures(outcome: &Outcome) -> toml::Table {
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    outcome.out.parse().unwrap()
}

#[test]
fn help_follows_the_flag_wherever_it_stands_then_the_config_and_outlasts_a_wrong_one() {
    let home = Home::new();
    home.write("ko.toml", "interface.language = 'ko'");
    home.write("wrong.toml", "interface = 3");
    for (arguments, expected) in [
        ("--help", "Usage: oraksil"),
        ("--help --lang ko", "사용법: oraksil"),
        ("--lang=ko help odds", "딜러가 공개한 카드"),
        (
            "simulate shooter -h --config ko.toml",
            "[1, 2, 3] [기본값: 1]",
        ),
        ("--config ko.toml --lang en play -h", "Start a game"),
        ("--config wrong.toml --help", "Usage: oraksil"),
        ("--help --lang nope", "Usage: oraksil"),
        ("man --config ko.toml", "종료 코드"),
    ] {
        let outcome = home.run(arguments, "");
        assert!(
            outcome.status == 0 && outcome.out.contains(expected),
            "{arguments}: {}",
            outcome.out
        );
    }
}

#[test]
fn help_version_completions_and_the_man_page_name_the_commands() {
    let home = Home::new();
    assert_eq!(
        home.run("--version", "").out.trim(),
        format!("oraksil {}", env!("CARGO_PKG_VERSION"))
    );
    for arguments in [
        "--help",
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        let text = home.run(arguments, "").out;
        assert!(
            [
                "play", "scores", "replay", "odds", "simulate", "config", "lang"
            ]
            .iter()
            .all(|word| text.contains(word)),
            "{arguments}"
        );
    }
}

#[test]
fn full_screen_play_without_a_terminal_points_to_plain_mode() {
    for arguments in ["", "play shooter"] {
        let outcome = Home::new().run(arguments, "");
        assert!(outcome.status == 1 && outcome.out.is_empty() && outcome.err.contains("--plain"));
    }
}

#[test]
fn a_plain_match_is_the_same_for_a_seed_and_is_scored_and_recorded() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| {
        home.run(
            "--lang ko play mukjjippa --plain --seed 1 --record copy.rec",
            &one_round(),
        )
    });
    assert_eq!((first.status, &first.out), (0, &second.out));
    assert!(first.out.starts_with(
        "총 게임 라운드 수를 입력하세요: 1\n총 1 라운드를 진행합니다.\n\n=== 라운드 1 시작 ===\n"
    ));
    assert_eq!(
        home.run("scores mukjjippa", "").out.matches("* 20").count(),
        2
    );
    assert_eq!(
        figures(&home.run("replay copy.rec --check", ""))["game"].as_str(),
        Some("mukjjippa")
    );
}

#[test]
fn input_that_ends_early_gets_a_message_and_status_1_and_the_run_is_kept() {
    let home = Home::new();
    let outcome = home.run(
        "play blackjack --level 2 --plain",
        &format!("{}\n\x1b[2J\nann\n", "x".repeat(5000)),
    );
    assert!(outcome.status == 1 && outcome.err.contains("input ended"));
    assert!(
        outcome.out.contains("4 KiB")
            && outcome.out.contains("control character")
            && !outcome.out.contains('\x1b')
    );
    assert_eq!(home.recordings("unfinished").len(), 1);
}

#[test]
fn scores_ascend_with_their_ranks() {
    let home = Home::new();
    std::fs::create_dir(home.path("data")).unwrap();
    home.write("data/scores.toml", sample("scores.toml"));
    let text = home.run("scores shooter", "").out;
    assert!(
        text.starts_with("Tile shooter · 1 Easy\n  2nd         1  house\n  1st       999  house\n"),
        "{text}"
    );
    assert!(text.contains("1 Easy (rules v1)\n  3rd         1  house\n  2nd       999  house\n  1st      2480  2026-12-25\n"), "{text}");
}

#[test]
fn replay_check_fails_when_the_result_differs_or_the_file_is_damaged_or_too_large() {
    let (home, whole) = (Home::new(), sample("shooter.rec"));
    for (contents, cause) in [
        (
            whole.replace("score = 456338", "score = 9"),
            "not the recorded result",
        ),
        (whole[..whole.len() / 2].to_owned(), "damaged"),
        (whole.replace("version = 1", "version = 2"), "newer"),
        ("hello".to_owned(), "not an oraksil recording"),
        (" ".repeat((16 << 20) + 1), "16 MiB"),
    ] {
        home.write("run.rec", contents);
        let outcome = home.run("replay run.rec --check", "");
        assert!(
            outcome.status == 1 && outcome.err.contains(cause),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn a_recording_plays_the_same_whatever_the_config_is_now() {
    let home = Home::new();
    home.write("run.rec", sample("shooter.rec"));
    home.write("easy.toml", "shooter.enemy_speed = 0.1");
    assert_eq!(
        figures(&home.run("--config easy.toml replay run.rec --check", ""))["score"].as_integer(),
        Some(456_338)
    );
}

#[test]
fn bad_arguments_and_bad_files_get_status_2_and_the_cause() {
    let home = Home::new();
    home.write("bad.toml", "[shooter]\nlives = 0");
    home.write("poor.toml", "blackjack.chips = 40");
    home.write("stage.toml", sample("stage.toml"));
    home.write("ragged.toml", sample("stage.toml").replace("ooPo", "ooP"));
    home.write("throws.txt", "RS PP\nRS X");
    for (arguments, cause) in [
        ("play chess", "shooter"),
        (
            "--config poor.toml play blackjack --level 3 --plain",
            "only 40 chips",
        ),
        ("play shooter --level 4", "1, 2, 3"),
        (
            "play duel --mode maze",
            "duel has no mode maze. It has: friend, ladder.",
        ),
        ("play duel --mode friend --level 3", "has no levels"),
        (
            "play duel --mode ladder --stage stage.toml",
            "its own stages",
        ),
        ("play blackjack --mode friend", "It has: practice"),
        (
            "play shooter --mode maze --stage stage.toml",
            "cannot go with --stage",
        ),
        ("play shooter --plain", "no --plain mode"),
        ("play blackjack --stage stage.toml", "has no stages"),
        ("play duel --stage stage.toml", "second start"),
        (
            "play shooter --stage ragged.toml",
            "ragged.toml: line 9, column 14",
        ),
        ("play shooter --record .", "is a folder"),
        (
            "play mukjjippa --plain --record bad.toml/run.rec",
            "a file stands where a folder should be",
        ),
        (
            "--config bad.toml",
            "bad.toml: line 2, column 9: shooter.lives = 0",
        ),
        ("--config absent.toml config", "absent.toml"),
        ("odds A,7", "one card for the dealer"),
        ("simulate blackjack --spread 12-1", "like 1-12"),
        ("simulate blackjack --spread 1-51", "this table's 50"),
        ("odds A --dealer 5", "at least two cards"),
        ("odds A,Z --dealer 5", "\"Z\" is not a card"),
        ("odds K,Q,5 --dealer 5", "bust, at 25"),
        (
            "odds A,A --dealer A --decks 1 --seen A,A",
            "not that many of A",
        ),
        (
            "odds 5,5 --dealer 5 --decks 9",
            "a whole number from 1 to 8",
        ),
        ("simulate mukjjippa --throws throws.txt", "line 2"),
    ] {
        let outcome = home.run(arguments, "");
        assert!(
            outcome.status == 2 && outcome.out.is_empty() && outcome.err.contains(cause),
            "{arguments}: {}",
            outcome.err
        );
    }
}

#[test]
fn config_says_where_the_files_are_and_ignores_one_in_the_current_folder() {
    let home = Home::new();
    home.write("config.toml", "colr = 1");
    let outcome = home.run("config", "");
    assert!(outcome.status == 0 && outcome.err.is_empty() && outcome.out.contains("scores.toml"));
    let outcome = home.run("config --config config.toml", "");
    assert!(outcome.status == 0 && outcome.err.contains("did you mean interface.colors?"));
    assert_eq!(
        home.run("config --default --config absent.toml", "").out,
        include_str!("../../config.toml")
    );
}

#[test]
fn odds_prints_each_legal_move_in_english_whatever_the_language() {
    let home = Home::new();
    let expected = "stand = -0.536853\nhit = -0.535361\ndouble = -1.070722\nsplit = -0.474894\n\
        surrender = -0.500000\nbest = \"split\"\n";
    assert_eq!(home.run("odds 8,8 --dealer k --lang ko", "").out, expected);
    assert_eq!(
        figures(&home.run("odds 6,5 --dealer A --level 3", ""))
            .keys()
            .collect::<Vec<_>>(),
        ["best", "double", "hit", "stand"]
    );
    assert_eq!(
        figures(&home.run("odds 10,2,4 --dealer 10 --decks 1 --seen 5,5", ""))["best"].as_str(),
        Some("stand")
    );
    assert_eq!(
        figures(&home.run("odds A,K --dealer 9", ""))["stand"].as_float(),
        Some(1.5)
    );
}

#[test]
fn each_pilot_plays_invasion_to_a_score_that_its_recording_gives_too() {
    let home = Home::new();
    let scores = ["novice", "regular", "expert"].map(|pilot| {
        let line = format!(
            "simulate invasion --level 3 --pilot {pilot} --runs 1 --seed 1 --record run.rec"
        );
        let score = figures(&home.run(&line, ""))["median_score"].clone();
        assert_eq!(
            score,
            figures(&home.run("replay run.rec --check", ""))["score"]
        );
        score.as_integer().unwrap()
    });
    assert!(scores[0] < scores[1].min(scores[2]), "{scores:?}");
}

#[test]
fn simulations_print_toml_and_repeat_for_a_seed() {
    let home = Home::new();
    let shooter = figures(&home.run(
        "simulate shooter --level 3 --runs 1 --seed 5 --record run.rec",
        "",
    ));
    assert_eq!(
        shooter["median_score"],
        figures(&home.run("replay run.rec --check", ""))["score"]
    );
    assert!(shooter.contains_key("median_seconds") && shooter.contains_key("ticks_per_second"));
    let [first, second] =
        [(); 2].map(|()| figures(&home.run("simulate blackjack --rounds 10000 --seed 5", "")));
    assert_eq!(first["house_edge_percent"], second["house_edge_percent"]);
    assert!(
        (1.1..1.2).contains(&first["standard_error_percent"].as_float().unwrap())
            && first.contains_key("rounds_per_second")
    );
    home.write("throws.txt", "RS ".repeat(100));
    let mukjjippa = figures(&home.run("simulate mukjjippa --throws throws.txt", ""));
    assert!(
        ["accuracy_percent", "first_30_accuracy_percent"]
            .iter()
            .all(|name| mukjjippa[*name].as_float().unwrap() > 70.0)
    );
    assert!(!home.path("data").exists(), "a simulation scores nothing");
}

#[test]
fn stats_has_the_figures_medals_and_feats_of_plain_play_and_scores_has_its_name() {
    let home = Home::new();
    home.write("mine.toml", "player.name = '민수'");
    let play = home.run(
        "--config mine.toml play mukjjippa --plain",
        &format!("150\n{}", "rock\n".repeat(2000)),
    );
    assert_eq!((play.status, play.err.as_str()), (0, ""));
    let stats = home.run("stats", "");
    assert_eq!((stats.status, stats.err.as_str()), (0, ""));
    for line in [
        "Mukjjippa\n  runs 1, rounds 150, ",
        "[x] In one go",
        "[ ] Top gun",
        "1 Easy: no medal; Bronze at 3,500",
    ] {
        assert!(stats.out.contains(line), "{line}:\n{}", stats.out);
    }
    assert!(home.run("scores mukjjippa", "").out.contains("민수"));

    home.write("mine.toml", "player.name = \"a\\u001bb\"");
    let refused = home.run("--config mine.toml stats", "");
    assert!(
        refused.status == 2 && refused.err.contains("control characters"),
        "{}",
        refused.err
    );
}
