//! What a key can do. The actions here are the arcade's own; each game declares its own beside its
//! controls.

use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// Its key in the config's `[keys]`.
    pub name: &'static str,
    pub label: Text,
}

impl Action {
    pub const PAUSE: Self = Self::new("pause", text!(action.pause));
    pub const HELP: Self = Self::new("help", text!(action.help));
    pub const QUIT: Self = Self::new("quit", text!(action.quit));
    pub const SCORES: Self = Self::new("scores", text!(action.scores));
    pub const MODES: Self = Self::new("modes", text!(action.modes));
    pub const DAILY: Self = Self::new("daily", text!(action.daily));
    pub const CONTINUE: Self = Self::new("continue", text!(action.r#continue));
    pub const LANGUAGE: Self = Self::new("language", text!(action.language));
    pub const SETTINGS: Self = Self::new("settings", text!(action.settings));
    pub const ROOMS: Self = Self::new("rooms", text!(action.rooms));
    pub const SOUND: Self = Self::new("sound", text!(action.sound));
    pub const LOBBY: Self = Self::new("lobby", text!(action.lobby));
    pub const WATCH: Self = Self::new("watch", text!(action.watch));

    pub const fn new(name: &'static str, label: Text) -> Self {
        Self { name, label }
    }
}

/// A screen's worth of actions: one key may do only one thing among them. Scopes of one title
/// are one screen's, which lets a game add to the lobby's.
#[derive(Debug, PartialEq)]
pub struct Scope {
    pub title: Text,
    pub actions: &'static [Action],
    /// Whether the screen needs Enter, the arrows and the digits for its menus or numbers.
    pub has_menus: bool,
}

impl Scope {
    /// These are part of every other scope too.
    pub const EVERYWHERE: Self = Self {
        title: text!(scope.everywhere),
        actions: &[Action::PAUSE, Action::HELP, Action::QUIT],
        has_menus: true,
    };
    pub const LOBBY: Self = Self {
        title: text!(scope.lobby),
        actions: &[
            Action::SCORES,
            Action::SETTINGS,
            Action::SOUND,
            Action::LANGUAGE,
            Action::MODES,
            Action::ROOMS,
            Action::DAILY,
            Action::CONTINUE,
        ],
        has_menus: true,
    };
    pub const RESULTS: Self = Self {
        title: text!(scope.results),
        actions: &[Action::LOBBY, Action::WATCH],
        has_menus: true,
    };

    pub fn has(&self, action: Action) -> bool {
        self.actions.contains(&action)
    }
}
