//! Tells a held key from one that is tapped. Most terminals send the same for both, so only the
//! rhythm shows it: a press, a delay, and then repeats that no finger could match.

use std::ops::Range;

use time::{Duration, UtcDateTime};

use crate::input::{Key, Stroke};

/// Before the first repeat.
const DELAYS: Range<Duration> = Duration::milliseconds(200)..Duration::milliseconds(750);
/// Between repeats. Keys that come closer than this were typed ahead, or pasted.
const GAPS: Range<Duration> = Duration::milliseconds(8)..Duration::milliseconds(100);
/// The system's own rate of repeats is within this.
pub const USUAL_GAP: Duration = if cfg!(target_os = "macos") {
    GAPS.end
} else {
    Duration::milliseconds(50)
};
/// So many gaps in a row are proof after a delay, and without one.
const GAPS_AFTER_A_DELAY: u32 = 2;
const GAPS_ALONE: u32 = 4;

/// The last key, as if it were being held.
#[derive(Clone, Copy)]
pub struct Hold {
    pub key: Key,
    /// The epoch in which it would have gone down.
    pub began_in: u32,
    pub is_certain: bool,
    /// Those of its latest stroke.
    at: UtcDateTime,
    epoch: u32,
    had_delay: bool,
    gaps: u32,
}

impl Hold {
    pub fn after(
        last: Option<Self>,
        stroke: Stroke,
        marks_repeats: bool,
        epoch: u32,
        now: UtcDateTime,
    ) -> Self {
        let fresh = Self {
            key: stroke.key,
            began_in: epoch,
            is_certain: false,
            at: now,
            epoch,
            had_delay: false,
            gaps: 0,
        };
        let Some(last) = last.filter(|last| last.key == stroke.key) else {
            return fresh;
        };
        let gap = (now - last.at).abs();
        let going_on = Self {
            at: now,
            epoch,
            gaps: last.gaps.saturating_add(1),
            ..last
        };
        match stroke.is_press() {
            true if marks_repeats => fresh,
            // Without mouse reports, the wheel comes as repeats too.
            false if marks_repeats || gap < DELAYS.end => Self {
                began_in: if last.is_certain {
                    last.began_in
                } else {
                    last.epoch
                },
                is_certain: true,
                ..going_on
            },
            _ if last.is_certain && gap < DELAYS.start => going_on,
            _ if GAPS.contains(&gap) => {
                let is_usual = gap < USUAL_GAP || going_on.gaps >= GAPS_AFTER_A_DELAY;
                Self {
                    is_certain: last.had_delay && is_usual || going_on.gaps >= GAPS_ALONE,
                    ..going_on
                }
            }
            _ if DELAYS.contains(&gap) => Self {
                began_in: last.epoch,
                had_delay: true,
                ..fresh
            },
            _ => fresh,
        }
    }

    pub fn may_be_first_repeat(self) -> bool {
        self.had_delay && self.gaps == 0
    }

    pub fn is_quick(self) -> bool {
        self.gaps > 0
    }
}
