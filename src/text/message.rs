//! Something to tell the player, before it is put into a language.

use std::fmt::Display;

/// The [`Text`] that has this `section.key` in the locales, and no placeholder.
macro_rules! text {
    ($section:ident . $key:ident) => {
        $crate::text::locales::$section::$key
    };
}

/// Builds a [`Message`] from a `section.key` and a `name = value` for each of its placeholders.
macro_rules! msg {
    ($section:ident . $key:ident $(,)?) => {
        $crate::text::Message::from($crate::text::locales::$section::$key)
    };
    ($section:ident . $key:ident $(, $name:ident = $value:expr)+ $(,)?) => {
        ($crate::text::locales::$section::$key { $($name: &$value),+ }).message()
    };
}

/// Builds a [`Message`] and says it in a language.
macro_rules! tr {
    ($language:expr, $($message:tt)*) => {
        $language.say(&$crate::text::msg!($($message)*))
    };
}

pub(crate) use msg;
pub(crate) use text;
pub(crate) use tr;

/// One text of the locales, in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub(super) english: &'static str,
    pub(super) korean: &'static str,
}

impl Text {
    pub(super) const fn new(english: &'static str, korean: &'static str) -> Self {
        Self { english, korean }
    }
}

/// A text and the values for its placeholders.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(super) text: Text,
    arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    pub(super) fn new(text: Text, fills: &[(&'static str, &dyn Fill)]) -> Self {
        let arguments = fills.iter().map(|&(name, fill)| (name, fill.argument()));
        Self {
            text,
            arguments: arguments.collect(),
        }
    }

    /// Text that is the same in every language, such as a name.
    pub fn verbatim(text: &str) -> Self {
        Self::new(Text::new("{text}", "{text}"), &[("text", &text)])
    }

    pub(super) fn value_of(&self, name: &str) -> Option<&Argument> {
        let found = self.arguments.iter().find(|(known, _)| *known == name);
        found.map(|(_, argument)| argument)
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::new(text, &[])
    }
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

impl Fill for Text {
    fn argument(&self) -> Argument {
        Argument::Message((*self).into())
    }
}
