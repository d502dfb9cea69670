//! Clicks and the wheel, which do what keys would.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{App, Transition, chrome};
use crate::input::{Key, Phase, Stroke};
use crate::play::Input;
use crate::ui::click::Click;
use crate::ui::painter::Painter;

impl App {
    pub(super) fn click(&mut self, position: Position) -> Option<Transition> {
        if !self.gate.admit_click(position, self.context.now) {
            return None;
        }
        match self.find(position).filter(|_| self.interface().mouse)? {
            Click::Slide(fraction) => self.with_top(|top, context| {
                top.slide(fraction, context);
                None
            }),
            Click::Press(keys) if keys.is_empty() => {
                self.context.notices.key(None, false);
                None
            }
            Click::Press(keys) => keys.into_iter().find_map(|key| self.tap(key)),
        }
    }

    /// The wheel moves through lists, but is never a move in a game.
    pub(super) fn scroll(&mut self, key: Key) -> Option<Transition> {
        if self.is_playing() || self.status().is_typing || !self.interface().mouse {
            return None;
        }
        self.press(Stroke::press(key))
    }

    /// Clicks are few, so the frame is drawn again rather than every frame's targets kept.
    fn find(&self, position: Position) -> Option<Click> {
        let area = Rect::from((Position::ORIGIN, self.size));
        let mut buffer = Buffer::empty(area);
        let mut painter = Painter::new(&mut buffer, self.interface());
        chrome::draw(&self.visible(), &self.context, &mut painter, area);
        painter.hotspots.at(position)
    }

    fn tap(&mut self, key: Key) -> Option<Transition> {
        let press = match key {
            Key::Char(character) => Stroke {
                key,
                ..Stroke::typed(character)
            },
            _ => Stroke::press(key),
        };
        let release = Input::Stroke(Stroke {
            phase: Phase::Release,
            ..press
        });
        self.press(press).or_else(|| self.give_to_run(release))
    }
}
