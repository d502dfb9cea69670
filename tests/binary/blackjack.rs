//! The commands that teach Blackjack.

use super::commands::figures;
use super::*;

#[test]
fn odds_takes_a_hand_however_it_is_written_and_offers_no_hit_on_21() {
    let home = Home::new();
    let expected = home.run("odds 10,6 --dealer 10", "").out;
    for line in ["10 6 --dealer K", "10h,6s --dealer Qd", "16 vs 10"] {
        assert_eq!(
            home.run(&format!("odds {line}"), "").out,
            expected,
            "{line}"
        );
    }
    assert!(!expected.contains('#'), "a pipe gets no comment");
    assert_eq!(
        figures(&home.run("odds 7,7,7 --dealer 9", ""))
            .keys()
            .collect::<Vec<_>>(),
        ["best", "stand"]
    );
}

#[cfg(unix)]
#[test]
fn on_a_terminal_odds_says_what_to_do_and_why() {
    Home::new()
        .open("LANG=ko_KR.UTF-8", "odds A7 --dealer 9")
        .expect("# 내 패 A,7, 딜러 9: 히트. A를 1로");
}

#[test]
fn the_chart_is_that_of_the_level_the_decks_and_the_config() {
    let home = Home::new();
    home.write("mine.toml", "blackjack.casino.double_after_split = false");
    for (line, row) in [
        ("chart", "18      S  Ds Ds Ds Ds S  S  H  H  H"),
        ("chart", "The house's edge: 0.35%"),
        ("chart --level 3", "16      S  S  S  S  S  H  H  H  H  H"),
        ("chart --decks 1", "8       H  H  H  D  D  H  H  H  H  H"),
        (
            "chart --config mine.toml",
            "4,4     H  H  H  H  H  H  H  H  H  H",
        ),
    ] {
        let chart = home.run(line, "").out;
        assert!(chart.lines().any(|line| line == row), "{line}:\n{chart}");
    }
}

#[test]
fn a_counters_figures_are_toml_and_one_round_has_no_standard_error() {
    let home = Home::new();
    let counted = figures(&home.run(
        "simulate blackjack --spread 1-12 --rounds 400000 --seed 1",
        "",
    ));
    let figure = |name: &str| counted[name].as_float().unwrap();
    let (gain, deviation) = (
        figure("gain_per_100_rounds"),
        figure("deviation_per_100_rounds"),
    );
    assert!((30.0..40.0).contains(&deviation));
    let ruin = 100.0 * (-2.0 * gain * 100.0 / deviation.powi(2)).exp();
    assert!(
        (figure("risk_of_ruin_percent") - ruin).abs() < 0.05,
        "{counted}"
    );
    assert!(figure("player_edge_percent_at_plus_3") > figure("player_edge_percent_at_minus_3"));
    let one = figures(&home.run("simulate blackjack --rounds 1", ""));
    assert!(one["standard_error_percent"].as_float().unwrap().is_nan());
}

#[test]
fn plain_drills_repeat_for_a_seed_and_stats_shows_their_trend() {
    let [home, other] = [(); 2].map(|()| Home::new());
    let answers = format!("\n{}", "1\n".repeat(60));
    let [first, second] =
        [&home, &other].map(|home| home.run("drill count --plain --seed 7", &answers));
    assert_eq!(
        (first.status, first.err.as_str(), &first.out),
        (0, "", &second.out)
    );
    let right = first.out.matches("Right: +1").count();
    let stats = home.run("stats", "").out;
    let line = stats
        .lines()
        .find(|line| line.contains("Card values"))
        .unwrap();
    assert!(
        line.contains(&format!("{}% right in 60 answers; trend", right * 100 / 60)),
        "{line}"
    );
}

#[test]
fn a_plain_sitting_names_the_dealers_natural_insurance_and_its_rank() {
    let played = Home::new().run(
        "play blackjack --level 2 --seed 153 --plain",
        "딜러\nann\n100\nh\ny\nl\n",
    );
    for line in [
        "is taken by the dealer",
        "Round 1 of 30",
        "Answer y or n.",
        "Dealer's blackjack.",
        "(-100, insurance +100,",
        "the first run here",
    ] {
        assert!(played.out.contains(line), "{line}:\n{}", played.out);
    }
}

#[test]
fn a_shuffle_is_told_before_the_bet_at_every_table() {
    for (arguments, opening) in [
        ("--mode practice", "\n"),
        ("--level 2", "ann\n"),
        ("--level 3", "ann\n"),
    ] {
        let home = Home::new();
        let table = "decks = 1\ncut_card_percent = 25\n";
        let config = ["practice", "casino", "high_roller"]
            .map(|name| format!("[blackjack.{name}]\n{table}"));
        home.write("tables.toml", config.concat());
        let arguments = format!("--config tables.toml play blackjack --plain --seed 1 {arguments}");
        let transcript = home
            .run(&arguments, &(opening.to_owned() + &"\nn\n".repeat(20)))
            .out;
        let shuffles: Vec<&str> = transcript.split("The dealer shuffles.").skip(1).collect();
        assert!(shuffles.len() > 1, "{transcript}");
        for after in shuffles {
            assert!(
                after.split("Dealer").next().unwrap().contains("Enter"),
                "{after}"
            );
        }
    }
}

#[test]
fn the_practice_tables_chart_can_be_printed() {
    let home = Home::new();
    home.write("mine.toml", "blackjack.practice.decks = 2");
    let chart = home.run("--config mine.toml chart --mode practice", "").out;
    assert_eq!(chart, home.run("chart --decks 2", "").out);
    assert_eq!(home.run("chart --mode practice --level 3", "").status, 2);
}
