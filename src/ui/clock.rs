//! Ticks as a time that people read.

use crate::engine::TICKS_PER_SECOND;

/// Ticks as `m:ss`.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
