//! What the environment says that the terminal can do. The terminal is never asked, so nothing
//! waits on it.

use time::UtcOffset;

use crate::text::Language;
use crate::ui::interface::{Abilities, Depth};

pub fn detect() -> Abilities {
    from_environment(|name| std::env::var(name).ok(), sys_locale::get_locale)
}

pub fn from_environment(
    variable: impl Fn(&str) -> Option<String>,
    system_locale: impl FnOnce() -> Option<String>,
) -> Abilities {
    let first = |names: &[&str]| {
        names
            .iter()
            .find_map(|name| variable(name).filter(|value| !value.is_empty()))
            .map(|value| value.to_lowercase())
    };
    let term = first(&["TERM"]).unwrap_or_default();
    let depth = if first(&["NO_COLOR"]).is_some()
        || ["dumb", "vt100", "vt102", "vt220"].contains(&term.as_str())
    {
        Depth::None
    } else if ["linux", "ansi", "cons25", "xterm-color"].contains(&term.as_str())
        || term.ends_with("-16color")
    {
        Depth::Sixteen
    } else if cfg!(windows)
        || first(&["COLORTERM"]).is_some_and(|value| value == "truecolor" || value == "24bit")
    {
        Depth::True
    } else {
        Depth::Palette
    };
    let unicode = cfg!(windows)
        || first(&["LC_ALL", "LC_CTYPE", "LANG"])
            .is_some_and(|locale| locale.replace('-', "").contains("utf8"));
    let locale = first(&["LC_ALL", "LC_MESSAGES", "LANG"])
        .or_else(system_locale)
        .unwrap_or_default();
    let is_korean = locale.split(['_', '-', '.']).next() == Some("ko");
    Abilities {
        language: if is_korean && unicode {
            Language::Korean
        } else {
            Language::English
        },
        depth,
        unicode,
        releases: false,
        zone: |instant| UtcOffset::local_offset_at(instant.into()).unwrap_or(UtcOffset::UTC),
    }
}
