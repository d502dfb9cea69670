//! The rows of the practice table's menu.

use strum::VariantArray;

use crate::config::edit::Change;
use crate::engine::{Choice, Whole, cycle};
use crate::games::blackjack::rules::{Coaching, Counting, Decks, Terms};
use crate::text::{Message, Text, msg, text};

/// The first shuffles before every round.
const CUT_CARDS: [u32; 8] = [1, 50, 60, 70, 75, 80, 85, 90];

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum Rule {
    Decks,
    Soft17,
    DoubleAfterSplit,
    Surrender,
    Payout,
    CutCard,
    Coach,
    Count,
}

impl Rule {
    /// Its label, and what it means.
    pub fn words(self) -> (Text, Text) {
        match self {
            Self::Decks => (text!(practice.decks), text!(practice.decks_about)),
            Self::Soft17 => (text!(practice.soft_17), text!(practice.soft_17_about)),
            Self::DoubleAfterSplit => (text!(practice.double), text!(practice.double_about)),
            Self::Surrender => (text!(practice.surrender), text!(practice.surrender_about)),
            Self::Payout => (text!(practice.payout), text!(practice.payout_about)),
            Self::CutCard => (text!(practice.cut_card), text!(practice.cut_card_about)),
            Self::Coach => (text!(coach.title), text!(practice.coach_about)),
            Self::Count => (text!(practice.count), text!(practice.count_about)),
        }
    }

    pub fn value(self, Terms { house, practice }: &Terms) -> Message {
        let allowed = |is_allowed: bool| {
            if is_allowed {
                msg!(practice.allowed)
            } else {
                msg!(practice.forbidden)
            }
        };
        match (self, practice.coach, practice.count) {
            (Self::Decks, ..) => Message::verbatim(&house.decks.get().to_string()),
            (Self::Soft17, ..) if house.dealer_hits_soft_17 => msg!(action.hit),
            (Self::Soft17, ..) => msg!(action.stand),
            (Self::DoubleAfterSplit, ..) => allowed(house.double_after_split),
            (Self::Surrender, ..) => allowed(house.surrender),
            (Self::Payout, ..) => Message::verbatim(house.natural_pays.name()),
            (Self::CutCard, ..) if house.shuffles_every_round() => msg!(practice.every_round),
            (Self::CutCard, ..) => msg!(value.percent, number = house.cut_card_percent.get()),
            (Self::Coach, Coaching::Mistakes, _) => msg!(practice.after_mistakes),
            (Self::Coach, Coaching::Always, _) => msg!(practice.always),
            (Self::Coach, Coaching::Never, _) => msg!(practice.when_asked),
            (Self::Count, _, Counting::Shown) => msg!(practice.shown),
            (Self::Count, _, Counting::Hidden) => msg!(practice.hidden),
            (Self::Count, _, Counting::Off) => msg!(practice.not_counting),
        }
    }

    /// Chooses the next value or the one before, and returns how the config keeps it.
    pub fn turn(self, Terms { house, practice }: &mut Terms, by: isize) -> Change {
        let flip = |rule: &mut bool| {
            *rule ^= true;
            toml_edit::Value::from(*rule)
        };
        let (key, value) = match self {
            Self::Decks => {
                let all: Vec<u32> = (1..=Decks::MOST.get()).collect();
                ("decks", turn_number(&mut house.decks, &all, by))
            }
            Self::Soft17 => ("dealer_hits_soft_17", flip(&mut house.dealer_hits_soft_17)),
            Self::DoubleAfterSplit => ("double_after_split", flip(&mut house.double_after_split)),
            Self::Surrender => ("surrender", flip(&mut house.surrender)),
            Self::Payout => ("natural_pays", turn_choice(&mut house.natural_pays, by)),
            Self::CutCard => (
                "cut_card_percent",
                turn_number(&mut house.cut_card_percent, &CUT_CARDS, by),
            ),
            Self::Coach => ("coach", turn_choice(&mut practice.coach, by)),
            Self::Count => ("count", turn_choice(&mut practice.count, by)),
        };
        let section = match self {
            Self::Coach | Self::Count => "blackjack.tutor",
            _ => "blackjack.practice",
        };
        Change {
            section,
            key,
            value,
        }
    }
}

fn turn_choice<T: Choice>(choice: &mut T, by: isize) -> toml_edit::Value {
    *choice = choice.cycled(by);
    choice.name().into()
}

/// The config may have given a number that lies between those on offer.
fn turn_number<const MAX: u32>(
    number: &mut Whole<1, MAX>,
    all: &[u32],
    by: isize,
) -> toml_edit::Value {
    let index = match all.binary_search(&number.get()) {
        Ok(index) => cycle(index, by, all.len()),
        Err(next) => cycle(next, by.min(0), all.len()),
    };
    *number = Whole::new(all[index]).unwrap_or(*number);
    i64::from(number.get()).into()
}
