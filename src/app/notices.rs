//! Things that the player should know but need not answer. They show above the footer.

use crate::engine::TICKS_PER_SECOND;
use crate::store::{News, StoreError};
use crate::text::{Message, msg};

/// How long one stays while the keys are busy with a game.
const TICKS_IN_PLAY: u32 = 6 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Notices {
    showing: Vec<Message>,
    ticks_shown: u32,
    news: News,
    input_method_is_on: bool,
}

impl Notices {
    pub fn add(&mut self, message: Message) {
        if !self.showing.contains(&message) {
            self.showing.push(message);
            self.ticks_shown = 0;
        }
    }

    pub fn add_store_error(&mut self, error: StoreError) {
        if let Some(message) = self.news.of(error) {
            self.add(message);
        }
    }

    /// So that the next failure to save is reported too.
    pub fn forget(&mut self) {
        self.news = News::default();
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
        self.showing
            .iter()
            .cloned()
            .chain(self.input_method_is_on.then(|| msg!(notice.input_method)))
            .collect()
    }
}
