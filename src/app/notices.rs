//! Things that the player should know but need not answer. They show above the footer.

use crate::engine::TICKS_PER_SECOND;
use crate::store::files::CANNOT_SAVE;
use crate::text::{Message, msg};

/// How long one stays while the keys are busy with a game.
const TICKS_IN_PLAY: u32 = 6 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Notices {
    showing: Vec<Message>,
    ticks_shown: u32,
    /// A disk that stays full is reported once, not at every save.
    has_said_cannot_save: bool,
    input_method_is_on: bool,
}

impl Notices {
    pub fn add(&mut self, message: Message) {
        let is_old_news = message.key == CANNOT_SAVE && std::mem::replace(&mut self.has_said_cannot_save, true);
        if !is_old_news && !self.showing.contains(&message) {
            self.showing.push(message);
            self.ticks_shown = 0;
        }
    }

    /// So that the next failure to save is reported too.
    pub fn forget(&mut self) {
        self.has_said_cannot_save = false;
    }

    pub fn tick(&mut self) {
        self.ticks_shown = self.ticks_shown.saturating_add(1);
    }

    /// A key clears the notices, unless it is one of many in the heat of a game.
    pub fn key(&mut self, is_hangul: Option<bool>, is_busy: bool) {
        self.input_method_is_on = is_hangul.unwrap_or(self.input_method_is_on);
        if !is_busy || self.ticks_shown > TICKS_IN_PLAY {
            self.showing.clear();
        }
    }

    pub fn all(&self) -> Vec<Message> {
        self.showing.iter().cloned().chain(self.input_method_is_on.then(|| msg!("notice.input_method"))).collect()
    }
}
