//! Basic strategy: the best move for each total against each card, from a full shoe.

mod column;
mod place;

use std::sync::OnceLock;

use self::column::Column;
pub use self::place::{Kind, Place, Row, UP_CARDS};
use super::odds::Question;
use crate::games::blackjack::rules::{CardCounts, Cards, Decks, House, Move, TEN};

/// Three rules that are each in force or not, for each number of decks.
const TABLES: usize = 8 * Decks::MOST.get() as usize;

/// What the cut card adds to the edge with one deck; with more it is shared among them. Rounds
/// that use few cards are rich in tens, and leave time for more rounds from a poorer shoe.
const CUT_CARD_EFFECT: f64 = 0.0012;

pub struct Chart {
    /// By the dealer's card, aces first.
    columns: Vec<Column>,
    full_shoe: CardCounts,
}

/// The move to make, and the one for where that is not allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub first: Move,
    pub otherwise: Move,
}

impl Play {
    /// The letters are those that charts have always used.
    pub fn mark(self) -> &'static str {
        match (self.first, self.otherwise) {
            (Move::Hit, _) => "H",
            (Move::Stand, _) => "S",
            (Move::Split, _) => "P",
            (Move::Double, Move::Stand) => "Ds",
            (Move::Double, _) => "D",
            (Move::Surrender, Move::Stand) => "Rs",
            (Move::Surrender, Move::Split) => "Rp",
            (Move::Surrender, _) => "R",
        }
    }
}

impl Chart {
    /// The first call for a table's rules is too slow for a frame.
    pub fn of(house: &House) -> &'static Self {
        static CHARTS: [OnceLock<Chart>; TABLES] = [const { OnceLock::new() }; TABLES];
        let rules = [
            house.dealer_hits_soft_17,
            house.double_after_split,
            house.surrender,
        ];
        let decks = house.decks.get() as usize;
        let index = rules
            .into_iter()
            .fold(decks - 1, |index, rule| 2 * index + usize::from(rule));
        CHARTS[index].get_or_init(|| Self {
            columns: (1..=TEN).map(|up| Column::solve(house, up)).collect(),
            full_shoe: CardCounts::full(house.decks.get()),
        })
    }

    pub fn play(&self, Place { row, up }: Place) -> Play {
        self.columns[usize::from(up - 1)].plays[row.index()]
    }

    pub fn choose(&self, hand: &Cards, up: u8, is_legal: impl Fn(Move) -> bool) -> Move {
        let row = Row::of(hand, hand.is_pair() && is_legal(Move::Split));
        let Play { first, otherwise } = self.play(row.against(up));
        if first == otherwise || is_legal(first) {
            first
        } else {
            otherwise
        }
    }

    pub fn answer(&self, question: &Question) -> Move {
        self.choose(&question.hand, question.up, |chosen| {
            question.moves.contains(&chosen)
        })
    }

    /// One play for each mark that those kinds of hand use, in the order of the moves.
    pub fn legend(&self, kinds: &[Kind]) -> Vec<Play> {
        let places = kinds
            .iter()
            .flat_map(|kind| kind.rows())
            .flat_map(Row::places);
        let mut plays: Vec<Play> = places.map(|place| self.play(place)).collect();
        plays.sort_by_key(|play| (play.first, play.mark()));
        plays.dedup_by_key(|play| play.mark());
        plays
    }

    /// The share of each bet that the house keeps from someone who follows the chart. Only the
    /// cut card's part is an estimate.
    pub fn house_edge(&self, house: &House) -> f64 {
        let gain = |(up, column): (u8, &Column)| {
            let naturals = column.winning_naturals * house.natural_pays.gain();
            self.full_shoe.chance_of(up) * (column.gain + naturals)
        };
        let fresh = -(1..).zip(&self.columns).map(gain).sum::<f64>();
        if house.shuffles_every_round() {
            fresh
        } else {
            fresh + CUT_CARD_EFFECT / f64::from(house.decks.get())
        }
    }
}
