//! A game's exercises. They are not runs: nothing of them is kept but how each answer went.

use std::ops::ControlFlow;

use ratatui::layout::Rect;

use super::{Console, Outbox};
use crate::config::Config;
use crate::goals::Learning;
use crate::input::Key;
use crate::text::{Message, Text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

pub struct Drill {
    /// Its name after `oraksil drill`.
    pub id: &'static str,
    pub name: Text,
    pub about: Text,
    pub open: fn(DrillSetup) -> Box<dyn Exercise>,
    pub plain: fn(DrillSetup, &mut dyn Console) -> Result<(), Message>,
}

/// What a drill starts from.
pub struct DrillSetup<'a> {
    pub config: &'a Config,
    pub learning: Learning,
    pub seed: u64,
}

/// A drill on screen.
pub trait Exercise {
    /// Breaks when the player leaves it.
    fn press(&mut self, key: Key, interface: &Interface) -> ControlFlow<()>;
    fn is_moving(&self) -> bool;
    fn tick(&mut self);
    /// Takes what it has for the arcade to do.
    fn take_outbox(&mut self) -> Outbox;
    fn help(&self) -> Message;
    fn hints(&self, interface: &Interface) -> Vec<Hint>;
    fn draw(&self, painter: &mut Painter, area: Rect);
}
