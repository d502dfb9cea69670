//! Its medals, feats and lifetime figures. `docs/goals.md` says how the medals were measured.

use super::rules::{Event, Hand, TEN, Table, Verdict};
use crate::engine::{Board, Level};
use crate::goals::{Feat, Figure};
use crate::text::text;

pub fn medals(board: &Board) -> Option<[i64; 3]> {
    Some(match board {
        Board::Level(Level::One) => [4, 6, 8],
        Board::Level(Level::Two) => [3_300, 5_200, 8_000],
        Board::Level(Level::Three) => [2_700, 6_000, 13_000],
        _ => return None,
    })
}

pub const FEATS: &[Feat<Table>] = &[
    Feat::new(
        "natural",
        text!(feat.natural),
        text!(feat.natural_about),
        |table, event| won(table, event).any(Hand::is_natural),
    ),
    Feat::new(
        "patience",
        text!(feat.patience),
        text!(feat.patience_about),
        |table, event| won(table, event).any(|hand| hand.cards().total() <= 16),
    ),
    Feat::new(
        "five_cards",
        text!(feat.five_cards),
        text!(feat.five_cards_about),
        |table, event| won(table, event).any(|hand| hand.cards().len() >= 5),
    ),
    Feat::new(
        "doubled",
        text!(feat.doubled),
        text!(feat.doubled_about),
        |table, event| {
            *event == Event::Settled
                && table.seats.iter().any(|seat| {
                    seat.hands
                        .iter()
                        .any(|hand| is_won(hand) && hand.bet > seat.last_bet)
                })
        },
    ),
    Feat::new(
        "split",
        text!(feat.split),
        text!(feat.split_about),
        |table, event| {
            *event == Event::Settled
                && table
                    .seats
                    .iter()
                    .any(|seat| seat.hands.len() > 1 && seat.hands.iter().all(is_won))
        },
    ),
    Feat::new(
        "retreat",
        text!(feat.retreat),
        text!(feat.retreat_about),
        |table, event| {
            settled(table, event).any(|hand| {
                hand.is_surrendered
                    && (15..=16).contains(&hand.cards().total())
                    && table.dealer_shows()[0].points() == TEN
            })
        },
    ),
];

pub const FIGURES: &[Figure<Table>] = &[
    Figure {
        id: "hands",
        name: text!(stats.hands),
        count: |table, event| settled(table, event).count(),
    },
    Figure {
        id: "hands_won",
        name: text!(stats.hands_won),
        count: |table, event| won(table, event).count(),
    },
];

/// The hands that the event settles.
fn settled<'a>(table: &'a Table, event: &Event) -> impl Iterator<Item = &'a Hand> {
    let seats = if *event == Event::Settled {
        &table.seats[..]
    } else {
        &[]
    };
    seats.iter().flat_map(|seat| &seat.hands)
}

fn won<'a>(table: &'a Table, event: &Event) -> impl Iterator<Item = &'a Hand> {
    settled(table, event).filter(|hand| is_won(hand))
}

fn is_won(hand: &Hand) -> bool {
    matches!(hand.verdict, Some(Verdict::Win | Verdict::Natural))
}
