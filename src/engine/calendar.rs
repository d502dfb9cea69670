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

/// For a field of a stored file.
pub mod as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use time::Date;

    pub fn serialize<S: Serializer>(date: &Date, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(date)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Date, D::Error> {
        super::read_date(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("not a date"))
    }
}
