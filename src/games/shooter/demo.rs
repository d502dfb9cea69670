//! The bot at play in the lobby's cabinet.

use ratatui::layout::Rect;

use super::Shooter;
use super::bot::Bot;
use super::rules::{Setup, World};
use super::view::View;
use crate::engine::{Level, Rules, TICKS_PER_SECOND};
use crate::games::arena::stage::Stage;
use crate::games::arena::view::Fit;
use crate::session::{Config, Picture};
use crate::ui::painter::{Painter, centered};

/// Busier than level 1, so that there is always something to see.
const SPAWN_TICKS: u32 = 80;
/// It opens on a board in mid-fight, which is also the picture when it rests.
const HEAD_START_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Demo {
    world: World,
    bot: Bot,
    view: View,
}

impl Demo {
    pub fn boxed(config: &Config) -> Box<dyn Picture> {
        let mut demo =
            Self::new(Setup { settings: config.settings::<Shooter>(), stage: Stage::of_level(Level::One).terrain }, 0);
        for _ in 0..HEAD_START_TICKS {
            demo.step();
        }
        demo.view.effects.clear();
        Box::new(demo)
    }

    fn new(setup: Setup, seed: u64) -> Self {
        let mut world = World::new(setup, seed);
        world.spawner.interval = SPAWN_TICKS;
        Self { view: View::new(&world), bot: Bot::new(seed), world }
    }

    fn step(&mut self) {
        if self.world.is_over() {
            *self = Self::new(self.world.setup.clone(), self.world.tally.ticks.into());
        }
        let mut events = Vec::new();
        self.view.effects.advance();
        if self.world.apply(&self.bot.order(&self.world).into(), &mut events).is_ok() {
            self.view.observe(&self.world, &events);
        }
    }
}

impl Picture for Demo {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        let fit = Fit::new(&self.world.grid, area.as_size(), 0);
        self.view.draw_arena(&self.world, painter, centered(area, fit.size.width, fit.size.height), fit);
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn tick(&mut self) {
        self.step();
    }
}
