//! Things that the player should know but need not answer. They show above the footer.

use crate::engine::TICKS_PER_SECOND;
use crate::store::{FailureFilter, StoreError};
use crate::text::{Message, msg};

/// How long one stays while the keys are busy with a game.
const TICKS_IN_PLAY: u32 = 6 * TICKS_PER_SECOND;
const TICKS_IN_PASSING: u32 = 3 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Notices {
    showing: Vec<Message>,
    ticks_shown: u32,
    /// It goes by itself, since it hides what a table is asking.
    passing: Option<Message>,
    failure_to_save: Option<Message>,
    failures: FailureFilter,
    input_method_is_on: bool,
    hides_paths: bool,
}

impl Notices {
    pub fn add(&mut self, message: Message) {
        if !self.showing.contains(&message) {
            self.showing.push(message);
            self.ticks_shown = 0;
        }
    }

    pub fn add_store_error(&mut self, error: StoreError) {
        let is_failure_to_save = error.is_failure_to_save();
        let is_private =
            self.hides_paths && !matches!(error, StoreError::RunTaken | StoreError::RecordingGone);
        let general = match is_failure_to_save {
            true => msg!(hall.cannot_save),
            false => msg!(hall.cannot_read),
        };
        if let Some(message) = self.failures.pass(error) {
            let message = if is_private { general } else { message };
            if is_failure_to_save {
                self.failure_to_save = Some(message.clone());
            }
            self.add(message);
        }
    }

    /// A hall's files are no business of its players.
    pub fn hide_paths(&mut self) {
        self.hides_paths = true;
    }

    pub fn withdraw_failure_to_save(&mut self) {
        self.forget();
        let failure = self.failure_to_save.take();
        let mut showing = self.showing.iter_mut();
        if let Some(notice) = showing.find(|notice| Some(&**notice) == failure.as_ref()) {
            *notice = msg!(notice.saved_after_all);
        }
    }

    pub fn mention(&mut self, message: Message) {
        self.passing = Some(message);
        self.ticks_shown = 0;
    }

    pub fn is_passing(&self) -> bool {
        self.passing.is_some()
    }

    /// So that the next failure to save is reported too.
    pub fn forget(&mut self) {
        self.failures = FailureFilter::default();
    }

    pub fn tick(&mut self) {
        self.ticks_shown = self.ticks_shown.saturating_add(1);
        self.passing
            .take_if(|_| self.ticks_shown > TICKS_IN_PASSING);
    }

    /// A key clears the notices, unless it is one of many in the heat of a game.
    pub fn key(&mut self, is_hangul: Option<bool>, is_busy: bool) {
        self.input_method_is_on = is_hangul.unwrap_or(self.input_method_is_on);
        if !is_busy || self.ticks_shown > TICKS_IN_PLAY {
            self.showing.clear();
            self.passing = None;
        }
    }

    pub fn all(&self) -> Vec<Message> {
        self.showing
            .iter()
            .chain(&self.passing)
            .cloned()
            .chain(self.input_method_is_on.then(|| msg!(notice.input_method)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::path::Path;

    use super::*;

    #[test]
    fn a_failure_to_save_is_taken_back_once_the_save_has_worked() {
        let mut notices = Notices::default();
        let full = io::ErrorKind::StorageFull.into();
        notices.add_store_error(StoreError::cannot_save(Path::new("run"), full));
        notices.withdraw_failure_to_save();
        assert_eq!(notices.all(), [msg!(notice.saved_after_all)]);
    }

    #[test]
    fn what_is_mentioned_goes_without_a_key() {
        let mut notices = Notices::default();
        notices.mention(msg!(talk.left, name = "Bob"));
        (0..TICKS_IN_PASSING).for_each(|_| notices.tick());
        assert_eq!(notices.all().len(), 1);
        notices.tick();
        assert_eq!(notices.all(), []);
    }
}
