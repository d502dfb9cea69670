//! A game as it is seen before it is played.

use ratatui::layout::Rect;

use crate::config::Config;
use crate::text::Text;
use crate::ui::painter::Painter;

pub trait Picture {
    fn draw(&self, painter: &mut Painter, area: Rect);

    fn is_animated(&self) -> bool {
        false
    }

    fn tick(&mut self) {}
}

pub type MakePicture = fn(&Config) -> Box<dyn Picture>;

/// An entry of a game's guide.
pub struct Topic {
    /// Its name in a run's standing and in the player's progress.
    pub id: &'static str,
    pub name: Text,
    pub about: Text,
    pub draw: fn(&mut Painter, Rect),
}
