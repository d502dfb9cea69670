//! What a player has come across, and the streak of daily runs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use time::Date;

use crate::engine::calendar;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    streak: Option<Streak>,
    /// The topics of each game's guide that have been met.
    #[serde(default)]
    met: BTreeMap<String, BTreeSet<String>>,
}

/// The latest days in a row on which the daily run was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Streak {
    #[serde(with = "calendar::as_text")]
    first: Date,
    #[serde(with = "calendar::as_text")]
    last: Date,
}

impl Progress {
    pub fn has_met(&self, game: &str, topic: &str) -> bool {
        self.met
            .get(game)
            .is_some_and(|topics| topics.contains(topic))
    }

    pub fn meet(&mut self, game: &str, topic: &str) {
        self.met
            .entry(game.to_owned())
            .or_default()
            .insert(topic.to_owned());
    }

    pub fn play_daily(&mut self, date: Date) {
        self.extend_streak(Streak {
            first: date,
            last: date,
        });
    }

    pub fn has_played_daily(&self, date: Date) -> bool {
        self.streak
            .is_some_and(|streak| (streak.first..=streak.last).contains(&date))
    }

    /// A streak lasts until a whole day has been missed.
    pub fn streak_days(&self, today: Date) -> i64 {
        let alive = self
            .streak
            .filter(|streak| (today - streak.last).whole_days() <= 1);
        alive.map_or(0, |streak| (streak.last - streak.first).whole_days() + 1)
    }

    /// Nothing is ever lost by it, so copies of the program can save in any order.
    pub fn merge(&mut self, other: Self) {
        for (game, topics) in other.met {
            self.met.entry(game).or_default().extend(topics);
        }
        if let Some(streak) = other.streak {
            self.extend_streak(streak);
        }
    }

    fn extend_streak(&mut self, other: Streak) {
        let own = self.streak.unwrap_or(other);
        let (earlier, later) = if own.last <= other.last {
            (own, other)
        } else {
            (other, own)
        };
        let is_unbroken = (later.first - earlier.last).whole_days() <= 1;
        let first = if is_unbroken {
            earlier.first.min(later.first)
        } else {
            later.first
        };
        self.streak = Some(Streak {
            first,
            last: later.last,
        });
    }
}
