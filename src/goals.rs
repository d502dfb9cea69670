//! What outlasts a run: feats, figures that add up over a lifetime, medals, ships and learning.

mod career;
mod learning;
mod medals;

use std::collections::BTreeMap;

pub use self::career::{Career, Ship, win_trophy};
pub use self::learning::{Answer, Learning, Mastery, Subject};
pub use self::medals::{Deed, Medal, Medals, Milestone, Targets};
use crate::engine::{Ending, Rules, Timed};
use crate::text::Text;

pub struct Goals<R: Rules> {
    pub feats: &'static [Feat<R>],
    pub figures: &'static [Figure<R>],
}

impl<R: Rules> Goals<R> {
    pub const NONE: Self = Self {
        feats: &[],
        figures: &[],
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FeatWords {
    /// Its name in the player's progress.
    pub id: &'static str,
    pub name: Text,
    pub about: Text,
}

pub struct Feat<R: Rules> {
    pub words: FeatWords,
    /// Asked at each event, with the rules as its step left them.
    is_done: fn(&R, &R::Event) -> bool,
}

impl<R: Rules> Feat<R> {
    pub const fn new(
        id: &'static str,
        name: Text,
        about: Text,
        is_done: fn(&R, &R::Event) -> bool,
    ) -> Self {
        Self {
            words: FeatWords { id, name, about },
            is_done,
        }
    }
}

pub struct Figure<R: Rules> {
    /// Its name in the player's progress.
    pub id: &'static str,
    pub name: Text,
    /// What an event adds to it.
    pub count: fn(&R, &R::Event) -> usize,
}

#[derive(Clone, Debug, Default)]
pub struct Deeds {
    /// In the order in which they were done, up to the first use of the game's help.
    pub feats: Vec<FeatWords>,
    pub figures: BTreeMap<&'static str, u64>,
}

impl Deeds {
    /// The figure for how long real-time games have been played.
    pub const TICKS: &str = "ticks";

    pub fn observe<R: Rules>(&mut self, goals: &Goals<R>, rules: &R, events: &[Timed<R::Event>]) {
        let is_own_work = || {
            let standing = rules.standing();
            !standing.helped && standing.ending != Ending::Unplayed
        };
        for Timed { event, .. } in events {
            for feat in goals.feats {
                if (feat.is_done)(rules, event)
                    && !self.feats.contains(&feat.words)
                    && is_own_work()
                {
                    self.feats.push(feat.words);
                }
            }
            for figure in goals.figures {
                *self.figures.entry(figure.id).or_default() += (figure.count)(rules, event) as u64;
            }
        }
    }
}
