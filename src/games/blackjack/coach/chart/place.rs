//! A cell of the chart: a kind of hand against one of the dealer's cards.

use std::fmt;
use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Choice;
use crate::games::blackjack::rules::{ACE, BEST_TOTAL, Cards, Count, TEN};

/// The dealer's cards, in the order of the chart's columns.
pub const UP_CARDS: [u8; 10] = [2, 3, 4, 5, 6, 7, 8, 9, TEN, ACE];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Hard,
    Soft,
    Pair,
}

impl Kind {
    /// Totals, or for a pair the value of one card. No table plays the totals beyond them
    /// differently from the nearest.
    fn numbers(self) -> RangeInclusive<u8> {
        match self {
            Self::Hard => 7..=18,
            Self::Soft => 13..=20,
            Self::Pair => ACE..=TEN,
        }
    }

    pub fn rows(self) -> impl Iterator<Item = Row> {
        self.numbers().map(move |number| Row { kind: self, number })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub kind: Kind,
    pub number: u8,
}

impl Row {
    /// More than any row's index.
    pub(super) const LIMIT: usize = Kind::VARIANTS.len() * BEST_TOTAL as usize;

    pub fn all() -> impl Iterator<Item = Self> {
        Kind::VARIANTS.iter().flat_map(|kind| kind.rows())
    }

    pub fn of(hand: &Cards, can_split: bool) -> Self {
        if can_split {
            Self {
                kind: Kind::Pair,
                number: hand[0].points(),
            }
        } else {
            Self::of_total(hand.count())
        }
    }

    pub fn of_total(count: Count) -> Self {
        let kind = if count.is_soft() {
            Kind::Soft
        } else {
            Kind::Hard
        };
        let (lowest, highest) = kind.numbers().into_inner();
        Self {
            kind,
            number: count.total().clamp(lowest, highest),
        }
    }

    /// The values of the first two cards that make such a hand.
    pub fn deals(self) -> impl Iterator<Item = [u8; 2]> {
        let all = (ACE..=TEN).flat_map(|low| (low..=TEN).map(move |high| [low, high]));
        all.filter(move |&[low, high]| {
            let count = Count::default().plus(low).plus(high);
            match self.kind {
                Kind::Pair => low == self.number && high == self.number,
                _ => low != high && count.total() < BEST_TOTAL && Self::of_total(count) == self,
            }
        })
    }

    /// As the chart's margin has it.
    pub fn label(self) -> String {
        let (lowest, highest) = self.kind.numbers().into_inner();
        match (self.kind, self.number) {
            (Kind::Pair, ACE) => "A,A".to_owned(),
            (Kind::Pair, TEN) => "T,T".to_owned(),
            (Kind::Pair, points) => format!("{points},{points}"),
            (Kind::Hard, total) if total == lowest => format!("4-{total}"),
            (Kind::Hard, total) if total == highest => format!("{total}+"),
            (_, total) => total.to_string(),
        }
    }

    pub fn against(self, up: u8) -> Place {
        Place { row: self, up }
    }

    pub fn places(self) -> [Place; UP_CARDS.len()] {
        UP_CARDS.map(|up| self.against(up))
    }

    pub(super) fn index(self) -> usize {
        self.kind as usize * usize::from(BEST_TOTAL) + usize::from(self.number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub row: Row,
    pub up: u8,
}

/// Its name in the player's progress, like `soft-18-v-9`.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Row { kind, number } = self.row;
        write!(formatter, "{}-{number}-v-{}", kind.name(), self.up)
    }
}
