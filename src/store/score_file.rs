//! `scores.toml` on disk.

use super::files::Lock;
use super::scores::ScoresError;
use super::{Store, StoreError, files};
use crate::engine::recording::Header;
use crate::store::scores::Scores;
use crate::text::msg;

/// Over a hundred thousand runs.
const MAX_BYTES: u64 = 16 << 20;

impl Store {
    pub fn read_scores(&mut self) -> Result<Scores, StoreError> {
        match self.load_scores() {
            Err(damage @ StoreError::Damaged { .. }) => {
                let _lock = self.lock_scores().map_err(|_| damage)?;
                self.mend_scores()
            }
            sound_or_out_of_reach => sound_or_out_of_reach,
        }
    }

    pub(super) fn lock_scores(&self) -> Result<Lock, StoreError> {
        Lock::take(&self.paths.data.join(super::SCORES_LOCK))
    }

    /// The caller holds the lock.
    pub(super) fn add_score(&mut self, header: &Header) -> Result<Scores, StoreError> {
        let mut scores = self.mend_scores()?;
        scores.add(header.into());
        files::write(&self.paths.scores(), &scores.to_text())?;
        Ok(scores)
    }

    /// Reads the scores; if they are damaged, sets them aside and starts again from the recordings,
    /// which include every run that was on a scoreboard. The caller holds the lock.
    fn mend_scores(&mut self) -> Result<Scores, StoreError> {
        let damage = match self.load_scores() {
            Err(damage @ StoreError::Damaged { .. }) => damage,
            sound_or_out_of_reach => return sound_or_out_of_reach,
        };
        self.problems
            .push(files::set_aside(&self.paths.scores(), damage)?);
        let mut scores = Scores::default();
        for header in &self.recorded_runs() {
            scores.add(header.into());
        }
        files::write(&self.paths.scores(), &scores.to_text())?;
        Ok(scores)
    }

    fn load_scores(&self) -> Result<Scores, StoreError> {
        let path = self.paths.scores();
        if !path.exists() {
            return Ok(Scores::default());
        }
        Scores::parse(&files::read_text(&path, MAX_BYTES)?).map_err(|error| match error {
            ScoresError::Newer(newer) => StoreError::newer(&path, newer.into()),
            ScoresError::Damaged(cause) => {
                StoreError::damaged(&path, msg!(scores.damaged, cause = cause))
            }
        })
    }
}
