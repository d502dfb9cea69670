//! What every screen draws with: theme, pixel canvas, shared widgets and translated text.

pub mod art;
pub mod canvas;
pub mod field;
pub mod hints;
pub mod ink;
pub mod painter;
pub mod prefs;
pub mod text;
pub mod theme;
