//! Time as the rules know it.

pub const TICKS_PER_SECOND: u32 = 60;
