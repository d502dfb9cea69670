//! Dates. Files hold instants in UTC, and players see the date where they are.

use time::{Date, UtcDateTime, UtcOffset};

/// How far local time is from UTC at an instant.
pub type Zone = fn(UtcDateTime) -> UtcOffset;

pub fn local_date(instant: UtcDateTime, zone: Zone) -> Date {
    let local = instant.checked_to_offset(zone(instant));
    local.map_or(instant.date(), |local| local.date())
}
