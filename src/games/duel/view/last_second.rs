//! The end of a round between two people, shown again at half speed.

use std::collections::VecDeque;

use crate::engine::TICKS_PER_SECOND;
use crate::games::duel::rules::{Field, Match, Phase};

const KEPT_TICKS: usize = TICKS_PER_SECOND as usize;
const SLOWNESS: u32 = 2;
/// The verdict is read first.
const LEAD_TICKS: u32 = TICKS_PER_SECOND;

/// The field at each of the fight's latest ticks, oldest first.
#[derive(Default)]
pub struct LastSecond(VecDeque<Field>);

impl LastSecond {
    pub fn observe(&mut self, duel: &Match) {
        let has_time = duel.setup.verdict_time.ticks() >= LEAD_TICKS + SLOWNESS * TICKS_PER_SECOND;
        match duel.phase {
            Phase::Ready { .. } => self.0.clear(),
            Phase::Fight if has_time => {
                if self.0.len() == KEPT_TICKS {
                    self.0.pop_front();
                }
                self.0.push_back(duel.field.clone());
            }
            _ => {}
        }
    }

    /// It comes to rest just before the hit.
    pub fn shown(&self, duel: &Match) -> Option<&Field> {
        let Phase::Verdict { ticks_left, .. } = duel.phase else {
            return None;
        };
        let ticks = duel
            .setup
            .verdict_time
            .ticks()
            .checked_sub(ticks_left + LEAD_TICKS)?;
        self.0.get((ticks / SLOWNESS) as usize).or(self.0.back())
    }
}
