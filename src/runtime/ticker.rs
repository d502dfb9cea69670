//! When ticks fall due: sixty a second, whatever the keys and the terminal do.

use std::time::{Duration, Instant};

use crate::engine::TICKS_PER_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A hurried tick still comes this long after the last, or no display would show both frames.
const SHORTEST_GAP: Duration = Duration::from_millis(5);
/// After a longer stall the game carries on from where the player last saw it.
const MOST_CAUGHT_UP: u32 = 15;

#[derive(Default)]
pub struct Ticker {
    /// None while nothing moves, so that the loop can sleep.
    next: Option<Instant>,
    is_hurried: bool,
}

impl Ticker {
    pub fn set_running(&mut self, running: bool, now: Instant) {
        self.next = running.then(|| self.next.unwrap_or(now + TICK));
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next.map(|next| {
            if self.is_hurried {
                next + SHORTEST_GAP - TICK
            } else {
                next
            }
        })
    }

    /// How many ticks to run now. In a hurry the coming tick runs early; later ones keep their
    /// deadlines.
    pub fn due(&mut self, now: Instant, hurry: bool) -> u32 {
        self.is_hurried |= hurry;
        let mut due = 0;
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            if due == MOST_CAUGHT_UP {
                self.next = Some(now + TICK);
                break;
            }
            self.next = self.next.map(|next| next + TICK);
            self.is_hurried = false;
            due += 1;
        }
        due
    }
}

/// Windows ends a wait only at a tick of its own clock, which comes every 15.6 ms unless it is asked.
pub fn sharpen_waits() {
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "the standard library has no such call")]
    // SAFETY: it takes a plain number, and is undone when the process ends.
    unsafe {
        windows_sys::Win32::Media::timeBeginPeriod(1);
    }
}
