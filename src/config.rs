//! The config: the built-in one, a player's file merged over it, and changes to that file.

pub mod edit;
mod file;
mod hall;
pub mod interface;
mod keys;
mod merged;
mod name;
pub mod setting;

use self::edit::Change;
pub use self::file::{TomlFile, values, with_small_booleans};
pub use self::hall::HallLimits;
use self::interface::InterfaceSettings;
pub use self::merged::Merged;
pub use self::name::{Name, by_number, is_nameless};
pub use self::setting::{Allowed, Invalid, Setting};
pub(crate) use self::setting::{choices, section};
use crate::input::{Bindings, Scope};
use crate::text::Message;

pub const VERSION: u32 = 1;
pub const MOST_BYTES: u64 = 1 << 20;

/// What the games add to the config.
pub trait Schema {
    fn defaults(&self) -> TomlFile<'static>;
    fn scopes(&self) -> Vec<&'static Scope>;
    /// Reads each game's section, to find what is wrong in it.
    fn check(&self, merged: &Merged) -> Result<(), Message>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub interface: InterfaceSettings,
    pub player: Player,
    pub keys: Bindings,
    pub hall: HallLimits,
    /// Every section, as it was when it was checked.
    sections: toml::Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: Name,
}

section!(Player { name });

impl Config {
    pub fn built_in(schema: &dyn Schema) -> Result<Self, Message> {
        Self::from_merged(schema, &Merged::only(schema.defaults())?, &mut Vec::new())
    }

    /// Reads a player's file. What is not understood but harmless is added to `warnings`.
    pub fn read(
        schema: &dyn Schema,
        file: TomlFile,
        warnings: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let text = &with_small_booleans(file.text);
        let file = TomlFile { text, ..file };
        Self::from_merged(
            schema,
            &Merged::new(schema.defaults(), file, warnings)?,
            warnings,
        )
    }

    pub fn section<T: Setting>(&self, name: &str) -> T {
        let none = toml::Table::new().into();
        let section = self.sections.get(name).unwrap_or(&none);
        T::read(section).expect("it was checked when the config was read")
    }

    /// For a setting in a game's own sections.
    pub fn change_game(&mut self, change: &Change) {
        let mut path = change.section.split('.');
        let section = path.try_fold(&mut self.sections, |outer, name| outer.get_mut(name));
        let section = section.and_then(toml::Value::as_table_mut);
        if let Some((section, value)) = section.zip(change.value.to_string().parse().ok()) {
            section.insert(change.key.to_owned(), value);
        }
    }

    fn from_merged(
        schema: &dyn Schema,
        merged: &Merged,
        warnings: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        schema.check(merged)?;
        Ok(Self {
            interface: merged.get("interface")?,
            player: merged.get("player")?,
            hall: merged.get("hall")?,
            keys: keys::read(schema.scopes(), merged, warnings)?,
            sections: merged.values.clone(),
        })
    }
}

#[cfg(test)]
mod tests;
