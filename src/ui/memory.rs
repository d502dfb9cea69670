//! What the last frame left in the buffer, so that the next paints only what has moved.

use ratatui::layout::Rect;

use super::canvas::Painted;

/// It is right only for a buffer that nothing else has written to.
#[derive(Default)]
pub struct Memory {
    /// That of the buffer. Empty when nothing is remembered.
    pub(super) area: Rect,
    last: Marks,
    now: Marks,
}

#[derive(Default)]
struct Marks {
    kept: Vec<(Rect, Content)>,
    /// All else that was painted. The next frame starts by wiping it.
    loose: Vec<Rect>,
}

pub(super) enum Content {
    /// A hash of everything that it was drawn from.
    Key(u64),
    Picture(Painted),
}

impl Memory {
    /// Returns the places to wipe.
    pub(super) fn begin(&mut self, area: Rect) -> &[Rect] {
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

    pub(super) fn mark(&mut self, area: Rect) {
        self.now.loose.push(area);
    }

    /// What the buffer holds there, if nothing has been painted or wiped over it.
    pub(super) fn take(&mut self, area: Rect) -> Option<Content> {
        let index = self.last.kept.iter().position(|(kept, _)| *kept == area)?;
        let (_, content) = self.last.kept.swap_remove(index);
        let kept = self.now.kept.iter().map(|(other, _)| other);
        let mut others = self.last.loose.iter().chain(&self.now.loose).chain(kept);
        (!others.any(|other| other.intersects(area))).then_some(content)
    }

    pub(super) fn keep(&mut self, area: Rect, content: Content) {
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
