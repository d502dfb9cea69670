//! The days on which the daily run was played.

use serde::{Deserialize, Serialize};
use time::Date;

/// Every row of days is kept. With only the latest, one day under a clock that ran ahead would
/// hide all the true ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streaks {
    #[serde(rename = "streak")]
    latest: Option<Streak>,
    #[serde(
        rename = "earlier_streaks",
        default,
        skip_serializing_if = "Vec::is_empty"
    )]
    earlier: Vec<Streak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Streak {
    first: Date,
    last: Date,
}

impl Streaks {
    pub fn play(&mut self, day: Date) {
        self.add([Streak {
            first: day,
            last: day,
        }]);
    }

    pub fn merge(&mut self, other: &Self) {
        self.add(other.all());
    }

    pub fn has_played(&self, day: Date) -> bool {
        self.all()
            .any(|streak| (streak.first..=streak.last).contains(&day))
    }

    /// A streak lasts until a whole day has been missed.
    pub fn days(&self, today: Date) -> i64 {
        let is_alive =
            |streak: &Streak| streak.first <= today && (today - streak.last).whole_days() <= 1;
        let alive = self.all().find(is_alive);
        alive.map_or(0, |streak| {
            (streak.last.min(today) - streak.first).whole_days() + 1
        })
    }

    fn all(&self) -> impl Iterator<Item = Streak> {
        self.earlier.iter().copied().chain(self.latest)
    }

    fn add(&mut self, more: impl IntoIterator<Item = Streak>) {
        let mut all: Vec<Streak> = self.all().chain(more).collect();
        all.sort_by_key(|streak| streak.first);
        all.dedup_by(|later, earlier| {
            let is_unbroken = (later.first - earlier.last).whole_days() <= 1;
            if is_unbroken {
                earlier.last = earlier.last.max(later.last);
            }
            is_unbroken
        });
        self.latest = all.pop();
        self.earlier = all;
    }
}
