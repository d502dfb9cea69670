//! What the tile games share: the board, ships and bullets, their controls and their drawing.

pub mod actions;
pub mod controls;
pub mod first_hints;
pub mod rules;
pub mod settings;
pub mod stage;
pub mod view;

#[cfg(test)]
pub mod tests;
