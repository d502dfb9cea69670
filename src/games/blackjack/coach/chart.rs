//! Basic strategy, from `assets/basic-strategy.txt`. The coach shows it and `simulate` plays it.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Choice;
use crate::games::blackjack::rules::{Cards, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Hard,
    Soft,
    Pair,
}

pub struct Chart {
    /// For each kind, its rows in rising order.
    rows: [Vec<Row>; 3],
}

#[derive(Clone, Copy)]
pub struct Row {
    /// The total, or for a pair the value of one card.
    pub number: u8,
    /// Against 2 to 10, then the ace: the move to make, and the one for where that is not allowed.
    pub moves: [(Move, Move); 10],
}

impl Chart {
    pub fn new(hits_soft_17: bool) -> Self {
        let mut rows: [Vec<Row>; 3] = Default::default();
        for line in include_str!("../../../../assets/basic-strategy.txt").lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            let [kind, number, letters, ref only_if @ ..] = words[..] else {
                continue;
            };
            let (Some(kind), Ok(number)) = (Kind::named(kind), number.parse()) else {
                continue;
            };
            let Ok(letters) = <[u8; 10]>::try_from(letters.as_bytes()) else {
                continue;
            };
            let rows = &mut rows[kind as usize];
            let row = Row {
                number,
                moves: letters.map(moves),
            };
            if only_if.is_empty() {
                rows.push(row);
            } else if let Some(usual) = rows
                .iter_mut()
                .find(|usual| hits_soft_17 && usual.number == number)
            {
                *usual = row;
            }
        }
        Self { rows }
    }

    pub fn rows(&self, kind: Kind) -> &[Row] {
        &self.rows[kind as usize]
    }

    /// The kind, row and column that speak of this hand.
    pub fn place(&self, hand: &Cards, up: u8, can_split: bool) -> (Kind, usize, usize) {
        let (kind, number) = match hand.count() {
            _ if can_split => (Kind::Pair, hand[0].points()),
            count if count.is_soft() => (Kind::Soft, count.total()),
            count => (Kind::Hard, count.total()),
        };
        let rows = self.rows(kind);
        (
            kind,
            usize::from(number.saturating_sub(rows[0].number)).min(rows.len() - 1),
            usize::from(up + 8) % 10,
        )
    }

    pub fn choose(&self, hand: &Cards, up: u8, is_legal: impl Fn(Move) -> bool) -> Move {
        let (kind, row, column) = self.place(hand, up, hand.is_pair() && is_legal(Move::Split));
        let (first, otherwise) = self.rows(kind)[row].moves[column];
        if first == otherwise || is_legal(first) {
            first
        } else {
            otherwise
        }
    }
}

fn moves(letter: u8) -> (Move, Move) {
    match letter {
        b'H' => (Move::Hit, Move::Hit),
        b'P' => (Move::Split, Move::Split),
        b'D' => (Move::Double, Move::Hit),
        b'd' => (Move::Double, Move::Stand),
        b'R' => (Move::Surrender, Move::Hit),
        b'r' => (Move::Surrender, Move::Stand),
        b'p' => (Move::Surrender, Move::Split),
        _ => (Move::Stand, Move::Stand),
    }
}
