//! Two rivals at play in the lobby's cabinet.

use ratatui::layout::Rect;

use super::Duel;
use super::bot::Bot;
use super::rules::{BLACK, Match, Rival, Setup, WHITE};
use super::view::View;
use crate::config::Config;
use crate::engine::{Level, Rules, State};
use crate::game::{Game, Picture, Selection};
use crate::ui::painter::Painter;

pub struct Demo {
    state: State<Match>,
    bots: [Bot; 2],
    view: View,
}

impl Demo {
    pub fn boxed(config: &Config) -> Box<dyn Picture> {
        let setup = Duel::setup(Selection::level(Level::Two), &config.settings::<Duel>());
        let mut demo = Self::new(setup, 0);
        while demo.state.rules().field.shots.is_empty() {
            demo.tick();
        }
        Box::new(demo)
    }

    fn new(setup: Setup, seed: u64) -> Self {
        let state = State::new(setup, seed);
        Self {
            view: View::new(state.rules()),
            bots: [
                Bot::new(Rival::Bull, seed, WHITE),
                Bot::new(Rival::Pilot, seed, BLACK),
            ],
            state,
        }
    }
}

impl Picture for Demo {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        self.view.draw_board(self.state.rules(), painter, area);
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn tick(&mut self) {
        if self.state.rules().is_over() {
            *self = Self::new(
                Setup::clone(&self.state.rules().setup),
                self.state.tick().into(),
            );
        }
        self.view.effects.advance();
        let orders = self
            .bots
            .each_mut()
            .map(|bot| bot.order(self.state.rules()));
        if let Ok(events) = self.state.step(&orders) {
            self.view.observe(self.state.rules(), &events);
        }
    }
}
