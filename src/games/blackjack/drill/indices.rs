//! The published indices as the drill teaches them, beside the solver's.

use crate::engine::Choice;
use crate::games::blackjack::coach::deviations::{self, DEVIATIONS, Deviation, INSURANCE_INDEX};
use crate::games::blackjack::rules::{Decks, House, Move};
use crate::games::blackjack::words::{move_name, value_name};
use crate::text::{Message, Text, msg, signed, text};

const PUBLISHED_DECKS: u32 = 6;

#[derive(Clone, Copy)]
pub enum Index {
    Insurance,
    Play(Deviation),
}

impl Index {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Insurance).chain(DEVIATIONS.map(Self::Play))
    }

    /// The table that they were published for, whatever the player's own.
    pub fn house(own: House) -> House {
        House {
            decks: Decks::new(PUBLISHED_DECKS).unwrap_or(own.decks),
            dealer_hits_soft_17: false,
            double_after_split: true,
            surrender: true,
            ..own
        }
    }

    pub fn published(self) -> i32 {
        match self {
            Self::Insurance => INSURANCE_INDEX,
            Self::Play(deviation) => deviation.index,
        }
    }

    /// Too slow for a frame.
    pub fn solved(self, house: &House) -> f64 {
        match self {
            Self::Insurance => deviations::solved_insurance_index(),
            Self::Play(deviation) => deviation.solved_index(house),
        }
    }

    /// Its name in the player's progress.
    pub fn item(self) -> String {
        match self {
            Self::Insurance => "insure".to_owned(),
            Self::Play(deviation) => {
                format!("{}-{}", deviation.at_or_above.name(), deviation.place)
            }
        }
    }

    /// The hand, and what to do from the index up.
    pub fn name(self) -> Message {
        match self {
            Self::Insurance => msg!(review.insured),
            Self::Play(Deviation {
                place, at_or_above, ..
            }) => {
                msg!(
                    drill.index,
                    hand = place.row.label(),
                    up = value_name(place.up),
                    chosen = move_name(at_or_above)
                )
            }
        }
    }

    /// Why a high count calls for it.
    pub fn why(self) -> Text {
        let Self::Play(deviation) = self else {
            return text!(drill.why_insure);
        };
        match deviation.at_or_above {
            Move::Double => text!(drill.why_double),
            Move::Split => text!(drill.why_split),
            Move::Surrender => text!(drill.why_surrender),
            Move::Hit | Move::Stand => text!(drill.why_stand),
        }
    }

    pub fn rule(self) -> Message {
        let index = signed(self.published().into());
        match self {
            Self::Insurance => msg!(drill.insure_from, index = index),
            Self::Play(deviation) if deviation.yields_to_surrender() => msg!(
                drill.index_rule_without_surrender,
                name = self.name(),
                index = index
            ),
            Self::Play(deviation) => msg!(
                drill.index_rule,
                name = self.name(),
                index = index,
                below = move_name(deviation.below)
            ),
        }
    }
}

/// Each index with the solver's.
pub struct Comparison(pub Vec<(Index, f64)>);

impl Comparison {
    /// Too slow for a frame.
    pub fn new(house: &House) -> Self {
        Self(
            Index::all()
                .map(|index| (index, index.solved(house)))
                .collect(),
        )
    }

    /// Where they differ by more than one, or else that they never do.
    pub fn findings(&self) -> Vec<Message> {
        let gap = |&(index, solved): &(Index, f64)| (solved - f64::from(index.published())).abs();
        let differs = |&(index, solved): &(Index, f64)| {
            msg!(
                drill.differs,
                name = index.name(),
                solved = format!("{solved:+.1}")
            )
        };
        let mut findings: Vec<Message> = self
            .0
            .iter()
            .filter(|entry| gap(entry) > 1.0)
            .map(differs)
            .collect();
        if findings.is_empty() {
            let widest = self.0.iter().map(gap).fold(0.0, f64::max);
            findings.push(msg!(drill.agrees, gap = format!("{widest:.1}")));
        }
        findings
    }
}
