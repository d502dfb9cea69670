//! A game as it is seen before it is played.

use ratatui::layout::Rect;

use super::Config;
use crate::ui::painter::Painter;

pub trait Picture {
    fn draw(&self, painter: &mut Painter, area: Rect);

    fn is_animated(&self) -> bool {
        false
    }

    fn tick(&mut self) {}
}

pub type MakePicture = fn(&Config) -> Box<dyn Picture>;
