//! Versions of a game's rules. They differ only in their setups, so the one code plays them all.

use std::fmt;
use std::num::NonZeroU32;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::Rules;
use super::recording::RecordingError;

/// Counted from 1. Files call it `revision`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ruleset(NonZeroU32);

impl Ruleset {
    pub const FIRST: Self = Self(NonZeroU32::MIN);

    /// The one by which new runs are played.
    pub const fn current<R: Rules>() -> Self {
        Self(NonZeroU32::MIN.saturating_add(R::EARLIER_RULESETS.len() as u32))
    }

    pub fn is_first(&self) -> bool {
        *self == Self::FIRST
    }

    /// Reads a setup that was written under this ruleset. A key that came later gets the value that
    /// plays as before.
    pub fn read_setup<R: Rules>(self, written: &Table) -> Result<R::Setup, RecordingError> {
        let setup = read(overridden(self.differences::<R>()?, written.clone()))?;
        match unknown_key(&written.clone().into(), &setup_table(&setup).into()) {
            Some(key) => Err(RecordingError::NewerSetup(key)),
            None => Ok(setup),
        }
    }

    /// What today's setup was under this ruleset.
    pub fn rewind<R: Rules>(self, todays: &R::Setup) -> Result<R::Setup, RecordingError> {
        read(overridden(setup_table(todays), self.differences::<R>()?))
    }

    fn differences<R: Rules>(self) -> Result<Table, RecordingError> {
        let known = Self::current::<R>();
        if self > known {
            return Err(RecordingError::NewerRuleset {
                found: self.0.get(),
                known: known.0.get(),
            });
        }
        // Each later change is undone too, the newest first.
        let changes = R::EARLIER_RULESETS[self.0.get() as usize - 1..]
            .iter()
            .rev();
        let parsed = changes.map(|text| {
            text.parse()
                .expect("a game's earlier rulesets are valid TOML")
        });
        Ok(parsed.fold(Table::new(), overridden))
    }
}

impl Default for Ruleset {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A setup as a recording holds it.
pub fn setup_table(setup: &impl Serialize) -> Table {
    Table::try_from(setup).expect("a setup is a table")
}

fn read<S: DeserializeOwned>(table: Table) -> Result<S, RecordingError> {
    Ok(Value::Table(table).try_into()?)
}

/// The path of a key that was written, but did not last through reading and writing again.
fn unknown_key(written: &Value, understood: &Value) -> Option<String> {
    match (written, understood) {
        (Value::Table(written), Value::Table(understood)) => {
            written
                .iter()
                .find_map(|(key, inner)| match understood.get(key) {
                    Some(known) => Some(format!("{key}.{}", unknown_key(inner, known)?)),
                    None => Some(key.clone()),
                })
        }
        (Value::Array(written), Value::Array(understood)) => {
            let mut pairs = written.iter().zip(understood);
            pairs.find_map(|(inner, known)| unknown_key(inner, known))
        }
        _ => None,
    }
}

fn overridden(mut base: Table, overrides: Table) -> Table {
    for (key, value) in overrides {
        let value = match (base.remove(&key), value) {
            (Some(Value::Table(inner)), Value::Table(overrides)) => {
                overridden(inner, overrides).into()
            }
            (_, value) => value,
        };
        base.insert(key, value);
    }
    base
}
