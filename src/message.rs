//! Something to tell the player, before it is put into a language.

use std::fmt::Display;

/// A key in `assets/locales/` and the values for its placeholders.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Message(Message),
}

impl<T: Display> From<T> for Argument {
    // Hundreds of messages would each get a copy.
    #[inline(never)]
    fn from(value: T) -> Self {
        Self::Text(value.to_string())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// Builds a [`Message`] from a key and `name = value` pairs.
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message {
            key: $key,
            arguments: vec![$((stringify!($name), $crate::message::Argument::from($value))),*],
        }
    };
}

/// Builds a [`Message`] and says it in a language.
macro_rules! tr {
    ($language:expr, $($message:tt)*) => {
        $language.say(&$crate::message::msg!($($message)*))
    };
}

pub(crate) use {msg, tr};

/// Whether a character could command the terminal or reorder the text round it.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from outside, made safe to print.
pub fn printable(text: &str) -> String {
    text.replace(is_control, "?")
}
