//! Which keys do what, and which of them clash.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use strum::{IntoStaticStr, VariantArray};

use self::allowed::Allowed;
use super::Key;
use crate::engine::{Choice, allowed};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    MoveUp,
    MoveLeft,
    MoveDown,
    MoveRight,
    FireUp,
    FireLeft,
    FireDown,
    FireRight,
    Stop,
    Invincible,
    FirstFireUp,
    FirstFireLeft,
    FirstFireDown,
    FirstFireRight,
    SecondMoveUp,
    SecondMoveLeft,
    SecondMoveDown,
    SecondMoveRight,
    SecondStop,
    Rock,
    Scissors,
    Paper,
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    Coach,
    Chart,
    LeaveTable,
    Pause,
    Help,
    Quit,
    Scores,
    Modes,
    Daily,
    Continue,
    Language,
    Settings,
    Lobby,
    Watch,
}

/// A screen's worth of actions: one key may do only one thing in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Scope {
    Everywhere,
    Lobby,
    Results,
    Shooter,
    Versus,
    Mukjjippa,
    Blackjack,
}

impl Action {
    fn scopes(self) -> &'static [Scope] {
        use Action::*;
        match self {
            MoveUp | MoveLeft | MoveDown | MoveRight | FireUp | FireLeft | FireDown | FireRight | Stop => {
                &[Scope::Shooter, Scope::Versus]
            }
            Invincible => &[Scope::Shooter],
            FirstFireUp | FirstFireLeft | FirstFireDown | FirstFireRight | SecondMoveUp | SecondMoveLeft
            | SecondMoveDown | SecondMoveRight | SecondStop => &[Scope::Versus],
            Rock | Scissors | Paper => &[Scope::Mukjjippa],
            Hit | Stand | Double | Split | Surrender | Coach | Chart | LeaveTable => &[Scope::Blackjack],
            Pause | Help | Quit => &[Scope::Everywhere],
            Scores | Modes | Daily | Continue | Language | Settings => &[Scope::Lobby],
            Lobby | Watch => &[Scope::Results],
        }
    }

    /// Where it is chiefly used.
    pub fn scope(self) -> Scope {
        self.scopes()[0]
    }

    fn meets(self, other: Self) -> bool {
        let everywhere = |action: Self| action.scopes() == [Scope::Everywhere];
        everywhere(self) || everywhere(other) || self.scopes().iter().any(|scope| other.scopes().contains(scope))
    }

    /// Whether the action's screens need this key for their menus or numbers.
    fn must_leave(self, key: Key) -> bool {
        let has_menus = matches!(self.scopes(), [Scope::Everywhere | Scope::Lobby | Scope::Results | Scope::Blackjack]);
        let steers_menus = matches!(
            key,
            Key::Enter | Key::Backspace | Key::Up | Key::Down | Key::Left | Key::Right | Key::Char('0'..='9')
        );
        key == Key::Esc || has_menus && steers_menus
    }

    pub fn label(self) -> Message {
        msg!(crate::text::key(&["action", self.name()]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub key: Key,
    /// The action that has the key already, or none if the menus do.
    pub other: Option<Action>,
}

impl Conflict {
    pub fn message(self) -> Message {
        match self.other {
            Some(other) => msg!("keys.conflict", key = self.key, action = other.label(), name = other.name()),
            None => msg!("keys.reserved", key = self.key),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Bindings(BTreeMap<Action, Keys>);

#[derive(Clone, Debug, PartialEq)]
struct Keys(Vec<Key>);

impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let accept = |value: &toml::Value| {
            let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let keys: Vec<Key> = names.iter().map(|name| Key::parse(name.as_str()?)).collect::<Option<_>>()?;
            (1..=4).contains(&keys.len()).then_some(Self(keys))
        };
        allowed::read(deserializer, accept, || Allowed::Keys(super::NAMES.map(|(_, name, _)| name.to_owned()).into()))
    }
}

impl Bindings {
    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(&[], |keys| &keys.0)
    }

    pub fn is(&self, action: Action, key: Key) -> bool {
        self.keys(action).contains(&key)
    }

    pub fn action(&self, scope: Scope, key: Key) -> Option<Action> {
        Action::VARIANTS.iter().copied().find(|&action| action.scopes().contains(&scope) && self.is(action, key))
    }

    /// The first key of each action, run together where that reads well: `wasd`.
    pub fn first(&self, actions: &[Action]) -> String {
        let keys: Vec<String> =
            actions.iter().filter_map(|&action| self.keys(action).first()).map(Key::to_string).collect();
        let all_single = keys.iter().all(|key| key.chars().count() == 1);
        keys.join(if all_single { "" } else { "/" })
    }

    /// Every key of an action: `y h`.
    pub fn all(&self, action: Action) -> String {
        self.keys(action).iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), Conflict> {
        if let Some(conflict) = self.conflict(action, keys) {
            return Err(conflict);
        }
        self.0.insert(action, Keys(keys.to_vec()));
        Ok(())
    }

    pub fn conflict(&self, action: Action, keys: &[Key]) -> Option<Conflict> {
        keys.iter().find_map(|&key| {
            let other = Action::VARIANTS
                .iter()
                .copied()
                .find(|&other| other != action && self.is(other, key) && other.meets(action));
            (other.is_some() || action.must_leave(key)).then_some(Conflict { key, other })
        })
    }
}
