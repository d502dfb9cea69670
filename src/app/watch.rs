//! Other people's run, while this machine watches it.

use ratatui::layout::Rect;

use crate::engine::TICKS_PER_SECOND;
use crate::game::{Cabinet, Session};
use crate::play::Input;
use crate::text::Message;
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Sound;

/// So that its last moment is seen.
const LINGER_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

pub struct Watch {
    pub cabinet: &'static Cabinet,
    pub session: Box<dyn Session>,
    ticks_since_end: u32,
}

impl Watch {
    pub fn new(
        cabinet: &'static Cabinet,
        mut session: Box<dyn Session>,
        interface: &Interface,
    ) -> Self {
        session.input(&Input::Watching, interface);
        Self {
            cabinet,
            session,
            ticks_since_end: 0,
        }
    }

    /// Nothing else that the game hands back is this player's.
    pub fn tick(&mut self, interface: &Interface) -> Vec<Sound> {
        self.session.tick(interface);
        self.ticks_since_end += u32::from(self.session.is_finished());
        self.session.take_outbox().sounds
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        self.session.draw(painter, area);
        // The game's own controls are somebody else's.
        painter.hotspots.add(area, []);
        if let Some(words) = self.standstill().filter(|_| self.cabinet.real_time) {
            painter.across_top(area, &words);
        }
    }

    /// Why nothing moves.
    pub fn standstill(&self) -> Option<Message> {
        let sync = self.session.sync()?;
        sync.waiting().or(sync.early_end())
    }

    pub fn is_done(&self) -> bool {
        self.ticks_since_end > LINGER_TICKS
    }
}
