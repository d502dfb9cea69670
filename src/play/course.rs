//! How a real-time run has gone over time, for its results and for other runs to compare with.

use crate::engine::{Rules, State, TICKS_PER_SECOND, Timed};

#[derive(Clone, Debug, Default)]
pub struct Course {
    pub score_curve: ScoreCurve,
    /// The step at which a person last lost their ship.
    pub last_death: Option<u32>,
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
    }
}
