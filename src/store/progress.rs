//! What a player has come across, learnt and done, apart from scores.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::streaks::Streaks;
use crate::config::is_nameless;
use crate::engine::recording::RunId;
use crate::game::{Catalog, Played, Scoreboard};
use crate::goals::{Answer, Career, Deeds, Learning};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The latest runs whose figures have been added, so that none is added twice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) counted: Vec<RunId>,
    #[serde(flatten)]
    pub streaks: Streaks,
    /// The topics of each game's guide that have been met.
    #[serde(default)]
    met: Names,
    #[serde(default)]
    feats: Names,
    #[serde(default)]
    trophies: Names,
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

    fn of(&self, game: &str) -> BTreeSet<String> {
        self.0.get(game).cloned().unwrap_or_default()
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
    /// One run against a friend at another machine, filed as if the friend were a game.
    pub fn against(friend: &str, game: &str, result: Ordering) -> Self {
        let figure = match result {
            Ordering::Greater => "won",
            Ordering::Equal => "drawn",
            Ordering::Less => "lost",
        };
        Self([(section_of(friend), [(format!("{game} {figure}"), 1)].into())].into())
    }

    /// How many runs of the game against the friend were won, and how many lost. The first version
    /// of the file names no game.
    pub fn tally(&self, friend: &str, game: Option<&str>) -> [u32; 2] {
        let prefix = game.map_or(String::new(), |game| format!("{game} "));
        let count = |figure: &str| self.get(&section_of(friend), &format!("{prefix}{figure}"));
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

    pub fn has_trophy(&self, game: &str, trophy: &str) -> bool {
        self.trophies.has(game, trophy)
    }

    pub fn award(&mut self, game: &str, trophies: Vec<String>) {
        for trophy in trophies {
            self.trophies.add(game, &trophy);
        }
    }

    /// Version 1 kept none, but some of its feats prove one.
    pub(super) fn infer_trophies(&mut self, catalog: &Catalog) {
        for cabinet in catalog.cabinets {
            for (feat, trophy) in cabinet.earlier_trophies {
                if self.has_done(cabinet.id, feat) {
                    self.trophies.add(cabinet.id, trophy);
                }
            }
        }
    }

    pub fn career(&self, game: &str) -> Career {
        Career {
            feats: self.feats.of(game),
            met: self.met.of(game),
            trophies: self.trophies.of(game),
        }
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

    /// All that a finished run adds.
    pub fn earned_by(played: &Played, scoreboard: &Scoreboard) -> Self {
        let Played {
            header,
            standing,
            deeds,
        } = played;
        let game = scoreboard.cabinet.id;
        let mut earned = Self::default();
        if scoreboard.counts_figures(header) {
            let ticks = scoreboard
                .cabinet
                .real_time
                .then_some((Deeds::TICKS, header.steps.into()));
            let figures = deeds.figures.clone().into_iter().chain(ticks);
            let figures = figures.map(|(id, count)| (id.to_owned(), count));
            earned.lifetime.0.insert(game.to_owned(), figures.collect());
        }
        for feat in deeds
            .feats
            .iter()
            .filter(|_| scoreboard.counts_feats(header))
        {
            earned.accomplish(game, feat.id);
        }
        earned.award(game, scoreboard.trophies(header, standing));
        for topic in &standing.met {
            earned.meet(game, topic);
        }
        for (friend, result) in header.results(standing) {
            if !is_nameless(friend) {
                earned
                    .lifetime
                    .add(&Lifetime::against(friend, game, result));
            }
        }
        if let Some(date) = header.board.date() {
            earned.streaks.play(date);
        }
        earned
    }

    /// Adds what a run has earned, unless that has been done.
    pub(super) fn count(&mut self, run: &RunId, earned: &Self) {
        if !self.counted.contains(run) {
            self.counted.push(run.clone());
            self.lifetime.add(&earned.lifetime);
            self.merge(earned.clone());
        }
    }

    /// Nothing is ever lost by it, so copies of the program can save in any order.
    pub fn merge(&mut self, other: Self) {
        self.met.merge(other.met);
        self.feats.merge(other.feats);
        self.trophies.merge(other.trophies);
        self.learnt.extend(other.learnt);
        self.streaks.merge(&other.streaks);
    }

    /// Takes whatever another version of the same file has more of, and returns whether there was
    /// any. Progress only grows, so a sound file has no less than any before it.
    pub(super) fn restore_from(&mut self, mut other: Self) -> bool {
        let before = self.clone();
        for (game, figures) in std::mem::take(&mut other.lifetime.0) {
            for (figure, count) in figures {
                let own = self.lifetime.0.entry(game.clone()).or_default();
                let total = own.entry(figure).or_default();
                *total = count.max(*total);
            }
        }
        for (game, learning) in std::mem::take(&mut other.learning) {
            self.learning
                .entry(game)
                .or_default()
                .restore_from(learning);
        }
        let mut counted = std::mem::take(&mut other.counted);
        self.merge(other);
        let has_gained = *self != before;
        counted.retain(|run| !self.counted.contains(run));
        self.counted.splice(..0, counted);
        has_gained
    }
}
