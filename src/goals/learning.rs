//! What a player has learnt of a game: how well each thing is known, and how their answers improve.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::text::{Message, Text, grouped, msg};

/// The trend has one point for so many answers.
const ANSWERS_A_POINT: u32 = 20;
const POINTS_KEPT: usize = 8;
/// For each level: after how many other answers a thing is due again, and how urgent it then is.
/// One that has never been asked has an urgency of 1.
const LEVELS: [(u32, f64); 5] = [(4, 1000.0), (10, 100.0), (60, 1.0), (200, 0.5), (600, 0.25)];
/// What is right at the first asking skips the levels of what has been missed.
const FIRST_TIME_LEVEL: u8 = 2;
const URGENCY_WHEN_NOT_DUE: f64 = 0.001;

/// Something whose accuracy is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    /// Its name in the player's progress.
    pub id: &'static str,
    pub name: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub subject: Subject,
    /// What was asked, if it is to come back by spaced repetition.
    pub item: Option<String>,
    pub is_right: bool,
    /// How long it took, if it was against the clock.
    pub seconds: Option<f32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The clock by which things fall due, so that a week away piles nothing up.
    answers: u32,
    accuracy: BTreeMap<String, Accuracy>,
    /// Each one's level, and `answers` when it was last asked.
    items: BTreeMap<String, (u8, u32)>,
}

/// Of two versions, the later is the greater.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
struct Accuracy {
    asked: u32,
    right: u32,
    /// The right answers in each of the latest points. The last may be unfinished.
    recent: Vec<u8>,
    /// Of a right answer against the clock.
    best_tenths: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mastery {
    Unasked,
    /// The last answer was wrong.
    Missed,
    /// It has been right once since.
    Shaky,
    Known,
}

impl Learning {
    pub fn add(&mut self, answer: &Answer) {
        self.answers = self.answers.saturating_add(1);
        self.accuracy
            .entry(answer.subject.id.to_owned())
            .or_default()
            .add(answer);
        let Some(item) = &answer.item else { return };
        let level = match (answer.is_right, self.level(item)) {
            (false, _) => 0,
            (true, None) => FIRST_TIME_LEVEL,
            (true, Some((level, _))) => (level + 1).min(LEVELS.len() - 1) as u8,
        };
        self.items.insert(item.clone(), (level, self.answers));
    }

    /// Takes whatever another version of the same record is further on in.
    pub fn restore_from(&mut self, other: Self) {
        self.answers = self.answers.max(other.answers);
        for (subject, accuracy) in other.accuracy {
            let own = self.accuracy.entry(subject).or_default();
            *own = accuracy.max(own.clone());
        }
        for (item, (level, asked_at)) in other.items {
            if self.items.get(&item).is_none_or(|&(_, own)| own < asked_at) {
                self.items.insert(item, (level, asked_at));
            }
        }
    }

    pub fn mastery(&self, item: &str) -> Mastery {
        match self.level(item) {
            None => Mastery::Unasked,
            Some((0, _)) => Mastery::Missed,
            Some((1, _)) => Mastery::Shaky,
            Some(_) => Mastery::Known,
        }
    }

    /// How likely it should be to be asked next, beside the others.
    pub fn urgency(&self, item: &str) -> f64 {
        self.level(item).map_or(1.0, |(level, since)| {
            let (interval, urgency) = LEVELS[level];
            if since >= interval {
                urgency
            } else {
                URGENCY_WHEN_NOT_DUE
            }
        })
    }

    /// The subject's accuracy with its best time, and then its trend, as far as it has them.
    pub fn report(&self, subject: Subject) -> Vec<Message> {
        self.accuracy
            .get(subject.id)
            .map(Accuracy::report)
            .unwrap_or_default()
    }

    /// With how many answers have been given since.
    fn level(&self, item: &str) -> Option<(usize, u32)> {
        let &(level, asked_at) = self.items.get(item)?;
        Some((
            usize::from(level).min(LEVELS.len() - 1),
            self.answers.saturating_sub(asked_at),
        ))
    }
}

impl Accuracy {
    fn add(&mut self, answer: &Answer) {
        if self.asked.is_multiple_of(ANSWERS_A_POINT) {
            self.recent.push(0);
            self.recent
                .drain(..self.recent.len().saturating_sub(POINTS_KEPT));
        }
        self.asked = self.asked.saturating_add(1);
        if !answer.is_right {
            return;
        }
        self.right = self.right.saturating_add(1);
        if let Some(right) = self.recent.last_mut() {
            *right = right.saturating_add(1);
        }
        let tenths = answer
            .seconds
            .map(|seconds| (10.0 * seconds).round() as u32);
        self.best_tenths = self.best_tenths.into_iter().chain(tenths).min();
    }

    fn report(&self) -> Vec<Message> {
        let percent =
            |right: u32, asked: u32| 100 * u64::from(right.min(asked)) / u64::from(asked.max(1));
        let mut parts = vec![msg!(
            learning.accuracy,
            percent = percent(self.right, self.asked),
            asked = grouped(self.asked.into())
        )];
        if let Some(tenths) = self.best_tenths {
            let seconds = format!("{}.{}", tenths / 10, tenths % 10);
            parts[0] = msg!(learning.best_time, accuracy = &parts[0], seconds = seconds);
        }
        let unfinished = usize::from(!self.asked.is_multiple_of(ANSWERS_A_POINT));
        let finished = &self.recent[..self.recent.len().saturating_sub(unfinished)];
        if finished.len() > 1 {
            let points: Vec<String> = finished
                .iter()
                .map(|&right| format!("{}%", percent(right.into(), ANSWERS_A_POINT)))
                .collect();
            parts.push(msg!(
                learning.trend,
                each = ANSWERS_A_POINT,
                points = points.join(" → ")
            ));
        }
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;
    use crate::text::text;

    const SUBJECT: Subject = Subject {
        id: "test",
        name: text!(app.help),
    };

    fn answer(item: &str, is_right: bool) -> Answer {
        Answer {
            subject: SUBJECT,
            item: Some(item.to_owned()),
            is_right,
            seconds: None,
        }
    }

    #[test]
    fn a_miss_comes_back_soon_and_then_ever_later() {
        let mut learning = Learning::default();
        let mut waits = Vec::new();
        for is_right in [false, true, true, true, true, true, false] {
            learning.add(&answer("it", is_right));
            let mut wait = 0;
            while learning.urgency("it") < 0.1 {
                learning.add(&answer("other", true));
                wait += 1;
            }
            waits.push((wait, learning.mastery("it")));
        }
        use Mastery::*;
        assert_eq!(
            waits,
            [
                (4, Missed),
                (10, Shaky),
                (60, Known),
                (200, Known),
                (600, Known),
                (600, Known),
                (4, Missed)
            ]
        );
    }

    #[test]
    fn the_trend_has_a_point_for_each_twenty_answers_and_only_a_right_one_sets_a_time() {
        let mut learning = Learning::default();
        for number in 0..65 {
            let seconds = Some(100.0 - number as f32);
            learning.add(&Answer {
                seconds,
                ..answer("it", number % 20 < 10 + number / 4 && number < 60)
            });
        }
        let report: Vec<String> = learning.report(SUBJECT).iter().map(english).collect();
        assert_eq!(
            report,
            [
                "80% right in 65 answers, best time 41.0 s",
                "trend, by 20 answers: 65% → 95% → 100%"
            ]
        );
    }
}
