//! The version that every stored format carries.

use crate::text::{Message, msg};

/// A later release wrote the file. It is not damaged, and must be left alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NewerVersion {
    found: i64,
    known: u32,
}

impl NewerVersion {
    pub fn check(found: Option<i64>, known: u32) -> Result<(), Self> {
        match found {
            Some(found) if found > known.into() => Err(Self { found, known }),
            _ => Ok(()),
        }
    }

    /// Looks at the version alone, since a later one may have changed anything else.
    pub fn check_table(table: &toml::Table, known: u32) -> Result<(), Self> {
        Self::check(
            table.get("version").and_then(toml::Value::as_integer),
            known,
        )
    }
}

impl From<NewerVersion> for Message {
    fn from(NewerVersion { found, known }: NewerVersion) -> Self {
        msg!(file.newer, found = found, known = known)
    }
}
