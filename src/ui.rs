//! What every screen draws with: theme, pixel canvas and shared widgets.

pub mod art;
pub mod canvas;
pub mod click;
pub mod face;
pub mod ink;
pub mod interface;
pub mod painter;
pub mod sound;
pub mod spans;
pub mod theme;
pub mod widgets;
