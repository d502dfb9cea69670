//! A recording second by second, as it plays at its own speed.

use std::ops::Range;

use crate::engine::TICKS_PER_SECOND;
use crate::play::{Gauge, Replay};
use crate::ui::interface::Interface;

/// The length of a clip that is given none.
pub const USUAL_SECONDS: u32 = 10;
/// How long the effects of the last step may go on.
const MOST_SECONDS_AFTER_END: u32 = 8;

/// From the start of a recording.
pub type ClipRange = Range<u32>;

/// It is never empty.
pub struct Outline(Vec<Second>);

struct Second {
    /// The steps that were played before it.
    step: u32,
    points_won: u64,
    events: u64,
}

impl Outline {
    /// Plays a replay from its start to its end.
    pub fn of(replay: &mut dyn Replay, interface: &Interface, gauge: &Gauge) -> Self {
        let mut seconds = Vec::new();
        let mut after_end = 0;
        loop {
            let (step, score, events) = (replay.position(), replay.score(), replay.events());
            for _ in 0..TICKS_PER_SECOND {
                replay.roll(interface);
            }
            // The first step of a sitting hands out the chips.
            let gain = if step == 0 {
                0
            } else {
                replay.score().saturating_sub(score)
            };
            seconds.push(Second {
                step,
                points_won: gain.max(0).unsigned_abs(),
                events: replay.events() - events,
            });
            after_end += u32::from(step == replay.length());
            if replay.is_at_end() || after_end == MOST_SECONDS_AFTER_END || !gauge.is_awaited() {
                return Self(seconds);
            }
        }
    }

    pub fn length(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn step_at(&self, second: u32) -> Option<u32> {
        Some(self.0.get(second as usize)?.step)
    }

    /// How many seconds begin before the step is on show.
    pub fn seconds_before(&self, step: u32) -> u32 {
        self.0.partition_point(|second| second.step < step) as u32
    }

    /// The usual length, up to the end of the second in which the step is on show.
    pub fn leading_to(&self, step: u32) -> ClipRange {
        let end = self.seconds_before(step + 1);
        let start = end.saturating_sub(USUAL_SECONDS);
        start..self.length().min(start + USUAL_SECONDS)
    }

    /// The usual length where most is won and most happens, each as a share of the most that any
    /// such stretch has. Points alone would pick a bonus that is counted on a still screen.
    pub fn best(&self) -> ClipRange {
        let length = self.length().min(USUAL_SECONDS);
        let shares = |measure: fn(&Second) -> u64| {
            let sum =
                |stretch: &[Second]| stretch.iter().map(|second| measure(second) as f64).sum();
            let sums: Vec<f64> = self.0.windows(length as usize).map(sum).collect();
            let most = sums.iter().copied().fold(1.0, f64::max);
            sums.into_iter().map(move |sum| sum / most)
        };
        let worth = shares(|second| second.points_won)
            .zip(shares(|second| second.events))
            .map(|(points, events)| points + events);
        let best = (0..)
            .zip(worth)
            .max_by(|(_, one), (_, other)| one.total_cmp(other));
        let start = best.map_or(0, |(start, _)| start);
        start..start + length
    }
}
