//! What has yet to reach the disk. It counts all the same, and is tried again until it gets there.

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use super::{Progress, Store, StoreError};
use crate::config::edit::Change;
use crate::engine::recording::{Outcome, Recording, RunId};
use crate::goals::Answer;

/// Long enough for many copies to take turns at a lock.
const PATIENCE: Duration = Duration::from_secs(5);
/// Once a copy has been found stuck, so that it does not hold up every save.
const SHORT_PATIENCE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Queue {
    /// The latest state of each, in the order that they came.
    pub runs: Vec<WaitingRun>,
    /// For `--record`.
    pub copy: Option<Recording>,
    /// The last value of each.
    pub settings: Vec<Change>,
    /// Merging it twice does no harm, so it is never emptied.
    pub progress: Progress,
    /// Each with its game.
    pub answers: Vec<(&'static str, Answer)>,
    pub has_progress: bool,
    /// The kinds of failure that the player has been told of.
    told: Vec<Discriminant<StoreError>>,
    has_found_a_copy_stuck: bool,
}

pub struct WaitingRun {
    pub recording: Recording,
    /// What it adds to the progress, if it has finished.
    pub earned: Progress,
    pub due: Due,
}

/// What is to be done next for a run.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Due {
    Write,
    Score,
    Count,
    File,
    /// It has been filed, or counts for nothing.
    Discard,
}

impl WaitingRun {
    pub fn id(&self) -> &RunId {
        &self.recording.header.id
    }

    pub fn is_unfinished(&self) -> bool {
        self.recording.header.outcome == Outcome::Unfinished
    }
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
            && self.copy.is_none()
            && self.settings.is_empty()
            && !self.has_progress
    }

    pub fn has_failed(&self) -> bool {
        !self.told.is_empty()
    }

    pub fn run(&self, id: &RunId) -> Option<&WaitingRun> {
        self.runs.iter().find(|run| run.id() == id)
    }

    pub fn add_run(&mut self, run: WaitingRun) {
        if !run.is_unfinished() {
            self.tell_again();
        }
        self.runs.retain(|other| other.id() != run.id());
        self.runs.push(run);
    }

    pub fn add_settings(&mut self, changes: Vec<Change>) {
        self.tell_again();
        for change in changes {
            self.settings
                .retain(|old| (old.section, old.key) != (change.section, change.key));
            self.settings.push(change);
        }
    }

    pub fn add_progress(&mut self, made: Progress) {
        self.progress.merge(made);
        self.has_progress = true;
    }

    pub fn add_answers(&mut self, game: &'static str, answers: Vec<Answer>) {
        self.answers
            .extend(answers.into_iter().map(|answer| (game, answer)));
        self.has_progress = true;
    }

    pub fn add_to(&self, progress: &mut Progress) {
        progress.merge(self.progress.clone());
        for (game, answer) in &self.answers {
            progress.learn(game, answer);
        }
    }

    /// Of the finished runs that may not have been counted.
    pub fn earnings(&self) -> impl Iterator<Item = (&RunId, &Progress)> {
        let is_uncounted = |run: &&WaitingRun| !run.is_unfinished() && run.due <= Due::Count;
        self.runs
            .iter()
            .filter(is_uncounted)
            .map(|run| (run.id(), &run.earned))
    }

    pub fn patience(&self) -> Duration {
        if self.has_found_a_copy_stuck {
            SHORT_PATIENCE
        } else {
            PATIENCE
        }
    }

    pub fn tell_again(&mut self) {
        self.told.clear();
    }
}

impl Store {
    /// Writes whatever waits, as far as it can.
    pub(super) fn flush(&mut self) {
        let copied = self.write_copy();
        self.is_done(copied);
        for mut run in std::mem::take(&mut self.queue.runs) {
            let kept = self.keep(&mut run);
            if !self.is_done(kept) {
                self.queue.runs.push(run);
            }
        }
        self.release_claims();
        if self.queue.has_progress {
            let written = self.write_progress(|_| {});
            self.is_done(written);
        }
        if !self.queue.settings.is_empty() {
            let written = self.write_settings();
            self.is_done(written);
        }
        if self.queue.is_empty() {
            self.queue.tell_again();
            self.queue.has_found_a_copy_stuck = false;
        }
    }

    /// Tells of a failure, unless it is only the same kind once more.
    pub(super) fn is_done(&mut self, written: Result<(), StoreError>) -> bool {
        let Err(failure) = written else { return true };
        self.queue.has_found_a_copy_stuck |= matches!(failure, StoreError::Busy(_));
        if !self.queue.told.contains(&discriminant(&failure)) {
            self.queue.told.push(discriminant(&failure));
            self.problems.push(failure);
        }
        false
    }
}
