//! Time as the rules know it.

pub const TICKS_PER_SECOND: u32 = 60;

/// An event, and the step that caused it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timed<E> {
    pub tick: u32,
    pub event: E,
}
