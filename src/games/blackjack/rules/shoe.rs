//! The cards to be dealt, and which of them nobody has seen.

use std::ops::Range;

use rand::RngExt;

use super::card::Card;
use crate::engine::random::{self, Random};

/// How many cards there are of each value, aces first and tens last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardCounts(pub [u16; 10]);

impl CardCounts {
    pub fn full(decks: u32) -> Self {
        Self(std::array::from_fn(|index| {
            decks as u16 * if index == 9 { 16 } else { 4 }
        }))
    }

    pub fn of(&self, points: u8) -> u16 {
        self.0[usize::from(points - 1)]
    }

    /// None if there is no such card left.
    pub fn without(mut self, points: u8) -> Option<Self> {
        let count = &mut self.0[usize::from(points - 1)];
        *count = count.checked_sub(1)?;
        Some(self)
    }

    /// Without as many of these cards as it has.
    pub fn less<'a>(self, cards: impl IntoIterator<Item = &'a Card>) -> Self {
        cards.into_iter().fold(self, |left, card| {
            left.without(card.points()).unwrap_or(left)
        })
    }

    pub fn cards(&self) -> u16 {
        self.0.iter().sum()
    }

    /// That the next card has this value.
    pub fn chance_of(&self, points: u8) -> f64 {
        f64::from(self.of(points)) / f64::from(self.cards().max(1))
    }

    pub fn points(&self) -> u32 {
        (1..)
            .zip(self.0)
            .map(|(points, count)| points * u32::from(count))
            .sum()
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Shoe {
    /// The discards, then the cards on the table, then those still to come.
    cards: Vec<Card>,
    discarded: usize,
    /// All but the discards.
    in_play: CardCounts,
    dealt: usize,
    random: Random,
    /// Cards that come before any are picked, the next one last.
    foretold: Vec<Card>,
}

impl Shoe {
    pub fn new(decks: u32, seed: u64) -> Self {
        Self {
            cards: (0..decks).flat_map(|_| Card::deck()).collect(),
            discarded: 0,
            in_play: CardCounts::full(decks),
            dealt: 0,
            random: random::seeded(seed),
            foretold: Vec::new(),
        }
    }

    /// Starts again with so many decks.
    pub fn refill(&mut self, decks: u32) {
        *self = Self::new(decks, self.random.random());
    }

    pub fn foretell(&mut self, mut cards: Vec<Card>) {
        cards.reverse();
        self.foretold = cards;
    }

    /// So many of the cards on the table, in the order that they came.
    pub fn latest(&self, count: usize) -> &[Card] {
        &self.cards[self.dealt - count..self.dealt]
    }

    pub fn size(&self) -> usize {
        self.cards.len()
    }

    pub fn dealt(&self) -> usize {
        self.dealt
    }

    pub fn discards(&self) -> &[Card] {
        &self.cards[..self.discarded]
    }

    /// The cards on the table and those still to come.
    pub fn in_play(&self) -> CardCounts {
        self.in_play
    }

    pub fn clear_table(&mut self) {
        self.in_play = self.in_play.less(&self.cards[self.discarded..self.dealt]);
        self.discarded = self.dealt;
    }

    /// Puts the discards back. The cards on the table stay there.
    pub fn reshuffle(&mut self) {
        self.cards[..self.dealt].rotate_left(self.discarded);
        self.dealt -= self.discarded;
        self.discarded = 0;
        self.in_play = CardCounts::full(self.size() as u32 / 52);
    }

    /// Shuffles as it goes, by picking any card still to come, so there is no order for anything to
    /// peek at.
    pub fn draw(&mut self) -> Card {
        let to_come = self.dealt..self.cards.len();
        let pick = match self.foretold.pop() {
            Some(told) => self.find(told, to_come),
            None => {
                self.random
                    .random_range(to_come.start as u32..to_come.end as u32) as usize
            }
        };

        let card = self.cards[pick];
        self.cards.swap(self.dealt, pick);
        self.dealt += 1;
        card
    }

    /// The card that stands for a face-down one may be the very one that comes later, so a card
    /// that is missing takes another's place.
    fn find(&mut self, told: Card, mut to_come: Range<usize>) -> usize {
        let found = to_come.find(|&place| self.cards[place] == told);
        let place = found.unwrap_or(self.dealt);
        self.cards[place] = told;
        place
    }
}

#[cfg(test)]
mod tests;
