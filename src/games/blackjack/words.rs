//! The words of Blackjack, which the screen and plain mode share.

use super::actions::move_action;
use super::rules::{Card, Move, Suit, Verdict};
use crate::text::{Message, Text, msg, text};

pub fn move_name(chosen: Move) -> Text {
    move_action(chosen).label
}

pub fn verdict_name(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Natural => text!(verdict.natural),
        Verdict::Win => text!(verdict.win),
        Verdict::Push => text!(verdict.push),
        Verdict::Lose => text!(verdict.lose),
        Verdict::Surrendered => text!(verdict.surrendered),
    }
}

pub fn card_name(card: Card) -> Message {
    let rank = card.rank_name();
    match card.suit() {
        Suit::Spades => msg!(suit.spades, rank = rank),
        Suit::Hearts => msg!(suit.hearts, rank = rank),
        Suit::Diamonds => msg!(suit.diamonds, rank = rank),
        Suit::Clubs => msg!(suit.clubs, rank = rank),
    }
}
