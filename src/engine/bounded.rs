//! Numbers that hold only allowed values, wherever they are read from.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::TICKS_PER_SECOND;
use super::allowed::Allowed;
use crate::engine::allowed;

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

    pub const fn get(self) -> u32 {
        self.0
    }
}

impl<'de, const MIN: u32, const MAX: u32, const STEP: u32> Deserialize<'de>
    for Whole<MIN, MAX, STEP>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let accept = |value: &toml::Value| {
            let whole = number(value).filter(|number| number.fract() == 0.0)?;
            Self::new((whole as i64).try_into().ok()?)
        };
        allowed::read(deserializer, accept, || Allowed::Whole {
            min: MIN,
            max: MAX,
            step: STEP,
        })
    }
}

/// A decimal number, kept in thousandths so that rules need no floating point. So are its bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decimal<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Decimal<MIN, MAX> {
    const LEAST: f64 = MIN as f64 / 1000.0;
    const MOST: f64 = MAX as f64 / 1000.0;

    pub const fn from_thousandths(thousandths: u32) -> Self {
        assert!(MIN <= thousandths && thousandths <= MAX);
        Self(thousandths)
    }

    pub fn thousandths(self) -> u32 {
        self.0
    }

    /// This many seconds, in ticks.
    pub fn ticks(self) -> u32 {
        (self.0 * TICKS_PER_SECOND + 500) / 1000
    }
}

impl<const MIN: u32, const MAX: u32> Serialize for Decimal<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 1000.0)
    }
}

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Decimal<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let accept = |value: &toml::Value| {
            let number = number(value)?;
            (Self::LEAST..=Self::MOST)
                .contains(&number)
                .then(|| Self((number * 1000.0).round() as u32))
        };
        allowed::read(deserializer, accept, || Allowed::Number {
            min: Self::LEAST,
            max: Self::MOST,
        })
    }
}

/// `3` and `3.0` mean the same.
fn number(value: &toml::Value) -> Option<f64> {
    value
        .as_float()
        .or(value.as_integer().map(|whole| whole as f64))
}
