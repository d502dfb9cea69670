//! `scores.toml` on disk.

use std::fs::File;

use super::{Store, files};
use crate::engine::recording::Header;
use crate::store::scores::Scores;
use crate::text::Message;

/// Over a hundred thousand runs.
const MAX_BYTES: u64 = 16 << 20;

/// Why the file could not be used.
enum Fault {
    Damaged(Message),
    /// It may be sound, so it must not be touched.
    OutOfReach(Message),
}

impl Store {
    pub fn read_scores(&mut self) -> Result<Scores, Message> {
        match self.load_scores() {
            Ok(scores) => Ok(scores),
            Err(Fault::OutOfReach(problem)) => Err(problem),
            Err(Fault::Damaged(problem)) => {
                let _lock = self.lock_scores().map_err(|_| problem)?;
                self.mend_scores()
            }
        }
    }

    pub(super) fn lock_scores(&self) -> Result<File, Message> {
        files::lock(&self.paths.data.join("scores.lock"))
    }

    /// The caller holds the lock.
    pub(super) fn add_score(&mut self, header: &Header) -> Result<Scores, Message> {
        let mut scores = self.mend_scores()?;
        scores.add(header.into());
        files::write(&self.paths.scores(), &scores.to_text())?;
        Ok(scores)
    }

    /// Reads the scores; if they are damaged, sets them aside and starts again from the recordings,
    /// which include every run that was on a scoreboard. The caller holds the lock.
    fn mend_scores(&mut self) -> Result<Scores, Message> {
        let damage = match self.load_scores() {
            Ok(scores) => return Ok(scores),
            Err(Fault::OutOfReach(problem)) => return Err(problem),
            Err(Fault::Damaged(damage)) => damage,
        };
        self.problems.push(files::set_aside(&self.paths.scores(), &damage)?);
        let mut scores = Scores::default();
        for header in &self.recorded_runs() {
            scores.add(header.into());
        }
        files::write(&self.paths.scores(), &scores.to_text())?;
        Ok(scores)
    }

    fn load_scores(&self) -> Result<Scores, Fault> {
        let path = self.paths.scores();
        if !path.exists() {
            return Ok(Scores::default());
        }
        let text = files::read_text(&path, MAX_BYTES).map_err(|problem| match problem.key {
            files::CANNOT_READ => Fault::OutOfReach(problem),
            _ => Fault::Damaged(problem),
        })?;
        Scores::parse(&text).map_err(|problem| match problem.key {
            "file.newer" => Fault::OutOfReach(files::problem(&path, &problem)),
            _ => Fault::Damaged(files::problem(&path, &problem)),
        })
    }
}
