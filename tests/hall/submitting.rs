//! Runs from home.

use super::*;

fn hall() -> Hall {
    Hall::with("submissions_a_minute = 100").with_players(&["ann", "bob"])
}

#[test]
fn a_fair_run_is_ranked_and_marked_however_its_file_was_saved() {
    let hall = hall();
    hall.submit("ann", easy_run().replace('\n', "\r\n"))
        .is(0, "7,900 is saved on Tile shooter · Easy");
    let invasion = sample("invasion-rules-2-lance.rec").replace(r#"["seed"]"#, "[]");
    let wide: Vec<u8> = "\u{feff}"
        .encode_utf16()
        .chain(invasion.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    hall.submit("bob", wide)
        .is(0, "1,251,480 is saved on Invasion");
    hall.ssh(GUEST, "", "scores shooter", "").is(0, "7,900* ");
    assert!(!hall.ssh(GUEST, "", "scores 침공", "").text.contains("ann"));
}

#[test]
fn whatever_is_not_fair_is_refused_with_its_reason() {
    let (hall, run) = (hall(), easy_run());
    let changed = |old: &str, new: &str| run.replacen(old, new, 1);
    for (recording, why) in [
        (
            changed("score = 7900", "score = 79000"),
            "does not come to the score",
        ),
        (
            changed("kill_points = 100", "kill_points = 200"),
            "rules have been changed",
        ),
        (changed("level = 1", "level = 3"), "rules have been changed"),
        (
            changed("assists = []", r#"assists = ["seed"]"#),
            "chosen seed",
        ),
        (
            changed("%%\n", "%%\n2 -k\n").replace("steps = 6000", "steps = 6002"),
            "does not come to",
        ),
        (changed(r#""ended""#, r#""unfinished""#), "has not ended"),
        (
            changed("steps = 6000", "steps = 6000\nscorer = \"Bob\""),
            "another player's",
        ),
        (sample("shooter-level-1.rec"), "another release"),
        (sample("blackjack-level-2.rec"), "played in the hall"),
        (sample("duel-rules-2-level-2.rec"), "played in the hall"),
        ("\x1b[2Jjunk\0".to_owned(), "cannot be ranked"),
        (String::new(), "cannot be ranked"),
        (run.clone() + &"1 -\n".repeat(1 << 20), "the limit is 2 MiB"),
    ] {
        let outcome = hall.submit("ann", recording);
        outcome.is(1, why);
        assert!(!outcome.text.contains(['\x1b', '/']), "{outcome:?}");
    }
    hall.submit(GUEST, &run).is(1, "Only a player");
    hall.submit("nameless", &run).is(1, "choose a name");
    assert!(hall.scores().contains("Nobody has a score"));
}

#[test]
fn a_run_is_its_first_senders_even_with_another_id_and_another_end() {
    let (hall, run) = (hall(), easy_run());
    hall.submit("ann", &run).is(0, "No. 1");
    hall.submit("ann", &run).is(1, "has that run already");
    let longer = run
        .replace("d0ad605b", "00000000")
        .replace("steps = 6000", "steps = 6001")
        .replace("score = 7900", "score = 7901")
        + "1 -\n";
    for copy in [run, longer] {
        hall.submit("bob", copy).is(1, "another player's");
    }
}

#[test]
fn a_check_that_takes_too_long_is_stopped() {
    let hall = Hall::with("check_time = 1").with_players(&["ann"]);
    let run = sample("shooter-rules-2-level-3.rec");
    let (header, _) = run.split_once("%%").unwrap();
    let endless = header.replace("steps = 6000", "steps = 5000000") + "%%\n1 -k\n4999999 -\n";
    hall.submit("ann", endless).is(1, "limit of 1 seconds");
}
