//! Invasion: a run of three sectors on the shooter's ground, with upgrades and bosses.

pub mod bot;
pub mod campaign;
pub mod rules;
mod settings;
pub mod trial;

pub use self::settings::Settings;
