//! The `[keys]` section.

use super::{Allowed, Invalid, Merged, Setting};
use crate::input::{Bindings, Key, Scope};
use crate::text::{Message, msg};

const MOST_KEYS_AN_ACTION: usize = 4;

/// An action's keys as the config writes them: one, or a list.
struct Keys(Vec<Key>);

impl Setting for Keys {
    fn read(value: &toml::Value) -> Result<Self, Invalid> {
        let names = value
            .as_array()
            .map_or(std::slice::from_ref(value), Vec::as_slice);
        let keys: Option<Vec<Key>> = names
            .iter()
            .map(|name| Key::parse(name.as_str()?))
            .collect();
        let keys = keys.filter(|keys| (1..=MOST_KEYS_AN_ACTION).contains(&keys.len()));
        Ok(Self(keys.ok_or_else(|| Allowed::Keys(Key::names()))?))
    }
}

/// A key that the player has bound wins over a default, so that a release can add an action
/// without keeping anyone's game from starting. Two of the player's own must not clash.
pub fn read(
    scopes: Vec<&'static Scope>,
    merged: &Merged,
    warnings: &mut Vec<Message>,
) -> Result<Bindings, Message> {
    let places = merged.file.keys_in("keys");
    let mut bindings = Bindings::new(scopes);
    let mut own = Vec::new();
    let mut defaulted = Vec::new();
    for name in merged.names_in("keys") {
        let Keys(keys) = merged.get(&format!("keys.{name}"))?;
        let Some(action) = bindings.add(&name, keys) else {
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
