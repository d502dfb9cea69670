//! Dates. Files hold instants in UTC, and players see the date where they are.

use time::{Date, Month, UtcDateTime, UtcOffset};

/// How far local time is from UTC at an instant.
pub type Zone = fn(UtcDateTime) -> UtcOffset;

pub fn local_date(instant: UtcDateTime, zone: Zone) -> Date {
    let local = instant.checked_to_offset(zone(instant));
    local.map_or(instant.date(), |local| local.date())
}

/// Reads `2026-12-25`.
pub fn read_date(text: &str) -> Option<Date> {
    let (year, rest) = text.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
}
