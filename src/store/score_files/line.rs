//! One run in a ledger: its score, marked `*` if it was assisted, its id, and its details as a TOML
//! table. Counting runs reads only the first two, which is many times quicker than TOML.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::scores::{Details, Entry};
use crate::text::toml_text;

const NO_DETAILS: &str = "{}";

pub struct Line<'a> {
    pub score: i64,
    pub is_assisted: bool,
    pub id: &'a str,
    details: &'a str,
}

impl<'a> Line<'a> {
    pub fn split(text: &'a str) -> Option<Self> {
        let (marked, rest) = text.trim_ascii().split_once(' ')?;
        let (id, details) = rest.split_once(' ')?;
        // The closing brace shows that the line is whole.
        details.ends_with('}').then_some(Self {
            score: marked.trim_end_matches('*').parse().ok()?,
            is_assisted: marked.ends_with('*'),
            id,
            details,
        })
    }

    pub fn entry(&self) -> Option<Entry> {
        let entry = Entry {
            id: self.id.to_owned().try_into().ok()?,
            score: self.score,
            details: match self.details {
                NO_DETAILS => Details::default(),
                details => from_inline(details)?,
            },
        };
        (entry.is_assisted() == self.is_assisted).then_some(entry)
    }
}

pub fn of(entry: &Entry) -> String {
    let mark = if entry.is_assisted() { "*" } else { "" };
    format!(
        "{}{mark} {} {}",
        entry.score,
        entry.id.as_str(),
        inline(&entry.details)
    )
}

/// A TOML table on one line.
pub fn inline(table: &impl Serialize) -> String {
    let value = toml::Value::try_from(table).expect("scores are made of tables");
    one_line(&value)
}

/// TOML's own writer would break a line at a name that holds a line break.
fn one_line(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) if text.contains('\n') => {
            let escaped = text
                .chars()
                .map(|letter| format!("\\U{:08x}", u32::from(letter)));
            format!("\"{}\"", escaped.collect::<String>())
        }
        toml::Value::Array(items) => {
            format!(
                "[{}]",
                items.iter().map(one_line).collect::<Vec<_>>().join(", ")
            )
        }
        toml::Value::Table(table) if !table.is_empty() => {
            let pair =
                |(key, value): (&String, &toml::Value)| format!("{key} = {}", one_line(value));
            format!(
                "{{ {} }}",
                table.iter().map(pair).collect::<Vec<_>>().join(", ")
            )
        }
        _ => value.to_string(),
    }
}

pub fn from_inline<T: DeserializeOwned>(text: &str) -> Option<T> {
    toml_text::check_depth(&format!("line = {text}")).ok()?;
    T::deserialize(toml::de::ValueDeserializer::parse(text).ok()?).ok()
}
