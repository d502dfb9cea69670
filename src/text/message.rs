//! Something to tell the player, before it is put into a language.

use std::fmt::Display;

/// Builds a [`Message`] from a key and `name = value` pairs.
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($key, &[$((stringify!($name), &$value)),*])
    };
}

/// Builds a [`Message`] and says it in a language.
macro_rules! tr {
    ($language:expr, $($message:tt)*) => {
        $language.say(&$crate::text::msg!($($message)*))
    };
}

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

/// What can fill a placeholder.
pub trait Fill {
    fn argument(&self) -> Argument;
}

impl<T: Display> Fill for T {
    fn argument(&self) -> Argument {
        Argument::Text(self.to_string())
    }
}

impl Fill for Message {
    fn argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

impl Fill for &Message {
    fn argument(&self) -> Argument {
        (*self).argument()
    }
}

impl Message {
    /// Text that is the same in every language, such as a name.
    pub fn verbatim(text: &str) -> Self {
        msg!("app.verbatim", text = text)
    }

    pub fn new(key: &'static str, fills: &[(&'static str, &dyn Fill)]) -> Self {
        Self { key, arguments: fills.iter().map(|&(name, fill)| (name, fill.argument())).collect() }
    }
}

pub(crate) use msg;
pub(crate) use tr;

/// Whether a character could command the terminal or reorder the text round it.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from outside, made safe to print.
pub fn printable(text: &str) -> String {
    text.replace(is_control, "?")
}
