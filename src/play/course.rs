//! How a real-time run has gone over time, for its results and for other runs to compare with.

use crate::engine::{Rules, State, Stopwatch, TICKS_PER_SECOND, Timed};

#[derive(Clone, Debug, Default)]
pub struct Course {
    pub score_curve: ScoreCurve,
    /// The step at which a person last lost their ship.
    pub last_death: Option<u32>,
    pub now: Mark,
    /// Where the run stood as each of its parts ended.
    pub splits: Vec<Mark>,
    /// Where it stood after each change of its score.
    changes: Vec<Mark>,
}

/// A score, after so many ticks by the game's stopwatch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    pub ticks: u32,
    pub score: i64,
}

/// The score at the end of each second.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreCurve(pub Vec<i64>);

impl Course {
    /// Call it after every step.
    pub(super) fn follow<R: Rules>(&mut self, state: &State<R>, events: &[Timed<R::Event>]) {
        let rules = state.rules();
        if R::REAL_TIME && state.tick().is_multiple_of(TICKS_PER_SECOND) {
            self.score_curve.0.push(rules.standing().score);
        }
        if let Some(death) = events.iter().find(|timed| rules.is_death(&timed.event)) {
            self.last_death = Some(death.tick);
        }
        if let Some(read) = R::STOPWATCH {
            self.mark(read(rules), rules.standing().score);
        }
    }

    fn mark(&mut self, Stopwatch { ticks, splits }: Stopwatch, score: i64) {
        let before = std::mem::replace(&mut self.now, Mark { ticks, score });
        if score != before.score {
            self.changes.push(self.now);
        }
        self.splits.resize(splits, self.now);
    }

    /// After its end, a run keeps its last score.
    pub fn score_at(&self, ticks: u32) -> i64 {
        let passed = self.changes.partition_point(|mark| mark.ticks <= ticks);
        self.changes[..passed].last().map_or(0, |mark| mark.score)
    }
}
