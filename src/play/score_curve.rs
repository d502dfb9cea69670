//! How a real-time run's score grew.

use crate::engine::{Rules, State, TICKS_PER_SECOND};

/// The score at the end of each second.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreCurve(pub Vec<i64>);

impl ScoreCurve {
    /// Call it after every step.
    pub(super) fn follow<R: Rules>(&mut self, state: &State<R>) {
        if R::REAL_TIME && state.tick().is_multiple_of(TICKS_PER_SECOND) {
            self.0.push(state.rules().standing().score);
        }
    }
}
