//! The name that goes on a player's scores.

use unicode_width::UnicodeWidthStr;

use super::{Allowed, Invalid, Setting};
use crate::text::{Message, is_control, msg, tidied};

const MOST_COLUMNS: usize = 10;
/// Marks that take no column must not make a name endless.
const MOST_BYTES: usize = 128;

/// Empty until one is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name(String);

impl Name {
    pub fn typed(text: &str) -> Result<Self, Message> {
        let name = tidied(text);
        if text.contains(is_control) {
            return Err(msg!(error.control_character));
        }
        if name.width() > MOST_COLUMNS || name.len() > MOST_BYTES {
            return Err(msg!(name.too_long, most = MOST_COLUMNS));
        }
        Ok(Self(name))
    }

    pub fn get(&self) -> Option<String> {
        Some(self.0.clone()).filter(|name| !name.is_empty())
    }
}

impl Setting for Name {
    fn read(value: &toml::Value) -> Result<Self, Invalid> {
        let name = value.as_str().and_then(|text| Self::typed(text).ok());
        Ok(name.ok_or(Allowed::Name {
            columns: MOST_COLUMNS,
        })?)
    }
}

/// What someone in a room goes by who has no name, or one that is taken.
pub fn by_number(number: usize) -> String {
    format!("{number}P")
}

pub fn is_nameless(name: &str) -> bool {
    name.strip_suffix('P')
        .is_some_and(|number| number.parse::<usize>().is_ok())
}
