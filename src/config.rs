//! The settings: `config.toml` as built in, overridden key by key by the player's own file.

pub mod edit;
pub mod file;

use std::ops::Range;

use serde::Deserialize;
use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::config::file::TomlFile;
use crate::engine::allowed::Allowed;
use crate::engine::{Choice, Whole};
use crate::games::{blackjack, duel, shooter};
use crate::input::{Action, Bindings};
use crate::text::{Message, msg};
use crate::ui::interface::InterfaceSettings;

pub const VERSION: u32 = 1;
pub const MAX_BYTES: u64 = 1 << 20;
pub const DEFAULT: TomlFile = TomlFile { name: "config.toml", text: include_str!("../config.toml") };
const MAX_WARNINGS: usize = 10;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Config {
    version: Whole<1, VERSION>,
    pub interface: InterfaceSettings,
    pub keys: Bindings,
    pub shooter: shooter::Settings,
    pub duel: duel::Settings,
    pub blackjack: blackjack::Settings,
}

impl Config {
    pub fn built_in() -> Result<Self, Message> {
        Self::from_table(DEFAULT.parse()?, DEFAULT)
    }

    /// Reads a player's file. What is not understood but harmless is added to `warnings`.
    pub fn read(file: TomlFile, warnings: &mut Vec<Message>) -> Result<Self, Message> {
        let (mut table, own) = (DEFAULT.parse()?, file.parse()?);
        if let Err(newer) = file.check_version(own.get_ref(), VERSION) {
            warnings.push(newer);
            return Self::built_in();
        }
        let mut unknown = Vec::new();
        merge(table.get_mut(), own.into_inner(), "", &mut unknown)
            .map_err(|span| file.wrong_value(span, &Allowed::Section))?;
        unknown.sort_unstable_by_key(|(offset, _)| *offset);
        let known = DEFAULT.paths();
        warnings
            .extend(unknown.iter().take(MAX_WARNINGS).map(|(offset, path)| file.unknown_key(*offset, path, &known)));
        Self::from_table(table, file)
    }

    /// Every value that can be at fault came from `file`, so that is where an error points.
    fn from_table(table: Spanned<DeTable>, file: TomlFile) -> Result<Self, Message> {
        let config: Self = file.deserialize(table)?;
        let written = file.paths();
        for &action in Action::VARIANTS {
            let path = format!("keys.{}", action.name());
            let Some((_, span)) = written.iter().find(|(known, _)| *known == path) else { continue };
            if let Some(conflict) = config.keys.conflict(action, config.keys.keys(action)) {
                return Err(
                    file.problem(span.start, &msg!("config.conflict", key = path, conflict = conflict.message()))
                );
            }
        }
        Ok(config)
    }
}

fn merge<'a>(
    defaults: &mut DeTable<'a>,
    own: DeTable<'a>,
    prefix: &str,
    unknown: &mut Vec<(usize, String)>,
) -> Result<(), Range<usize>> {
    for (key, value) in own {
        let path = format!("{prefix}{}", key.get_ref());
        let Some(default) = defaults.get_mut(key.get_ref().as_ref()) else {
            unknown.push((key.span().start, path));
            continue;
        };
        let span = value.span();
        match (default.get_mut(), value.into_inner()) {
            (DeValue::Table(defaults), DeValue::Table(own)) => merge(defaults, own, &format!("{path}."), unknown)?,
            (DeValue::Table(_), _) => return Err(span),
            (_, value) => *default = Spanned::new(span, value),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
