//! What players stored with each release must open whole in every later one.

use super::*;

fn sample_recordings() -> Vec<String> {
    let names = std::fs::read_dir(samples_folder()).unwrap();
    let mut names: Vec<String> = names
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".rec"))
        .collect();
    names.sort();
    names
}

#[test]
fn every_sample_recording_plays_to_the_result_that_its_release_gave() {
    let home = Home::new();
    let mut results = String::new();
    for name in sample_recordings() {
        home.write(&name, sample(&name));
        let outcome = home.run(&format!("replay {name} --check"), "");
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""), "{name}");
        let figures: Vec<&str> = outcome.out.lines().collect();
        results += &format!("{name}: {}\n", figures.join(", "));
    }
    insta::assert_snapshot!(results);
}

fn check_edited(name: &str, edits: &[(&str, &str)]) -> Outcome {
    let mut text = sample(name);
    for (old, new) in edits {
        assert!(text.contains(old), "{name} has no {old}");
        text = text.replacen(old, new, 1);
    }
    let home = Home::new();
    home.write("run.rec", text);
    home.run("replay run.rec --check", "")
}

#[test]
fn a_recording_is_not_fair_if_its_setup_is_not_its_boards_own_whatever_its_assists_say() {
    let raised_points = [
        ("kill_points = 100", "kill_points = 200"),
        ("score = 8639", "score = 10339"),
    ];
    let forgeries: [(&str, &[(&str, &str)]); 9] = [
        ("shooter-level-1.rec", &raised_points),
        (
            "shooter-changed-rules.rec",
            &[("assists = [\"rules\"]", "assists = []")],
        ),
        ("shooter-level-1.rec", &[("level = 1", "level = 3")]),
        (
            "shooter-corridor.rec",
            &[("stage = \"corridor\"", "stage = \"maze\"")],
        ),
        (
            "shooter-daily.rec",
            &[("daily = \"2026-12-25\"", "daily = \"2026-12-26\"")],
        ),
        (
            "shooter-own-stage.rec",
            &[("fingerprint = 2", "fingerprint = 1")],
        ),
        ("duel-own-stage.rec", &[("Yard 2", "Yard 3")]),
        ("mukjjippa-level-1.rec", &[("level = 1", "level = 3")]),
        ("blackjack-level-2.rec", &[("level = 2", "level = 3")]),
    ];
    for (name, edits) in forgeries {
        let outcome = check_edited(name, edits);
        assert_eq!(
            (outcome.status, outcome.out.lines().last()),
            (0, Some("fair = false")),
            "{edits:?}"
        );
    }
}

#[test]
fn a_practice_table_that_was_opened_by_other_rules_is_not_fair() {
    let home = Home::new();
    for (answers, verdict) in [
        ("\n\nn\nn\n", "fair = true"),
        ("1\n\n\nn\nn\n", "fair = false"),
    ] {
        home.run(
            "play blackjack --mode practice --plain --record run.rec",
            answers,
        );
        let checked = home.run("replay run.rec --check", "");
        assert_eq!(
            (checked.status, checked.out.lines().last()),
            (0, Some(verdict))
        );
    }
}

#[test]
fn help_that_the_commands_show_is_not_fair_even_if_the_header_hides_it() {
    let outcome = check_edited("shooter-invincible.rec", &[("[\"help\"]", "[]")]);
    assert_eq!(
        (outcome.status, outcome.out.lines().last()),
        (1, Some("fair = false"))
    );
    assert!(outcome.err.contains("gives assists = [\"help\"]"));
}

#[test]
fn a_recording_that_fails_its_check_is_not_fair() {
    let outcome = check_edited("shooter-daily.rec", &[("score = 7114", "score = 99999")]);
    assert_eq!(
        (outcome.status, outcome.out.lines().last()),
        (1, Some("fair = false"))
    );
}

#[test]
fn a_later_releases_ruleset_or_setup_key_is_refused_as_newer() {
    for (name, old, new, cause) in [
        (
            "shooter.rec",
            "revision = 1",
            "revision = 99",
            "revision 99 of the rules",
        ),
        (
            "shooter.rec",
            "lives = 3",
            "lives = 3\nshields = 2",
            "settings.shields",
        ),
        (
            "shooter.rec",
            "wrap = false",
            "wrap = false\nfog = true",
            "stage.fog",
        ),
        (
            "duel.rec",
            "wrap = false",
            "wrap = false\nfog = true",
            "stages.fog",
        ),
        ("mukjjippa.rec", "[setup]", "[setup]\nbeat = 2", "beat"),
        (
            "blackjack-casino.rec",
            "decks = 6",
            "decks = 6\nside_bets = 1",
            "stakes.house.side_bets",
        ),
    ] {
        let outcome = check_edited(name, &[(old, new)]);
        assert_eq!((outcome.status, outcome.out.as_str()), (1, ""), "{new}");
        assert!(
            outcome.err.contains(cause) && outcome.err.contains("from a newer oraksil"),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn a_failed_check_names_what_differs() {
    let other_scorer = [("scorer = \"ann\"", "scorer = \"bob\"")];
    let outcome = check_edited("blackjack-casino.rec", &other_scorer);
    let expected = "gives scorer = \"ann\", which is not the recorded result, scorer = \"bob\"";
    assert!(
        outcome.status == 1 && outcome.err.contains(expected),
        "{}",
        outcome.err
    );
}
