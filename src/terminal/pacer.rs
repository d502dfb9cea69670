//! Learns how fast a slow link is, and then spaces frames so that they do not queue in it.
//!
//! A link shows its speed only while it is full. So the pacer times it then, lets it empty,
//! and stays below that speed for a while before trying again.

use std::time::{Duration, Instant};

/// How long the link must stay full before its speed is believed.
const MEASURING_TIME: Duration = Duration::from_millis(400);
/// A link that has not been full for this long has caught up.
const CAUGHT_UP: Duration = Duration::from_millis(700);
/// A terminal that takes more than this at once was busy for a moment, not slow.
const LARGEST_GULP: u64 = 10_000;
/// About what a pseudo-terminal holds.
const BUFFERED_BYTES: f64 = 16_384.0;
const SHARE_USED: f64 = 0.75;
/// Below this the terminal was stalled, not slow.
const SLOWEST_RATE: f64 = 2_000.0;
const FIRST_HOLD: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Pacer {
    jam: Option<Jam>,
    limit: Option<Limit>,
    times_limited: u32,
    next_frame: Option<Instant>,
}

/// A stretch of time in which the link kept filling up.
struct Jam {
    /// When the link first took more after being full, and the byte count once it had.
    first_gulp: Option<(Instant, u64)>,
    last_full: Instant,
    written: u64,
}

struct Limit {
    bytes_per_second: f64,
    until: Instant,
}

impl Pacer {
    /// Notes that the link is full, having taken `written` bytes in all.
    pub fn found_full(&mut self, now: Instant, written: u64) {
        self.jam
            .take_if(|jam| now - jam.last_full > CAUGHT_UP || written - jam.written > LARGEST_GULP);
        let jam = self.jam.get_or_insert(Jam {
            first_gulp: None,
            last_full: now,
            written,
        });
        jam.last_full = now;
        // The link makes room in gulps, so it is timed from one gulp to another.
        if std::mem::replace(&mut jam.written, written) == written {
            return;
        }
        let (since, written_then) = *jam.first_gulp.get_or_insert((now, written));
        if now - since >= MEASURING_TIME {
            self.jam = None;
            self.limit_to(
                (written - written_then) as f64 / (now - since).as_secs_f64(),
                now,
            );
        }
    }

    fn limit_to(&mut self, rate: f64, now: Instant) {
        if rate >= SLOWEST_RATE {
            let hold = FIRST_HOLD * (1 << self.times_limited.min(4));
            self.times_limited += 1;
            self.limit = Some(Limit {
                bytes_per_second: rate * SHARE_USED,
                until: now + hold,
            });
            self.next_frame = Some(now + Duration::from_secs_f64((BUFFERED_BYTES / rate).min(1.0)));
        }
    }

    pub fn sent(&mut self, now: Instant, bytes: usize) {
        self.limit.take_if(|limit| now > limit.until);
        self.next_frame = self
            .limit
            .as_ref()
            .map(|limit| now + Duration::from_secs_f64(bytes as f64 / limit.bytes_per_second));
    }

    /// When the next frame may go, unless that is now.
    pub fn wait_until(&self, now: Instant) -> Option<Instant> {
        self.next_frame.filter(|&next| next > now)
    }
}
