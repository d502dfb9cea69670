//! The practice table.

use super::*;
use crate::game::Launch;
use crate::games::blackjack::coach::chart::Chart;
use crate::games::blackjack::practice::{BetAdvice, MODE, Rule, opening};

fn launch(settings: &str) -> Launch {
    Launch::new(
        testing::cabinet::<Blackjack>(),
        Selection::mode(&MODE),
        &config_with(settings),
    )
}

fn opened(settings: &str, stacked: &str) -> Table {
    let mut table = Table::new(
        Blackjack::setup(
            Selection::mode(&MODE),
            &config_with(settings).settings::<Blackjack>(),
        ),
        1,
    );
    let command = opening(table.terms().unwrap(), Language::English).unwrap();
    apply(&mut table, &command);
    table.shoe.stack(&cards(stacked));
    table
}

#[test]
fn every_choice_of_the_menu_outlasts_a_recording_and_no_other_table_takes_it() {
    let mut terms = opened("", "").terms().unwrap();
    for rule in Rule::VARIANTS.iter().cycle().take(64) {
        let before = terms;
        rule.turn(&mut terms, 1);
        assert_ne!(terms, before);
        let command = opening(terms, Language::Korean).unwrap();
        assert_eq!(command.to_string().parse(), Ok(command.clone()));
        let mut casino = Table::new(config_with("").settings::<Blackjack>().setup(Level::Two), 1);
        assert_eq!(refusal(&mut casino, &command), msg!(error.not_now));
    }
}

#[test]
fn whoever_runs_out_is_lent_chips_that_do_not_count() {
    let mut table = opened("blackjack.chips = 100\nblackjack.rounds = 1", "10 10 8 9");
    apply(&mut table, &Command::Bet(100));
    let table = played(table, &[Stand]);
    assert_eq!(
        (table.bettor(), table.seats[0].chips, table.standing().score),
        (Some(0), 100, 0)
    );
}

#[test]
fn the_advised_bet_rises_with_the_count_but_only_with_an_edge() {
    let advice = |settings: &str| {
        let mut table = opened(
            &format!("[blackjack.practice]\ndecks = 1\n{settings}"),
            "2 6 3 5 7",
        );
        apply(&mut table, &Command::Bet(10));
        let table = played(table, &[Stand]);
        english(
            &BetAdvice::at(&table, Chart::of(&table.stakes.unwrap().house))
                .unwrap()
                .message(),
        )
    };
    assert_eq!(advice(""), "you are about 2.3% ahead: bet 90");
    assert_eq!(
        advice("natural_pays = '6:5'\ncut_card_percent = 1"),
        "the house is about 1.2% ahead: bet 10"
    );
    assert_eq!(
        advice("dealer_hits_soft_17 = true\ncut_card_percent = 1"),
        "about even: bet 10"
    );
}

#[test]
fn plain_mode_has_the_menu_the_corrections_and_the_hidden_count() {
    let header = testing::header(&launch(""), 3);
    let mut answers = vec!["0", "8", "", "100", "?", "n"];
    answers.extend(["10", "n", "", "n", "", "n", "", "n", "0"]);
    answers.extend(["n", "0", "l"].repeat(3));
    let mut script = ScriptedConsole::new(Language::English, &answers);
    plain::play(
        &mut Run::begin(&header).unwrap(),
        Lineup::empty(),
        &mut script,
    )
    .unwrap();
    assert!(script.transcript.contains("What is the running count?"));
    insta::assert_snapshot!(script.transcript);
}
