//! Which keys do what, and which of them clash.

use super::{Action, Key, Scope};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub key: Key,
    /// The action that has the key already, or none if the menus do.
    pub other: Option<Action>,
}

impl Conflict {
    pub fn message(self) -> Message {
        match self.other {
            Some(other) => msg!(
                keys.conflict,
                key = self.key,
                action = other.label,
                name = other.name
            ),
            None => msg!(keys.reserved, key = self.key),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    scopes: Vec<&'static Scope>,
    bound: Vec<(Action, Vec<Key>)>,
}

impl Bindings {
    /// The arcade's own scopes and the games', with no key bound yet.
    pub fn new(of_games: impl IntoIterator<Item = &'static Scope>) -> Self {
        let mut scopes = vec![&Scope::EVERYWHERE, &Scope::LOBBY, &Scope::RESULTS];
        scopes.extend(of_games);
        Self {
            scopes,
            bound: Vec::new(),
        }
    }

    /// Gives keys to the action of that name, clash or not, and returns it.
    pub fn add(&mut self, name: &str, keys: Vec<Key>) -> Option<Action> {
        let mut declared = self.scopes.iter().flat_map(|scope| scope.actions);
        let action = *declared.find(|action| action.name == name)?;
        self.bound.push((action, keys));
        Some(action)
    }

    /// In the order in which they were added.
    pub fn actions(&self) -> Vec<Action> {
        self.bound.iter().map(|&(action, _)| action).collect()
    }

    /// Where the action is chiefly used.
    pub fn scope_of(&self, action: Action) -> &'static Scope {
        self.scopes_of(action).next().unwrap_or(&Scope::EVERYWHERE)
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        let found = self
            .bound
            .iter()
            .find(|(known, _)| known.name == action.name);
        found.map_or(&[], |(_, keys)| keys)
    }

    pub fn is(&self, action: Action, key: Key) -> bool {
        self.keys(action).contains(&key)
    }

    pub fn is_bound(&self, key: Key) -> bool {
        self.actions()
            .into_iter()
            .any(|action| self.is(action, key))
    }

    pub fn action(&self, scope: &Scope, key: Key) -> Option<Action> {
        scope
            .actions
            .iter()
            .copied()
            .find(|&action| self.is(action, key))
    }

    /// The first key of each action, run together where that reads well: `wasd`.
    pub fn first(&self, actions: &[Action]) -> String {
        let keys: Vec<String> = actions
            .iter()
            .filter_map(|&action| self.keys(action).first())
            .map(Key::to_string)
            .collect();
        let all_single = keys.iter().all(|key| key.chars().count() == 1);
        keys.join(if all_single { "" } else { "/" })
    }

    /// Every key of an action: `y h`.
    pub fn all(&self, action: Action) -> String {
        self.keys(action)
            .iter()
            .map(Key::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), Conflict> {
        if let Some(conflict) = self.conflict(action, keys) {
            return Err(conflict);
        }
        self.set(action, keys.to_vec());
        Ok(())
    }

    /// Takes the keys of `winner` from the `loser`, if the two would clash.
    pub fn give_way(&mut self, loser: Action, winner: Action) {
        if self.meet(loser, winner) {
            let left = self
                .keys(loser)
                .iter()
                .copied()
                .filter(|&key| !self.is(winner, key));
            self.set(loser, left.collect());
        }
    }

    pub fn conflict(&self, action: Action, keys: &[Key]) -> Option<Conflict> {
        keys.iter().find_map(|&key| {
            let holders = self.bound.iter().filter(|(_, keys)| keys.contains(&key));
            let other = holders
                .map(|&(other, _)| other)
                .find(|&other| self.meet(action, other));
            (other.is_some() || self.is_reserved(action, key)).then_some(Conflict { key, other })
        })
    }

    fn set(&mut self, action: Action, keys: Vec<Key>) {
        if let Some((_, old)) = self.bound.iter_mut().find(|(known, _)| *known == action) {
            *old = keys;
        }
    }

    fn scopes_of(&self, action: Action) -> impl Iterator<Item = &'static Scope> {
        self.scopes
            .iter()
            .copied()
            .filter(move |scope| scope.has(action))
    }

    /// Whether some screen has both of two different actions.
    fn meet(&self, one: Action, other: Action) -> bool {
        let is_everywhere = Scope::EVERYWHERE.has(one) || Scope::EVERYWHERE.has(other);
        let has_other = |own: &Scope| self.scopes_of(other).any(|scope| scope.title == own.title);
        one != other && (is_everywhere || self.scopes_of(one).any(has_other))
    }

    fn is_reserved(&self, action: Action, key: Key) -> bool {
        match key {
            Key::Esc => true,
            Key::Enter
            | Key::Backspace
            | Key::Up
            | Key::Down
            | Key::Left
            | Key::Right
            | Key::Char('0'..='9') => self.scopes_of(action).any(|scope| scope.has_menus),
            _ => false,
        }
    }
}
