//! A pilot at play in the lobby's cabinet.

use ratatui::layout::Rect;

use super::Invasion;
use super::bot::{Bot, Pilot};
use super::campaign::SectorName;
use super::rules::{Phase, World};
use super::view::View;
use crate::config::Config;
use crate::engine::{Level, Rules, TICKS_PER_SECOND, Timed};
use crate::game::{Game, Picture, Selection};
use crate::ui::painter::Painter;

/// Waves with several kinds of enemy, and no boss to give away.
const WAVES: [(SectorName, u32); 3] = [
    (SectorName::Outskirts, 3),
    (SectorName::Foundry, 1),
    (SectorName::Outskirts, 2),
];
/// It opens in mid-fight, which is also the picture when it rests.
const HEAD_START_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct Demo {
    world: World,
    bot: Bot,
    view: View,
    waves_shown: usize,
}

impl Demo {
    pub fn boxed(config: &Config) -> Box<dyn Picture> {
        let setup = Invasion::setup(Selection::level(Level::Two), &config.settings::<Invasion>());
        let world = World::new(setup, 0);
        let mut demo = Self {
            view: View::new(&world),
            bot: Bot::new(Pilot::Regular, 0),
            world,
            waves_shown: 0,
        };
        demo.show_next_wave();
        for _ in 0..HEAD_START_TICKS {
            demo.tick();
        }
        demo.view.effects.clear();
        Box::new(demo)
    }

    fn show_next_wave(&mut self) {
        let (sector, wave) = WAVES[self.waves_shown % WAVES.len()];
        self.world.jump_to(sector, wave);
        self.waves_shown += 1;
    }
}

impl Picture for Demo {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        self.view.draw_close_up(&self.world, painter, area);
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn tick(&mut self) {
        if self.world.phase != Phase::Fighting {
            self.show_next_wave();
        }
        self.world.lives = self.world.setup.lives();
        self.view.effects.advance();
        let (command, mut events) = (self.bot.decide(&self.world, 0), Vec::new());
        if self.world.apply(&[command], &mut events).is_ok() {
            let tick = self.world.stats.ticks;
            let timed = events.into_iter().map(|event| Timed { tick, event });
            self.view.observe(&self.world, &Vec::from_iter(timed));
        }
    }
}
