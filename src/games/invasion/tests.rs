//! What Invasion's tests share.

mod diag;

use super::bot::{Bot, Pilot};
use super::campaign::*;
use super::rules::*;
use super::trial::{self, Trial};
use super::*;
use crate::engine::{Level, Rules};
use crate::games::arena::rules::*;
use crate::testing::config;

fn setup(level: Level) -> Setup {
    Invasion::setup(Selection::level(level), &config().settings::<Invasion>())
}

fn step(world: &mut World, commands: &[Command]) -> Vec<Event> {
    let mut events = Vec::new();
    world.apply(commands, &mut events).unwrap();
    events
}

fn play(mut world: World, mut fly: impl FnMut(&World) -> Command) -> Trial {
    let mut trial = Trial::default();
    while !world.is_over() && trial.ticks < trial::LONGEST_TICKS {
        let command = fly(&world);
        step(&mut world, &[command]);
        trial.watch(&world);
    }
    trial
}
