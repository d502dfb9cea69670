//! What the last frame left in the buffer, so that the next paints only what has moved.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Painter;
use crate::ui::canvas::{Canvas, Painted};
use crate::ui::interface::Interface;

/// It is right only for a buffer that nothing else has written to.
#[derive(Default)]
pub struct Memory {
    /// That of the buffer. Empty when nothing is remembered.
    area: Rect,
    last: Marks,
    now: Marks,
}

#[derive(Default)]
struct Marks {
    kept: Vec<(Rect, Content)>,
    /// All else that was painted. The next frame starts by wiping it.
    loose: Vec<Rect>,
}

enum Content {
    /// A hash of everything that it was drawn from.
    Key(u64),
    Picture(Painted),
}

impl Memory {
    /// Returns the places to wipe.
    fn begin(&mut self, area: Rect) -> &[Rect] {
        if self.area != area {
            *self = Self {
                area,
                ..Self::default()
            };
            self.now.loose.push(area);
        }
        std::mem::swap(&mut self.last, &mut self.now);
        self.now.kept.clear();
        self.now.loose.clear();
        &self.last.loose
    }

    /// Whether the frame still shows something that was kept, and has not been asked for again.
    pub fn has_leftovers(&self) -> bool {
        !self.last.kept.is_empty()
    }

    fn mark(&mut self, area: Rect) {
        self.now.loose.push(area);
    }

    /// What the buffer holds there, if nothing has been painted or wiped over it.
    fn take(&mut self, area: Rect) -> Option<Content> {
        let index = self.last.kept.iter().position(|(kept, _)| *kept == area)?;
        let (_, content) = self.last.kept.swap_remove(index);
        let kept = self.now.kept.iter().map(|(other, _)| other);
        let mut others = self.last.loose.iter().chain(&self.now.loose).chain(kept);
        (!others.any(|other| other.intersects(area))).then_some(content)
    }

    fn keep(&mut self, area: Rect, content: Content) {
        if self
            .now
            .kept
            .iter()
            .any(|(other, _)| other.intersects(area))
        {
            self.mark(area);
        } else {
            self.now.kept.push((area, content));
        }
    }
}

impl<'a> Painter<'a> {
    /// Starts a frame on the last one.
    pub fn again(buffer: &'a mut Buffer, interface: &'a Interface, memory: &'a mut Memory) -> Self {
        let (area, mut painter) = (buffer.area, Self::over(buffer, interface));
        for &place in memory.begin(area) {
            painter.wipe(place);
        }
        Self {
            memory: Some(memory),
            ..painter
        }
    }

    pub(super) fn mark(&mut self, area: Rect) {
        if let Some(memory) = &mut self.memory {
            memory.mark(area);
        }
    }

    /// Draws on bare ground, unless the last frame drew the same there. The key is all that the
    /// drawing depends on, besides the area and the interface.
    pub fn keep(&mut self, area: Rect, key: impl Hash, draw: impl FnOnce(&mut Painter)) {
        let Some(memory) = &mut self.memory else {
            return draw(self);
        };
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(key);
        let is_shown = matches!(memory.take(area), Some(Content::Key(shown)) if shown == key);
        memory.keep(area, Content::Key(key));
        if !is_shown {
            self.wipe(area);
            draw(&mut Painter::over(self.buffer, self.interface));
        }
    }

    pub(super) fn show(&mut self, canvas: Canvas, area: Rect) {
        let before = match self.memory.as_mut().and_then(|memory| memory.take(area)) {
            Some(Content::Picture(before)) => Some(before),
            _ => None,
        };
        let painted = canvas.show(area, self.buffer, before);
        if let Some(memory) = &mut self.memory {
            memory.keep(area, Content::Picture(painted));
        }
    }
}
