//! What every screen draws with: theme, pixel canvas and shared widgets.

pub mod art;
pub mod canvas;
pub mod ink;
pub mod painter;
pub mod prefs;
pub mod theme;
pub mod widgets;
