//! The table on screen.

use super::*;
use crate::engine::Timed;
use crate::input::Stroke;
use crate::play::{Frontend, Input};
use crate::testing::{MODERN, drawn, text_of};

/// The table as it is drawn after these keys, which give no command but to call the coach.
fn shown(table: &Table, keys: &str, size: (u16, u16)) -> String {
    let (interface, mut table) = (testing::interface(MODERN), table.clone());
    let mut game = BlackjackFrontend::open(&table);
    for key in keys.chars() {
        if let Some(given) = game.input(&table, &Input::Stroke(Stroke::typed(key)), &interface) {
            apply(&mut table, &given.command);
        }
    }
    game.observe(&table, &[]);
    game.take_outbox().jobs.into_iter().for_each(|job| job());
    text_of(&drawn(&interface, size, |painter, area| {
        game.draw(&table, painter, area)
    }))
}

#[test]
fn every_card_of_every_player_is_on_the_felt_with_or_without_a_panel() {
    for players in 1..=7 {
        let names = &"a,b,c,d,e,f,g"[..2 * players - 1];
        let stacked = format!("{0} 6 {0} K {0}", ["3"; 7][..players].join(" "));
        let mut table = seated(Level::Two, "", names, &stacked);
        for _ in 0..players {
            apply(&mut table, &Command::Bet(10));
        }
        table = played(table, &[Hit]);
        for (keys, size) in ["", "c", "b"]
            .into_iter()
            .flat_map(|keys| [(keys, (80, 22)), (keys, (160, 44))])
        {
            let text = shown(&table, keys, size);
            let felt: String = text.lines().filter(|line| !line.contains('=')).collect();
            assert_eq!(
                felt.matches(['♠', '♥', '♦', '♣']).count(),
                2 * players + 2,
                "{text}"
            );
        }
    }
}

#[test]
fn a_dealers_natural_is_named_and_insurance_is_shown_apart() {
    let mut table = seated(Level::Two, "", "a", "10 A 9 K");
    apply(&mut table, &Command::Bet(100));
    apply(&mut table, &Command::Insure(true));
    let text = shown(&table, "", (80, 23));
    assert!(
        text.contains("Dealer 21  Blackjack") && text.contains("-100, insurance +100"),
        "{text}"
    );
}

#[test]
fn the_insurance_question_takes_only_yes_or_no() {
    let mut table = seated(Level::Two, "", "a", "10 A 9 K");
    apply(&mut table, &Command::Bet(100));
    let commands = ['y', 'n', 'h', 's', 'd'].map(|key| {
        let input = Input::Stroke(Stroke::typed(key));
        BlackjackFrontend::open(&table)
            .input(&table, &input, &testing::interface(MODERN))
            .map(|given| given.command)
    });
    assert_eq!(
        commands,
        [
            Some(Command::Insure(true)),
            Some(Command::Insure(false)),
            None,
            None,
            None
        ]
    );
}

#[test]
fn cards_are_shown_one_by_one_and_the_verdict_only_after_the_last() {
    let (interface, mut table) = (
        testing::interface(MODERN),
        Table::new(config_with("").settings::<Blackjack>().setup(Level::One), 1),
    );
    table.shoe.stack(&cards("A 10 K 6 2"));
    let mut game = BlackjackFrontend::open(&table);
    let events = apply(&mut table, &Command::Seat(Names::read("a").unwrap()));
    let events: Vec<_> = events
        .into_iter()
        .map(|event| Timed { tick: 0, event })
        .collect();
    game.observe(&table, &events);
    let mut stages = Vec::new();
    for _ in 0..200 {
        let text = text_of(&drawn(&interface, (80, 23), |painter, area| {
            game.draw(&table, painter, area)
        }));
        let felt: String = text.lines().take(21).collect();
        stages.push((
            felt.matches(['♠', '♥', '♦', '♣']).count(),
            felt.contains("Win"),
        ));
        game.animate(&interface);
    }
    stages.dedup();
    assert_eq!(
        stages,
        [
            (0, false),
            (1, false),
            (2, false),
            (3, false),
            (4, false),
            (5, false),
            (5, true)
        ]
    );
}

#[test]
fn seven_long_names_with_four_hands_each_stay_readable_at_80_by_24() {
    let names = "가나다라마바사아,abcdefghijklmnop,c,d,e,f,g";
    let mut table = seated(
        Level::Two,
        "blackjack.casino.decks = 8",
        names,
        &format!("{} 6 {} 10", ["8"; 7].join(" "), ["8"; 7].join(" ")),
    );
    for seat in 0..14 {
        let moves = [
            Split, Split, Split, Hit, Hit, Stand, Hit, Stand, Stand, Stand,
        ];
        if seat < 7 {
            apply(&mut table, &Command::Bet(100));
        } else {
            table.shoe.stack(&cards("8 8 2 3 4 2 5 K 9"));
            table = played(table, &moves);
        }
    }
    let game = BlackjackFrontend::open(&table);
    insta::assert_snapshot!(text_of(&drawn(
        &testing::interface(MODERN),
        (80, 23),
        |painter, area| game.draw(&table, painter, area)
    )));
}
