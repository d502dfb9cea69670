//! Reads a setting, and where its value is wrong says what is allowed.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::Choice;
use crate::text::{Message, folded, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// serde's errors carry only text, so this travels inside one as a TOML value.
    fn into_error<E: Error>(self) -> E {
        toml::Value::try_from(self).map_or_else(E::custom, E::custom)
    }

    pub fn in_error(error: &toml::de::Error) -> Option<Self> {
        error.message().parse::<toml::Value>().ok()?.try_into().ok()
    }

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

/// Why a value could not be read, where there is no line to point at.
pub fn cause(error: &toml::de::Error) -> Message {
    match Allowed::in_error(error) {
        Some(allowed) => msg!(allowed.expected, allowed = allowed.message()),
        None => Message::verbatim(error.message()),
    }
}

/// Reads any value, so that a wrong type gets the same message as a wrong value.
pub fn read<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    accept: impl FnOnce(&toml::Value) -> Option<T>,
    allowed: impl FnOnce() -> Allowed,
) -> Result<T, D::Error> {
    let value = toml::Value::deserialize(deserializer).ok();
    value
        .as_ref()
        .and_then(accept)
        .ok_or_else(|| allowed().into_error())
}

pub fn choice<'de, D: Deserializer<'de>, T: Choice>(deserializer: D) -> Result<T, D::Error> {
    let accept = |value: &toml::Value| match value {
        toml::Value::String(name) => T::named(&folded(name)),
        // `colors = 256` and `ascii = true` mean what their quoted forms do.
        other => T::named(&other.to_string()),
    };
    let names = T::VARIANTS.iter().map(|choice| choice.name().to_owned());
    read(deserializer, accept, || Allowed::Words(names.collect()))
}

pub fn boolean<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    read(deserializer, toml::Value::as_bool, || Allowed::Boolean)
}

pub fn text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    read(
        deserializer,
        |value| value.as_str().map(str::to_owned),
        || Allowed::Text,
    )
}
