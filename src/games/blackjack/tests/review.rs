//! How a sitting's choices are graded.

use super::*;
use crate::engine::{CommandSource, Timed};
use crate::games::blackjack::bot::Bot;
use crate::games::blackjack::coach::review::{Grade, Review};

fn reviewed(mut table: Table, commands: &[Command]) -> (Table, Review) {
    let mut review = Review::default();
    review.observe(&table, &[]);
    for (tick, command) in (1..).zip(commands) {
        review.is_unaided = true;
        let events: Vec<_> = apply(&mut table, command)
            .into_iter()
            .map(|event| Timed { tick, event })
            .collect();
        review.observe(&table, &events);
    }
    assert!(
        review.report(&table, 0).is_none(),
        "the odds are worked out elsewhere"
    );
    review.work_out();
    (table, review)
}

fn report(table: &Table, review: &Review) -> Vec<String> {
    let report = review.report(table, 0).unwrap();
    let mistakes = report.mistakes.iter().map(|mistake| mistake.line());
    let lines = report
        .lines
        .into_iter()
        .chain(report.departures)
        .chain(mistakes);
    lines.map(|line| english(&line)).collect()
}

#[test]
fn the_review_prices_each_mistake_and_splits_the_result_into_edge_mistakes_and_luck() {
    let commands = [
        Command::Bet(100),
        Command::Play(Stand),
        Command::Bet(100),
        Command::Insure(true),
        Command::Play(Stand),
    ];
    let (table, mut review) = reviewed(
        seated(Level::Two, "", "a", "6 6 5 10 K 10 A 9 8"),
        &commands,
    );
    assert_eq!(review.ledgers[0].chips, [1000, 1100, 1050]);
    assert_eq!(
        report(&table, &review),
        [
            "Best moves: 1 of 3 (33%)",
            "Result: +50",
            "  the house's edge: -1",
            "  lost to mistakes: -87",
            "  luck: +138",
            "Round 1: 6,5 against 6: stand (the chart says double) -83.3",
            "Round 2: Against an ace: insurance (the chart says no insurance) -4.1",
        ]
    );
    let answers: Vec<_> = review
        .take_answers()
        .into_iter()
        .map(|answer| (answer.item, answer.is_right))
        .collect();
    assert_eq!(
        answers,
        [
            (Some("hard-11-v-6".into()), false),
            (None, false),
            (Some("hard-18-v-1".into()), true)
        ]
    );
    assert_eq!(review.take_answers(), [], "each is handed on once");
}

#[test]
fn the_charts_move_is_never_a_mistake_and_a_better_one_is_shown_apart() {
    // 10,2 against 4 is the one hand of its cell that does better to hit.
    let after = |chosen| {
        reviewed(
            seated(Level::Two, "", "a", "10 4 2 10 K"),
            &[Command::Bet(100), Command::Play(chosen)],
        )
    };
    let (table, review) = after(Stand);
    let lines = report(&table, &review);
    assert_eq!(lines[0], "Best moves: 1 of 1 (100%)");
    assert!(lines[5].starts_with("Not mistakes: 1 time"), "{lines:?}");
    let judged = review.ledgers[0].decisions[0].judge().unwrap();
    assert_eq!(
        english(&judged.reason),
        "The chart says stand for this total. With these very cards, hit is better by 0.001."
    );
    assert_eq!(
        after(Hit).1.ledgers[0].decisions[0].judge().unwrap().grade,
        Grade::Departed
    );
}

#[test]
fn whole_sittings_by_the_chart_show_no_mistake() {
    let mut passed_over = 0;
    for seed in 0..testing::scaled(4) {
        let mut run = Run::<Table>::begin(&testing::header(
            &testing::launch::<Blackjack>(Level::Two),
            seed.into(),
        ))
        .unwrap();
        let (mut bot, mut review) = (Bot::new(&run.rules().stakes.unwrap()), Review::default());
        let mut command = Command::Seat(Names::read("a").unwrap());
        while !run.rules().is_over() {
            let events = run.give(Seated { seat: 0, command }).unwrap().unwrap();
            review.observe(run.rules(), &events);
            command = bot.command(0, run.state()).unwrap();
        }
        review.work_out();
        let report = review.report(run.rules(), 0).unwrap();
        assert_eq!(report.accuracy.0, report.accuracy.1);
        passed_over += u32::from(report.departures.is_some());
    }
    assert!(passed_over > 0);
}

#[test]
fn the_houses_share_is_that_tables_edge() {
    let edge = |settings: &str| {
        let settings =
            format!("blackjack.chips = 100000\n[blackjack.casino]\nbet_step = 10000\n{settings}");
        let (table, review) = reviewed(
            seated(Level::Two, &settings, "a", "10 9 10 10"),
            &[Command::Bet(10_000), Command::Play(Stand)],
        );
        report(&table, &review)[2].trim().to_owned()
    };
    assert_eq!(
        ["", "decks = 2"].map(edge),
        ["the house's edge: -35", "the house's edge: -20"]
    );
}
