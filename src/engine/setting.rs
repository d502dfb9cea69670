//! Types for settings that hold only allowed values, wherever they are read from.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub const TICKS_PER_SECOND: u32 = 60;

/// Reads any value, so that a wrong type gets the same message as a wrong value: what is allowed.
pub fn read<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    accept: impl FnOnce(&toml::Value) -> Option<T>,
    allowed: fn() -> String,
) -> Result<T, D::Error> {
    let value = toml::Value::deserialize(deserializer).ok();
    value.as_ref().and_then(accept).ok_or_else(|| D::Error::custom(format!("expected {}", allowed())))
}

/// A whole number from `MIN` to `MAX` that is a multiple of `STEP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Whole<const MIN: u32, const MAX: u32, const STEP: u32 = 1>(u32);

impl<const MIN: u32, const MAX: u32, const STEP: u32> Whole<MIN, MAX, STEP> {
    pub fn new(value: u32) -> Option<Self> {
        ((MIN..=MAX).contains(&value) && value.is_multiple_of(STEP)).then_some(Self(value))
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl<'de, const MIN: u32, const MAX: u32, const STEP: u32> Deserialize<'de> for Whole<MIN, MAX, STEP> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(
            deserializer,
            |value| Self::new(value.as_integer()?.try_into().ok()?),
            || match STEP {
                1 => format!("a whole number from {MIN} to {MAX}"),
                _ => format!("a multiple of {STEP} from {MIN} to {MAX}"),
            },
        )
    }
}

/// A decimal number, kept in thousandths so that rules need no floating point. So are its bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Decimal<MIN, MAX> {
    const LEAST: f64 = MIN as f64 / 1000.0;
    const MOST: f64 = MAX as f64 / 1000.0;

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
            let number = value.as_float().or(value.as_integer().map(|whole| whole as f64))?;
            (Self::LEAST..=Self::MOST).contains(&number).then(|| Self((number * 1000.0).round() as u32))
        };
        read(deserializer, accept, || format!("a number from {} to {}", Self::LEAST, Self::MOST))
    }
}

/// An enum whose variants are written as words in files.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// The choice `by` places further on, going round.
    fn cycled(self, by: isize) -> Self {
        let index = Self::ALL.iter().position(|&choice| choice == self).unwrap_or(0);
        Self::ALL[cycle(index, by, Self::ALL.len())]
    }
}

/// The index `by` places after `index` in a ring of `length`.
pub fn cycle(index: usize, by: isize, length: usize) -> usize {
    (index as isize + by).rem_euclid(length.max(1) as isize) as usize
}

pub fn read_choice<'de, D: Deserializer<'de>, T: Choice>(deserializer: D) -> Result<T, D::Error> {
    let accept = |value: &toml::Value| match value {
        toml::Value::String(name) => T::named(name),
        // `colors = 256` and `ascii = true` mean what their quoted forms do.
        other => T::named(&other.to_string()),
    };
    read(deserializer, accept, || {
        format!("one of \"{}\"", T::ALL.iter().map(|choice| choice.name()).collect::<Vec<_>>().join("\", \""))
    })
}

/// Declares a [`Choice`].
macro_rules! choice {
    ($(#[$meta:meta])* pub enum $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $type { $($(#[$doc])* $variant),+ }

        impl $crate::engine::setting::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::engine::setting::Choice::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::engine::setting::read_choice(deserializer)
            }
        }
    };
}

pub(crate) use choice;
