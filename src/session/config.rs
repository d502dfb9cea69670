//! The whole config: the interface, the keys, and the section that each game declares.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Catalog, Game, Name};
use crate::config::edit::Change;
use crate::config::{Merged, TomlFile, with_small_booleans};
use crate::input::{Bindings, Keys};
use crate::text::{Message, msg};
use crate::ui::interface::InterfaceSettings;

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub interface: InterfaceSettings,
    pub player: Player,
    pub keys: Bindings,
    /// By the game's id. Each has been read as that game's settings once already.
    games: toml::Table,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Player {
    pub name: Name,
}

impl Config {
    pub fn built_in(catalog: &Catalog) -> Result<Self, Message> {
        Self::from_merged(catalog, &Merged::only(catalog.defaults)?, &mut Vec::new())
    }

    /// Reads a player's file. What is not understood but harmless is added to `warnings`.
    pub fn read(
        catalog: &Catalog,
        file: TomlFile,
        warnings: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let text = &with_small_booleans(file.text);
        let file = TomlFile { text, ..file };
        Self::from_merged(
            catalog,
            &Merged::new(catalog.defaults, file, warnings)?,
            warnings,
        )
    }

    pub fn settings<G: Game>(&self) -> G::Settings {
        self.games[G::INFO.id]
            .clone()
            .try_into()
            .expect("it was checked when the config was read")
    }

    /// For a setting in a game's own sections.
    pub fn change_game(&mut self, change: &Change) {
        let mut path = change.section.split('.');
        let section = path.try_fold(&mut self.games, |outer, name| {
            outer.get_mut(name)?.as_table_mut()
        });
        if let Some((section, value)) = section.zip(change.value.to_string().parse().ok()) {
            section.insert(change.key.to_owned(), value);
        }
    }

    fn from_merged(
        catalog: &Catalog,
        merged: &Merged,
        warnings: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let mut games = toml::Table::new();
        for cabinet in catalog.cabinets {
            cabinet.game.check_settings(merged)?;
            games.insert(cabinet.id.to_owned(), merged.get(cabinet.id)?);
        }
        Ok(Self {
            interface: merged.get("interface")?,
            player: merged.get("player")?,
            keys: read_keys(catalog, merged, warnings)?,
            games,
        })
    }
}

/// A key that the player has bound wins over a default, so that a release can add an action
/// without keeping anyone's game from starting. Two of the player's own must not clash.
fn read_keys(
    catalog: &Catalog,
    merged: &Merged,
    warnings: &mut Vec<Message>,
) -> Result<Bindings, Message> {
    let mut written: BTreeMap<String, Keys> = merged.get("keys")?;
    let places = merged.file.keys_in("keys");
    let mut bindings = Bindings::new(catalog.cabinets.iter().flat_map(|cabinet| cabinet.scopes));
    let mut own = Vec::new();
    let mut defaulted = Vec::new();
    for name in merged.names_in("keys") {
        let Some(action) = written
            .remove(&name)
            .and_then(|keys| bindings.add(&name, keys))
        else {
            continue;
        };
        match places.iter().find(|(_, own_name)| *own_name == name) {
            Some(&(offset, _)) => own.push((action, offset)),
            None => defaulted.push(action),
        }
    }
    for (winner, offset) in own.iter().copied() {
        defaulted.retain(|&loser| {
            let taken = bindings.all(loser);
            bindings.give_way(loser, winner);
            let has_a_key = !bindings.keys(loser).is_empty();
            if !has_a_key {
                let warning = msg!(
                    config.left_without_key,
                    key = winner.name,
                    taken = taken,
                    action = loser.label,
                    name = loser.name
                );
                warnings.push(merged.file.problem(offset, &warning));
            }
            has_a_key
        });
    }
    for (action, offset) in own {
        if let Some(conflict) = bindings.conflict(action, bindings.keys(action)) {
            let problem = msg!(
                config.conflict,
                key = action.name,
                conflict = conflict.message()
            );
            return Err(merged.file.problem(offset, &problem));
        }
    }
    Ok(bindings)
}

#[cfg(test)]
mod tests;
