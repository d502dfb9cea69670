//! When ticks fall due: sixty a second, whatever the keys and the terminal do.

use std::time::{Duration, Instant};

use crate::setting::TICKS_PER_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall the game carries on from where the player last saw it.
const MOST_CAUGHT_UP: u32 = 15;

#[derive(Default)]
pub struct Ticker {
    /// None while nothing moves, so that the loop can sleep.
    next: Option<Instant>,
}

impl Ticker {
    pub fn set_running(&mut self, running: bool, now: Instant) {
        self.next = running.then(|| self.next.unwrap_or(now + TICK));
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next
    }

    /// How many ticks to run now. In a hurry the coming tick runs early; later ones keep their deadlines.
    pub fn due(&mut self, now: Instant, hurry: bool) -> u32 {
        let Some(next) = &mut self.next else { return 0 };
        let horizon = if hurry && *next > now { now + TICK } else { now };
        let mut due = 0;
        while *next <= horizon {
            if due == MOST_CAUGHT_UP {
                *next = now + TICK;
                break;
            }
            *next += TICK;
            due += 1;
        }
        due
    }
}
