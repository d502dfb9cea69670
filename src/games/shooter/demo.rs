//! The bot at play in the lobby's cabinet.

use ratatui::layout::Rect;

use super::bot::Bot;
use super::rules::{Setup, World};
use super::view::View;
use super::{Settings, Shooter};
use crate::config::Config;
use crate::engine::{Level, Rules, State, TICKS_PER_SECOND};
use crate::game::Picture;
use crate::games::arena::settings::Seconds;
use crate::games::arena::stage::Stage;
use crate::games::arena::view::Fit;
use crate::ui::painter::{Painter, centered};

/// Busier than level 1, so that there is always something to see.
const SPAWN_INTERVAL: Seconds = Seconds::from_thousandths(1333);
/// It opens on a board in mid-fight, which is also the picture when it rests.
const HEAD_START_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Demo {
    state: State<World>,
    bot: Bot,
    view: View,
}

impl Demo {
    pub fn boxed(config: &Config) -> Box<dyn Picture> {
        let settings = Settings {
            spawn_interval: SPAWN_INTERVAL,
            ..config.settings::<Shooter>()
        };
        let mut demo = Self::new(
            Setup::new(&settings, Stage::of_level(Level::One).terrain),
            0,
        );
        for _ in 0..HEAD_START_TICKS {
            demo.step();
        }
        demo.view.effects.clear();
        Box::new(demo)
    }

    fn new(setup: Setup, seed: u64) -> Self {
        let state = State::new(setup, seed);
        Self {
            view: View::new(state.rules()),
            bot: Bot::new(seed),
            state,
        }
    }

    fn step(&mut self) {
        if self.state.rules().is_over() {
            *self = Self::new(
                Setup::clone(&self.state.rules().setup),
                self.state.tick().into(),
            );
        }
        self.view.effects.advance();
        let order = self.bot.order(self.state.rules());
        if let Ok(events) = self.state.step(&[order.into()]) {
            self.view.observe(self.state.rules(), &events);
        }
    }
}

impl Picture for Demo {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        let fit = Fit::new(&self.state.rules().grid, area.as_size(), 0);
        self.view.draw_arena(
            self.state.rules(),
            painter,
            centered(area, fit.size.width, fit.size.height),
            fit,
        );
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn tick(&mut self) {
        self.step();
    }
}
