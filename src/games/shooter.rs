//! The tile shooter: bullets turn black tiles white, and enemies turn them back.

mod actions;
pub mod bot;
pub mod daily;
mod demo;
mod frontend;
pub mod rules;
mod settings;
mod view;

use self::frontend::ShooterFrontend;
use self::rules::{Command, Setup, World};
pub use self::settings::{BulletSpeed, Bullets, Seconds, Settings, ShipSpeed};
use super::arena::actions::Keyset;
use super::arena::controls::Pad;
use super::arena::stage::Stage;
use crate::engine::Level;
use crate::input::Scope;
use crate::session::{Game, Launch, MakePicture};

pub struct Shooter;

impl Game for Shooter {
    type Rules = World;
    type Frontend = ShooterFrontend;
    type Settings = Settings;

    const ID: &'static str = "shooter";
    const DEFAULT_LEVEL: Level = Level::One;
    const SCOPES: &'static [Scope] = &[actions::SCOPE];
    const PICTURE: Option<MakePicture> = Some(demo::Demo::boxed);

    fn setup(launch: &Launch, settings: &Settings) -> Setup {
        let stage = launch.stage.clone().unwrap_or_else(|| Stage::of_level(launch.level));
        Setup { settings: settings.clone(), stage: stage.terrain }
    }
}

#[cfg(test)]
mod tests;
