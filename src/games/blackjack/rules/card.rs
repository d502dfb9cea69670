//! A playing card, and a hand of them.

use strum::{IntoStaticStr, VariantArray};

pub const ACE: u8 = 1;
pub const TEN: u8 = 10;
pub const BEST_TOTAL: u8 = 21;
/// Twenty-one aces, and no hand goes on from there.
const MOST_CARDS: usize = 21;
const RANK_NAMES: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

/// One byte: its rank, from 1 for the ace to 13 for the king, times four, plus its suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    pub fn deck() -> impl Iterator<Item = Self> {
        (4..4 + 52).map(Self)
    }

    pub fn suit(self) -> Suit {
        Suit::VARIANTS[usize::from(self.0 % 4)]
    }

    /// A spade of the rank that [`Card::rank_name`] gives, in any case; `T` is 10.
    pub fn named(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("t") {
            "10"
        } else {
            name
        };
        Self::deck().find(|card| card.rank_name().eq_ignore_ascii_case(name))
    }

    /// The spade of this value, from 1 to 10.
    pub fn worth(points: u8) -> Self {
        Self(4 * points)
    }

    pub fn rank_name(self) -> &'static str {
        RANK_NAMES[usize::from(self.0 / 4 - 1)]
    }

    /// An ace counts 1 here; the hand decides whether it is worth 11.
    pub fn points(self) -> u8 {
        (self.0 / 4).min(TEN)
    }
}

/// What a hand's cards come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    /// With every ace as 1.
    pub hard: u8,
    pub has_ace: bool,
}

impl Count {
    pub fn of(cards: &[Card]) -> Self {
        cards
            .iter()
            .fold(Self::default(), |count, card| count.plus(card.points()))
    }

    pub fn plus(self, points: u8) -> Self {
        Self {
            hard: self.hard.saturating_add(points),
            has_ace: self.has_ace || points == ACE,
        }
    }

    /// Whether an ace is counting as 11.
    pub fn is_soft(self) -> bool {
        self.has_ace && self.hard <= BEST_TOTAL - 10
    }

    pub fn total(self) -> u8 {
        self.hard + if self.is_soft() { 10 } else { 0 }
    }

    pub fn dealer_draws(self, hits_soft_17: bool) -> bool {
        self.total() < 17 || hits_soft_17 && self.total() == 17 && self.is_soft()
    }
}

/// Kept inline, so that a round allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Cards {
    cards: [Card; MOST_CARDS],
    length: u8,
    count: Count,
}

impl Default for Cards {
    fn default() -> Self {
        Self {
            cards: [Card(4 * ACE); MOST_CARDS],
            length: 0,
            count: Count::default(),
        }
    }
}

impl Cards {
    pub fn of(cards: &[Card]) -> Self {
        cards.iter().copied().fold(Self::default(), Self::with)
    }

    pub fn with(mut self, card: Card) -> Self {
        self.push(card);
        self
    }

    pub fn push(&mut self, card: Card) {
        self.cards[usize::from(self.length)] = card;
        self.length += 1;
        self.count = self.count.plus(card.points());
    }

    pub fn count(&self) -> Count {
        self.count
    }

    pub fn total(&self) -> u8 {
        self.count.total()
    }

    pub fn is_pair(&self) -> bool {
        matches!(**self, [one, other] if one.points() == other.points())
    }

    pub fn is_two_card_21(&self) -> bool {
        self.length == 2 && self.total() == BEST_TOTAL
    }
}

impl std::ops::Deref for Cards {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.length)]
    }
}
