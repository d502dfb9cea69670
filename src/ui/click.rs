//! What a click does. Nearly every one presses keys, so all can be done without the mouse.

use ratatui::layout::{Position, Rect};

use crate::input::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Press(Vec<Key>),
    /// On a bar: how far along it, from 0 to 1.
    Slide(f32),
}

/// The clickable parts of a frame, bottom first.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Option<Vec<Key>>)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, keys: impl IntoIterator<Item = Key>) {
        self.0.push((area, Some(keys.into_iter().collect())));
    }

    pub fn add_bar(&mut self, area: Rect) {
        self.0.push((area, None));
    }

    pub fn at(&self, position: Position) -> Option<Click> {
        let (area, keys) = self.0.iter().rfind(|(area, _)| area.contains(position))?;
        let along = f32::from(position.x - area.x) / f32::from(area.width.max(2) - 1);
        Some(keys.clone().map_or(Click::Slide(along), Click::Press))
    }
}

/// The presses that move a selection from one place in a list to another.
pub fn steps(from: usize, to: usize, [back, forth]: [Key; 2]) -> impl Iterator<Item = Key> {
    std::iter::repeat_n(if to < from { back } else { forth }, from.abs_diff(to))
}
