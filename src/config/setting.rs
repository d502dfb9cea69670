//! Reads a setting, and where its value is wrong says what is allowed.

use toml::Value;

use crate::engine::{Choice, Decimal, Whole};
use crate::text::{Message, folded, msg};

pub trait Setting: Sized {
    fn read(value: &Value) -> Result<Self, Invalid>;
}

/// A value that is not allowed, whether by its type or by its size.
#[derive(Debug)]
pub struct Invalid {
    /// The keys that lead to it, outermost first.
    pub path: Vec<String>,
    pub allowed: Allowed,
}

#[derive(Debug)]
pub enum Allowed {
    Whole { min: u32, max: u32, step: u32 },
    Number { min: f64, max: f64 },
    Words(Vec<String>),
    Keys(Vec<String>),
    Boolean,
    Text,
    Name { columns: usize },
    Section,
}

impl Allowed {
    pub fn message(&self) -> Message {
        match self {
            Self::Whole { min, max, step: 1 } => msg!(allowed.whole, min = min, max = max),
            Self::Whole { min, max, step } => {
                msg!(allowed.multiple, step = step, min = min, max = max)
            }
            Self::Number { min, max } => msg!(allowed.number, min = min, max = max),
            Self::Words(words) => msg!(
                allowed.words,
                words = format!("\"{}\"", words.join("\", \""))
            ),
            Self::Keys(names) => msg!(allowed.keys, names = names.join(", ")),
            Self::Boolean => msg!(allowed.boolean),
            Self::Text => msg!(allowed.text),
            Self::Name { columns } => msg!(allowed.name, most = columns),
            Self::Section => msg!(allowed.section),
        }
    }
}

impl From<Allowed> for Invalid {
    fn from(allowed: Allowed) -> Self {
        Self {
            path: Vec::new(),
            allowed,
        }
    }
}

/// None if the section does not have the key.
pub fn optional<T: Setting>(section: &Value, key: &str) -> Result<Option<T>, Invalid> {
    let read = section.get(key).map(T::read).transpose();
    read.map_err(|mut invalid| {
        invalid.path.insert(0, key.to_owned());
        invalid
    })
}

pub fn required<T: Setting>(section: &Value, key: &str) -> Result<T, Invalid> {
    Ok(optional(section, key)?.expect("the built-in config has every key"))
}

pub fn choice<T: Choice>(value: &Value) -> Result<T, Invalid> {
    let chosen = match value {
        Value::String(name) => T::named(&folded(name)),
        // `colors = 256` and `ascii = true` mean what their quoted forms do.
        other => T::named(&other.to_string()),
    };
    let names = T::VARIANTS.iter().map(|choice| choice.name().to_owned());
    chosen.ok_or_else(|| Allowed::Words(names.collect()).into())
}

/// Makes a struct a section, whose keys are its fields.
macro_rules! section {
    ($name:ty { $($key:ident),+ $(,)? }) => {
        impl $crate::config::Setting for $name {
            fn read(value: &toml::Value) -> Result<Self, $crate::config::Invalid> {
                Ok(Self { $($key: $crate::config::setting::required(value, stringify!($key))?),+ })
            }
        }
    };
}

/// Makes enums settings, which are written as their variants' names.
macro_rules! choices {
    ($($name:ty),+ $(,)?) => {$(
        impl $crate::config::Setting for $name {
            fn read(value: &toml::Value) -> Result<Self, $crate::config::Invalid> {
                $crate::config::setting::choice(value)
            }
        }
    )+};
}

pub(crate) use {choices, section};

/// For a game that has no settings.
impl Setting for () {
    fn read(_value: &Value) -> Result<Self, Invalid> {
        Ok(())
    }
}

impl Setting for bool {
    fn read(value: &Value) -> Result<Self, Invalid> {
        Ok(value.as_bool().ok_or(Allowed::Boolean)?)
    }
}

impl Setting for String {
    fn read(value: &Value) -> Result<Self, Invalid> {
        Ok(value.as_str().ok_or(Allowed::Text)?.to_owned())
    }
}

impl<const MIN: u32, const MAX: u32, const STEP: u32> Setting for Whole<MIN, MAX, STEP> {
    fn read(value: &Value) -> Result<Self, Invalid> {
        let allowed = Allowed::Whole {
            min: MIN,
            max: MAX,
            step: STEP,
        };
        Ok(number(value).and_then(Self::of).ok_or(allowed)?)
    }
}

impl<const MIN: u32, const MAX: u32> Setting for Decimal<MIN, MAX> {
    fn read(value: &Value) -> Result<Self, Invalid> {
        let allowed = Allowed::Number {
            min: Self::LEAST,
            max: Self::MOST,
        };
        Ok(number(value).and_then(Self::of).ok_or(allowed)?)
    }
}

/// `3` and `3.0` mean the same.
fn number(value: &Value) -> Option<f64> {
    value
        .as_float()
        .or(value.as_integer().map(|whole| whole as f64))
}
