//! The published edges are from Hugues Hoppe's calculator.

use crate::engine::{Choice, Level};
use crate::games::blackjack::Blackjack;
use crate::games::blackjack::coach::chart::{Chart, Kind, Row, UP_CARDS};
use crate::games::blackjack::coach::odds::Question;
use crate::games::blackjack::rules::{Card, CardCounts, Cards, House, Move};
use crate::testing::config_with;

pub fn house(settings: &str) -> House {
    let config = config_with(&format!("[blackjack.casino]\n{settings}"));
    config.settings::<Blackjack>().stakes(Level::Two).house
}

fn marks(house: &House, kind: Kind, number: u8) -> String {
    let row = Row { kind, number };
    UP_CARDS
        .map(|up| Chart::of(house).play(row.against(up)).mark())
        .join(" ")
}

#[test]
fn the_six_deck_charts_are_the_published_ones() {
    let lines = include_str!("../../../../../tests/samples/published-chart.txt").lines();
    let rows: Vec<Vec<&str>> = lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.split_whitespace().collect())
        .collect();
    for hits_soft_17 in [false, true] {
        let house = house(&format!("dealer_hits_soft_17 = {hits_soft_17}"));
        for Row { kind, number } in Row::all() {
            let is_it = |words: &&Vec<&str>| words[..2] == [kind.name(), &number.to_string()];
            let mut found = rows.iter().filter(is_it);
            let published = if hits_soft_17 {
                found.next_back()
            } else {
                found.next()
            };
            assert_eq!(
                marks(&house, kind, number),
                published.unwrap()[2..].join(" "),
                "{kind:?} {number}, {hits_soft_17}"
            );
        }
    }
}

#[test]
fn other_rules_have_their_own_well_known_cells() {
    for (settings, kind, number, expected) in [
        ("decks = 1", Kind::Hard, 8, "H H H D D H H H H H"),
        ("decks = 1", Kind::Hard, 11, "D D D D D D D D D D"),
        ("decks = 1", Kind::Soft, 18, "S Ds Ds Ds Ds S S H H S"),
        ("decks = 1", Kind::Pair, 7, "P P P P P P P H Rs H"),
        ("decks = 2", Kind::Hard, 9, "D D D D D H H H H H"),
        ("decks = 2", Kind::Soft, 18, "S Ds Ds Ds Ds S S H H H"),
        ("surrender = false", Kind::Hard, 16, "S S S S S H H H H H"),
        (
            "double_after_split = false",
            Kind::Pair,
            2,
            "H H P P P P H H H H",
        ),
        (
            "double_after_split = false",
            Kind::Pair,
            4,
            "H H H H H H H H H H",
        ),
    ] {
        assert_eq!(
            marks(&house(settings), kind, number),
            expected,
            "{settings}"
        );
    }
}

#[test]
fn the_edge_with_a_fresh_shoe_is_the_published_one() {
    for (decks, hits_soft_17, surrender, published) in [
        (1, false, true, -0.161),
        (6, false, true, 0.333),
        (8, false, true, 0.357),
        (1, true, true, 0.013),
        (6, true, true, 0.530),
        (8, true, true, 0.555),
        (6, true, false, 0.618),
    ] {
        let house = house(&format!(
            "decks = {decks}\ndealer_hits_soft_17 = {hits_soft_17}\nsurrender = {surrender}\ncut_card_percent = 1"
        ));
        let percent = 100.0 * Chart::of(&house).house_edge(&house);
        assert!(
            (percent - published).abs() < 0.001,
            "{decks} decks: {percent}"
        );
    }
}

#[test]
fn no_cell_hits_or_stands_against_the_odds_of_every_hand_that_it_is_dealt_as() {
    for (decks, hits_soft_17) in [1, 2, 3]
        .into_iter()
        .flat_map(|decks| [(decks, false), (decks, true)])
    {
        let house = house(&format!(
            "decks = {decks}\ndealer_hits_soft_17 = {hits_soft_17}"
        ));
        for place in Kind::Hard
            .rows()
            .chain(Kind::Soft.rows())
            .flat_map(Row::places)
        {
            let by_chart = Chart::of(&house).play(place).otherwise;
            let agrees = |values: [u8; 2]| {
                let hand = values.map(Card::worth);
                let unseen =
                    CardCounts::full(decks).less(hand.iter().chain([&Card::worth(place.up)]));
                let question = Question {
                    moves: vec![Move::Hit, Move::Stand],
                    ..Question::unsplit(&house, Cards::of(&hand), place.up, unseen)
                };
                question.odds().best().0 == by_chart
            };
            assert!(
                place.row.deals().any(agrees),
                "{place}, {decks} decks, {hits_soft_17}"
            );
        }
    }
}
