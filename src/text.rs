//! Translated text, from `assets/locales/`.

mod message;
mod particles;

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use self::message::Argument;
pub use self::message::{Message, is_control, printable};
pub(crate) use self::message::{msg, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ko")]
    Korean,
}

type Catalog = HashMap<String, String>;

static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| catalog(include_str!("../assets/locales/en.toml")));
static KOREAN: LazyLock<Catalog> = LazyLock::new(|| catalog(include_str!("../assets/locales/ko.toml")));

fn catalog(source: &str) -> Catalog {
    let sections: HashMap<String, Catalog> = toml::from_str(source).expect("the built-in locales are valid");
    let mut catalog = Catalog::new();
    for (section, entries) in sections {
        catalog.extend(entries.into_iter().map(|(name, text)| (format!("{section}.{name}"), text)));
    }
    catalog
}

/// The key made of a section and the parts of a name, for text that is chosen by data.
pub fn key(parts: &[&str]) -> &'static str {
    let key = format!("{}.{}", parts[0], parts[1..].join("_"));
    debug_assert!(ENGLISH.contains_key(&key), "no text for {key}");
    ENGLISH.get_key_value(&key).map_or("?", |(key, _)| key)
}

impl Language {
    fn catalog(self) -> &'static Catalog {
        match self {
            Self::English => &ENGLISH,
            Self::Korean => &KOREAN,
        }
    }

    pub fn get(self, key: &'static str) -> &'static str {
        debug_assert!(self.catalog().contains_key(key), "no text for {key}");
        self.catalog().get(key).map_or(key, String::as_str)
    }

    /// Fills `{name}` with an argument, and `{name:a/b}` with the form that the argument calls for.
    pub fn say(self, message: &Message) -> String {
        let mut said = String::new();
        let mut rest = self.get(message.key);
        while let Some((before, placeholder, after)) = next_placeholder(rest) {
            let (name, forms) = placeholder.split_once(':').unwrap_or((placeholder, ""));
            let argument = message.arguments.iter().find(|(known, _)| *known == name);
            debug_assert!(argument.is_some(), "{} needs {name}", message.key);
            let value = match argument {
                Some((_, Argument::Text(text))) => printable(text),
                Some((_, Argument::Message(inner))) => self.say(inner),
                None => String::new(),
            };
            said.push_str(before);
            said.push_str(match forms.split_once('/') {
                Some((first, _)) if self.takes_first_form(&value) => first,
                Some((_, second)) => second,
                None => &value,
            });
            rest = after;
        }
        said + rest
    }

    /// English chooses singular or plural; Korean, the particle after a consonant or after a vowel.
    fn takes_first_form(self, value: &str) -> bool {
        match self {
            Self::English => value == "1",
            Self::Korean => particles::ends_in_consonant(value),
        }
    }
}

fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let (placeholder, after) = rest.split_once('}')?;
    Some((before, placeholder, after))
}

/// `12,480`.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `+12,480`.
pub fn signed(number: i64) -> String {
    format!("{}{}", if number > 0 { "+" } else { "" }, grouped(number))
}

#[cfg(test)]
mod tests;
