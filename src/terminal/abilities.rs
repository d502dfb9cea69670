//! What the environment says that the terminal can do. The terminal is never asked, so nothing
//! waits on it.

use time::UtcOffset;

use crate::engine::Choice;
use crate::text::Language;
use crate::ui::interface::{Abilities, Blocks, Depth};

const LEGACY_LOCALES: &str = include_str!("../../assets/legacy-locales.txt");

pub fn detect() -> Abilities {
    from_environment(|name| std::env::var(name).ok(), sys_locale::get_locale)
}

/// Such a terminal prints lines, and cannot move its cursor.
pub fn is_dumb() -> bool {
    std::env::var("TERM").is_ok_and(|term| term == "dumb" || term.starts_with("dumb-"))
}

pub fn from_environment(
    variable: impl Fn(&str) -> Option<String>,
    system_locale: impl FnOnce() -> Option<String>,
) -> Abilities {
    let variables = Variables(variable);
    let locale = variables.first(&["LC_ALL", "LC_CTYPE", "LANG"]);
    // The console's fonts lack blocks, suits and Hangul.
    let unicode = cfg!(windows) || !variables.is_linux_console() && is_utf8(&locale);
    Abilities {
        language: if unicode {
            variables.language(system_locale)
        } else {
            Language::English
        },
        depth: variables.depth(),
        unicode,
        blocks: variables.blocks(),
        releases: false,
        zone: |instant| UtcOffset::local_offset_at(instant.into()).unwrap_or(UtcOffset::UTC),
    }
}

struct Variables<F>(F);

impl<F: Fn(&str) -> Option<String>> Variables<F> {
    /// The first that is set, in small letters. Empty if none is.
    fn first(&self, names: &[&str]) -> String {
        let mut values = names.iter().filter_map(|name| self.0(name));
        values
            .find(|value| !value.is_empty())
            .unwrap_or_default()
            .to_lowercase()
    }

    fn is_set(&self, name: &str) -> bool {
        !self.first(&[name]).is_empty()
    }

    fn is_linux_console(&self) -> bool {
        self.first(&["TERM"]).split('-').next() == Some("linux")
    }

    fn depth(&self) -> Depth {
        let term = self.first(&["TERM"]);
        // GNU screen 4 passes COLORTERM on from outside, but drops whatever is sent in true colour.
        let is_screen = self.is_set("STY") || term.starts_with("screen") && !self.is_set("TMUX");
        match (term.as_str(), self.first(&["COLORTERM"]).as_str()) {
            _ if self.is_set("NO_COLOR") => Depth::None,
            ("dumb" | "vt100" | "vt102" | "vt220", _) => Depth::None,
            _ if self.is_linux_console() => Depth::Console,
            ("ansi" | "cons25" | "xterm-color", _) => Depth::Sixteen,
            _ if term.ends_with("-16color") => Depth::Sixteen,
            _ if is_screen => Depth::Palette,
            (_, "truecolor" | "24bit") => Depth::True,
            _ if cfg!(windows) => Depth::True,
            _ => Depth::Palette,
        }
    }

    /// Few fonts have the finer blocks, so only a terminal that draws them itself gets them.
    fn blocks(&self) -> Blocks {
        let term = self.first(&["TERM"]);
        let program = self.first(&["TERM_PROGRAM"]);
        // These inherit the variables of the terminal that they were started from.
        let is_nested = ["TMUX", "STY", "ZELLIJ", "XTERM_VERSION", "KONSOLE_VERSION"]
            .iter()
            .any(|name| self.is_set(name));
        let version: Vec<u32> = self
            .first(&["TERM_PROGRAM_VERSION"])
            .split('.')
            .map_while(|part| part.parse().ok())
            .collect();
        let vte_version: u32 = self.first(&["VTE_VERSION"]).parse().unwrap_or(0);
        match (term.as_str(), program.as_str()) {
            _ if is_nested => Blocks::Quadrants,
            ("xterm-ghostty", "ghostty") if version[..] >= [1, 2][..] => Blocks::Octants,
            // Recent ones draw octants too, but do not say which version they are.
            ("xterm-kitty" | "xterm-ghostty" | "foot" | "foot-extra", _) => Blocks::Sextants,
            ("alacritty" | "wezterm", _) | (_, "wezterm") => Blocks::Sextants,
            ("xterm-256color", "") if vte_version >= 7800 => Blocks::Octants,
            _ => Blocks::Quadrants,
        }
    }

    /// As gettext chooses: the first that we have of those in `LANGUAGE`, and then the locale's.
    fn language(&self, system_locale: impl FnOnce() -> Option<String>) -> Language {
        let mut locale = self.first(&["LC_ALL", "LC_MESSAGES", "LANG"]);
        if locale.is_empty() {
            locale = system_locale().unwrap_or_default();
        }
        let preferred = self.first(&["LANGUAGE"]);
        let mut wishes = preferred.split(':').chain([locale.as_str()]);
        wishes
            .find_map(|wish| Language::named(wish.split(['_', '-', '.']).next()?))
            .unwrap_or(Language::English)
    }
}

fn is_utf8(locale: &str) -> bool {
    if locale.contains('.') || !locale.contains('_') {
        return locale.replace('-', "").contains("utf8");
    }
    let name = locale.split('@').next().unwrap_or_default();
    let mut legacy = LEGACY_LOCALES.split_whitespace();
    cfg!(target_os = "macos") || !legacy.any(|known| known.eq_ignore_ascii_case(name))
}
