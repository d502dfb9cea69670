//! What a key can do. The actions here are the arcade's own; each game declares its own beside its controls.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// Its key in the config's `[keys]`.
    pub name: &'static str,
    pub label: &'static str,
}

impl Action {
    pub const PAUSE: Self = Self::new("pause", "action.pause");
    pub const HELP: Self = Self::new("help", "action.help");
    pub const QUIT: Self = Self::new("quit", "action.quit");
    pub const SCORES: Self = Self::new("scores", "action.scores");
    pub const MODES: Self = Self::new("modes", "action.modes");
    pub const DAILY: Self = Self::new("daily", "action.daily");
    pub const CONTINUE: Self = Self::new("continue", "action.continue");
    pub const LANGUAGE: Self = Self::new("language", "action.language");
    pub const SETTINGS: Self = Self::new("settings", "action.settings");
    pub const LOBBY: Self = Self::new("lobby", "action.lobby");
    pub const WATCH: Self = Self::new("watch", "action.watch");

    pub const fn new(name: &'static str, label: &'static str) -> Self {
        Self { name, label }
    }
}

/// A screen's worth of actions: one key may do only one thing among them.
#[derive(Debug, PartialEq)]
pub struct Scope {
    pub title: &'static str,
    pub actions: &'static [Action],
    /// Whether the screen needs Enter, the arrows and the digits for its menus or numbers.
    pub has_menus: bool,
}

impl Scope {
    /// These are part of every other scope too.
    pub const EVERYWHERE: Self =
        Self { title: "scope.everywhere", actions: &[Action::PAUSE, Action::HELP, Action::QUIT], has_menus: true };
    pub const LOBBY: Self = Self {
        title: "scope.lobby",
        actions: &[Action::SCORES, Action::SETTINGS, Action::LANGUAGE, Action::MODES, Action::DAILY, Action::CONTINUE],
        has_menus: true,
    };
    pub const RESULTS: Self =
        Self { title: "scope.results", actions: &[Action::LOBBY, Action::WATCH], has_menus: true };

    pub fn has(&self, action: Action) -> bool {
        self.actions.contains(&action)
    }
}
