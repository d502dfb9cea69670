//! Puts a message into a language.

use strum::{IntoStaticStr, VariantArray};

use super::message::Argument;
use super::{Message, Text, particles, placeholder, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ko")]
    Korean,
}

impl Language {
    pub fn get(self, text: Text) -> &'static str {
        match self {
            Self::English => text.english,
            Self::Korean => text.korean,
        }
    }

    /// Fills `{name}` with an argument, and `{name:a/b}` with the form that the argument calls for.
    pub fn say(self, message: &Message) -> String {
        let mut said = String::new();
        let mut rest = self.get(message.text);
        while let Some(found) = placeholder::first_in(rest) {
            let value = match message.value_of(found.name) {
                Some(Argument::Text(text)) => printable(text),
                Some(Argument::Message(inner)) => self.say(inner),
                None => unreachable!("a message is built with every argument of its text"),
            };
            said.push_str(found.before);
            said.push_str(match found.forms.split_once('/') {
                Some((first, _)) if self.takes_first_form(&value) => first,
                Some((_, second)) => second,
                None => &value,
            });
            rest = found.after;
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
