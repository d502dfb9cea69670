//! What a player has come across, learnt and done, apart from scores.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use time::Date;

use crate::session::{Answer, Cabinet, Deeds, Learning};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    streak: Option<Streak>,
    /// The topics of each game's guide that have been met.
    #[serde(default)]
    met: Names,
    #[serde(default)]
    feats: Names,
    /// What need not be taught or asked again.
    #[serde(default)]
    pub learnt: BTreeSet<String>,
    // These two are added to, and take no part in merging.
    #[serde(default)]
    pub lifetime: Lifetime,
    #[serde(default)]
    learning: ByGame<Learning>,
}

type ByGame<T> = BTreeMap<String, T>;

/// A set of names for each game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Names(ByGame<BTreeSet<String>>);

impl Names {
    fn has(&self, game: &str, name: &str) -> bool {
        self.0.get(game).is_some_and(|names| names.contains(name))
    }

    fn add(&mut self, game: &str, name: &str) {
        self.0
            .entry(game.to_owned())
            .or_default()
            .insert(name.to_owned());
    }

    fn merge(&mut self, other: Self) {
        for (game, names) in other.0 {
            self.0.entry(game).or_default().extend(names);
        }
    }
}

const AGAINST: &str = "against ";

/// Each game's figures, over all its finished runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lifetime(ByGame<BTreeMap<String, u64>>);

impl Lifetime {
    /// That of one finished run.
    pub fn of_run(cabinet: &Cabinet, steps: u32, deeds: &Deeds) -> Self {
        let ticks = cabinet
            .real_time
            .then_some((Deeds::TICKS, u64::from(steps)));
        let figures = deeds.figures.clone().into_iter().chain(ticks);
        let figures = figures.map(|(id, count)| (id.to_owned(), count));
        Self([(cabinet.id.to_owned(), figures.collect())].into())
    }

    /// One run against a friend at another machine, filed as if the friend were a game.
    pub fn against(friend: &str, result: Ordering) -> Self {
        let figure = match result {
            Ordering::Greater => "won",
            Ordering::Equal => "drawn",
            Ordering::Less => "lost",
        };
        Self([(section_of(friend), [(figure.to_owned(), 1)].into())].into())
    }

    /// How many runs against the friend were won, and how many lost.
    pub fn tally(&self, friend: &str) -> [u32; 2] {
        let count = |figure: &str| self.get(&section_of(friend), figure);
        ["won", "lost"].map(|figure| count(figure).try_into().unwrap_or(u32::MAX))
    }

    /// Everyone whom there is a tally against.
    pub fn friends(&self) -> impl Iterator<Item = &str> {
        self.0
            .keys()
            .filter_map(|section| section.strip_prefix(AGAINST))
    }

    pub fn get(&self, game: &str, figure: &str) -> u64 {
        let figures = self.0.get(game);
        figures
            .and_then(|figures| figures.get(figure).copied())
            .unwrap_or(0)
    }

    pub fn add(&mut self, other: &Self) {
        /// The most that TOML can hold.
        const MOST: u64 = i64::MAX as u64;
        for (game, figures) in &other.0 {
            let own = self.0.entry(game.clone()).or_default();
            for (figure, &count) in figures {
                let total = own.entry(figure.clone()).or_default();
                *total = total.saturating_add(count).min(MOST);
            }
        }
    }
}

fn section_of(friend: &str) -> String {
    format!("{AGAINST}{friend}")
}

/// The latest days in a row on which the daily run was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Streak {
    first: Date,
    last: Date,
}

impl Progress {
    pub fn has_met(&self, game: &str, topic: &str) -> bool {
        self.met.has(game, topic)
    }

    pub fn meet(&mut self, game: &str, topic: &str) {
        self.met.add(game, topic);
    }

    pub fn has_done(&self, game: &str, feat: &str) -> bool {
        self.feats.has(game, feat)
    }

    pub fn accomplish(&mut self, game: &str, feat: &str) {
        self.feats.add(game, feat);
    }

    pub fn learning(&self, game: &str) -> Learning {
        self.learning.get(game).cloned().unwrap_or_default()
    }

    pub fn learn(&mut self, game: &str, answer: &Answer) {
        self.learning
            .entry(game.to_owned())
            .or_default()
            .add(answer);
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
        self.met.merge(other.met);
        self.feats.merge(other.feats);
        self.learnt.extend(other.learnt);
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
