//! Our own key type: it parses, prints, and ignores case, lock keys and the keyboard's layout.

mod action;
mod bindings;
mod layouts;

use std::fmt;

pub use self::action::{Action, Scope};
pub use self::bindings::Bindings;
pub use self::layouts::is_hangul;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Each named key, as the config writes it and as a footer shows it.
const NAMES: [(Key, &str, &str); 14] = [
    (Key::Char(' '), "space", "Space"),
    (Key::Up, "up", "↑"),
    (Key::Down, "down", "↓"),
    (Key::Left, "left", "←"),
    (Key::Right, "right", "→"),
    (Key::Enter, "enter", "Enter"),
    (Key::Esc, "esc", "Esc"),
    (Key::Tab, "tab", "Tab"),
    (Key::Backspace, "backspace", "Bksp"),
    (Key::Delete, "delete", "Del"),
    (Key::Home, "home", "Home"),
    (Key::End, "end", "End"),
    (Key::PageUp, "pageup", "PgUp"),
    (Key::PageDown, "pagedown", "PgDn"),
];

impl Key {
    /// The key that types `character`.
    pub fn typing(character: char) -> Self {
        let character = crate::text::narrow(character);
        Self::Char(layouts::to_latin(
            character.to_lowercase().next().unwrap_or(character),
        ))
    }

    pub fn parse(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        match (characters.next()?, characters.next()) {
            (only, None) => (!crate::text::is_control(only)).then(|| Self::typing(only)),
            _ => NAMES
                .iter()
                .find(|(_, known, _)| known.eq_ignore_ascii_case(name))
                .map(|&(key, ..)| key),
        }
    }

    /// Those that can be bound, as the config writes them.
    pub fn names() -> Vec<String> {
        let bindable = NAMES.iter().filter(|&&(key, ..)| key != Self::Esc);
        bindable.map(|&(_, name, _)| name.to_owned()).collect()
    }

    /// The key that a footer shows so.
    pub fn shown_as(text: &str) -> Option<Self> {
        let named = NAMES.iter().find(|&&(.., shown)| shown == text);
        named
            .map(|&(key, ..)| key)
            .or_else(|| text.parse().ok().map(Self::Char))
    }

    /// The form that [`Key::parse`] reads.
    pub fn name(self) -> String {
        NAMES
            .iter()
            .find(|(key, ..)| *key == self)
            .map_or_else(|| self.to_string(), |(_, name, _)| (*name).to_owned())
    }

    /// The step that this key takes in a menu, as (across, down).
    pub fn menu_step(self) -> Option<(isize, isize)> {
        match self {
            Self::Up | Self::Char('w') => Some((0, -1)),
            Self::Down | Self::Char('s') => Some((0, 1)),
            Self::Left | Self::Char('a') => Some((-1, 0)),
            Self::Right | Self::Char('d') => Some((1, 0)),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (NAMES.iter().find(|(key, ..)| key == self), self) {
            (Some((.., shown)), _) => formatter.write_str(shown),
            (None, Self::Char(character)) => write!(formatter, "{character}"),
            (None, other) => write!(formatter, "{other:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Also an auto-repeat, where the terminal cannot tell them apart.
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    /// The character as it was typed, for text fields.
    pub text: Option<char>,
    /// The key in the same place on a US keyboard, where the terminal says.
    pub position: Option<Key>,
    pub phase: Phase,
}

impl Stroke {
    pub fn press(key: Key) -> Self {
        Self {
            key,
            text: None,
            position: None,
            phase: Phase::Press,
        }
    }

    pub fn typed(character: char) -> Self {
        Self {
            text: Some(character),
            ..Self::press(Key::typing(character))
        }
    }

    pub fn is_press(self) -> bool {
        self.phase == Phase::Press
    }
}
