//! The betting tables' numbers; `config.toml` explains them.

use super::rules::{Chips, Coaching, Counting, House, Payout, Practice, Rounds, Setup, Stakes};
use crate::config::{choices, section};
use crate::engine::Level;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    chips: Chips,
    rounds: Rounds,
    casino: House,
    high_roller: House,
    practice: House,
    tutor: Practice,
}

section!(Settings {
    chips,
    rounds,
    casino,
    high_roller,
    practice,
    tutor
});

impl Settings {
    pub fn setup(&self, level: Level) -> Setup {
        Setup {
            stakes: (level != Level::One).then(|| self.stakes(level)),
            dealer_rests_after_busts: level == Level::One,
            seen: None,
        }
    }

    pub fn practice(&self) -> Stakes {
        Stakes {
            chips: self.chips,
            rounds: Rounds::MOST,
            coach: true,
            house: self.practice,
            practice: Some(self.tutor),
        }
    }

    /// The High roller's at level 3, and otherwise the Casino's.
    pub fn stakes(&self, level: Level) -> Stakes {
        let is_casino = level != Level::Three;
        Stakes {
            chips: self.chips,
            rounds: self.rounds,
            coach: is_casino,
            practice: None,
            house: if is_casino {
                self.casino
            } else {
                self.high_roller
            },
        }
    }
}

section!(House {
    decks,
    cut_card_percent,
    dealer_hits_soft_17,
    surrender,
    double_after_split,
    natural_pays,
    bet_step,
    most_steps
});

section!(Practice { coach, count });

choices!(Coaching, Counting, Payout);
