//! Numbers that hold only allowed values, wherever they are read from.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::TICKS_PER_SECOND;

/// A whole number from `MIN` to `MAX` that is a multiple of `STEP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Whole<const MIN: u32, const MAX: u32, const STEP: u32 = 1>(u32);

impl<const MIN: u32, const MAX: u32, const STEP: u32> Whole<MIN, MAX, STEP> {
    pub const LEAST: Self = Self(MIN);
    pub const MOST: Self = Self(MAX);

    pub const fn new(value: u32) -> Option<Self> {
        let is_allowed = MIN <= value && value <= MAX && value.is_multiple_of(STEP);
        if is_allowed { Some(Self(value)) } else { None }
    }

    pub fn of(number: f64) -> Option<Self> {
        let whole = number as u32;
        Self::new(whole).filter(|_| f64::from(whole) == number)
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}

impl<'de, const MIN: u32, const MAX: u32, const STEP: u32> Deserialize<'de>
    for Whole<MIN, MAX, STEP>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        Self::of(number).ok_or_else(|| out_of_range(number))
    }
}

/// A decimal number, kept in thousandths so that rules need no floating point. So are its bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decimal<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Decimal<MIN, MAX> {
    pub const LEAST: f64 = MIN as f64 / 1000.0;
    pub const MOST: f64 = MAX as f64 / 1000.0;

    pub const fn from_thousandths(thousandths: u32) -> Self {
        assert!(MIN <= thousandths && thousandths <= MAX);
        Self(thousandths)
    }

    pub fn of(number: f64) -> Option<Self> {
        let is_allowed = (Self::LEAST..=Self::MOST).contains(&number);
        is_allowed.then(|| Self((number * 1000.0).round() as u32))
    }

    pub fn thousandths(self) -> u32 {
        self.0
    }

    /// This many seconds, in ticks.
    pub fn ticks(self) -> u32 {
        (self.0 * TICKS_PER_SECOND + 500) / 1000
    }
}

impl<const MAX: u32> Default for Decimal<0, MAX> {
    fn default() -> Self {
        Self(0)
    }
}

impl<const MIN: u32, const MAX: u32> Serialize for Decimal<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 1000.0)
    }
}

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Decimal<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        Self::of(number).ok_or_else(|| out_of_range(number))
    }
}

fn out_of_range<E: Error>(number: f64) -> E {
    E::custom(format_args!("{number} is out of range"))
}
