//! The games, a folder each. `arena` is what the tile games share.

pub mod arena;
pub mod blackjack;
pub mod duel;
pub mod invasion;
pub mod mukjjippa;
pub mod shooter;
