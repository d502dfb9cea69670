//! The five states of a hand. Only a playing hand has moves, and only those moves make a state,
//! so no hand can hit on 21, stay when bust, or be Blackjack at any other total.

use super::card::{BEST_TOTAL, Card, Cards};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum State {
    Playing(Playing),
    Finished(Finished),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Playing {
    Start(Start),
    Hit(Hit),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Finished {
    Stay(Stay),
    Bust(Bust),
    Blackjack(Blackjack),
}

/// As dealt, under 21.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Start(Cards);

/// Has drawn, and is still under 21.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Hit(Cards);

/// Stopped at 20 or less.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Stay(Cards);

/// 22 or more.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Bust(Cards);

/// Exactly 21.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Blackjack(Cards);

impl State {
    pub fn dealt(cards: Cards) -> Self {
        Self::by_total(cards, |cards| Playing::Start(Start(cards)))
    }

    pub fn cards(&self) -> &Cards {
        match self {
            Self::Playing(playing) => playing.cards(),
            Self::Finished(
                Finished::Stay(Stay(cards))
                | Finished::Bust(Bust(cards))
                | Finished::Blackjack(Blackjack(cards)),
            ) => cards,
        }
    }

    /// Takes one of the first two cards, which is no move. In place, since copying hands is most of
    /// a simulation's time.
    pub(super) fn receive(&mut self, card: Card) {
        if let Self::Playing(Playing::Start(Start(cards))) = self {
            cards.push(card);
            if cards.total() == BEST_TOTAL {
                *self = Self::dealt(*cards);
            }
        }
    }

    /// Stays if it is still playing.
    pub fn stop(&mut self) {
        if let Self::Playing(playing) = *self {
            *self = playing.stay();
        }
    }

    fn by_total(cards: Cards, playing: fn(Cards) -> Playing) -> Self {
        match cards.total() {
            ..BEST_TOTAL => Self::Playing(playing(cards)),
            BEST_TOTAL => Self::Finished(Finished::Blackjack(Blackjack(cards))),
            _ => Self::Finished(Finished::Bust(Bust(cards))),
        }
    }
}

impl Playing {
    pub fn hit(self, card: Card) -> State {
        State::by_total(self.cards().with(card), |cards| Self::Hit(Hit(cards)))
    }

    pub fn stay(self) -> State {
        State::Finished(Finished::Stay(Stay(*self.cards())))
    }

    fn cards(&self) -> &Cards {
        let (Self::Start(Start(cards)) | Self::Hit(Hit(cards))) = self;
        cards
    }
}
