//! `progress.toml`.

use std::path::{Path, PathBuf};

use super::files::{self, Lock};
use super::scores::Scores;
use super::{Lifetime, PROGRESS_LOCK, Progress, Store, StoreError};
use crate::engine::recording::Recording;
use crate::engine::{NewerVersion, allowed, toml_text};
use crate::session::{Answer, Gauge, Scoreboard};
use crate::text::{Message, msg};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

impl Store {
    /// The recent daily runs count too, so a streak does not depend on this file alone.
    pub fn read_progress(&mut self, scores: &Scores) -> Progress {
        let stored = self.read_or_restore();
        let mut progress = self.note(stored).unwrap_or_default();
        self.add_unsaved(&mut progress);
        let mut days: Vec<_> = scores
            .recent
            .iter()
            .filter_map(|(key, _)| key.board.date())
            .collect();
        days.sort_unstable();
        let mut recent = Progress::default();
        for day in days {
            recent.play_daily(day);
        }
        progress.merge(recent);
        progress
    }

    /// A damaged file is set aside, and its spare takes its place.
    fn read_or_restore(&mut self) -> Result<Progress, StoreError> {
        let path = self.paths.progress();
        let moved = match read(&path) {
            Err(moved @ StoreError::SetAside { .. }) => moved,
            read => return read,
        };
        self.problems.push(moved);
        let Ok(text) = files::read_text(&spare(&path), MAX_BYTES) else {
            return Ok(Progress::default());
        };
        let Ok(progress) = parse(&path, &text) else {
            return Ok(Progress::default());
        };
        let restored = files::write(&path, text);
        self.note(restored);
        Ok(progress)
    }

    pub(super) fn add_progress(&mut self, made: Progress) -> Result<(), StoreError> {
        self.progress_made.merge(made);
        let path = self.paths.progress();
        let _lock = Lock::take(&self.paths.data.join(PROGRESS_LOCK))?;
        let mut progress = match self.read_or_restore() {
            Ok(stored) => stored,
            // That has been said at the start.
            Err(StoreError::Newer { .. }) => return Ok(()),
            Err(other) => return Err(other),
        };
        self.add_unsaved(&mut progress);
        let body = toml::to_string(&progress).expect("progress is a table");
        let text = format!("version = {VERSION}\n{body}");
        files::write(&path, &text)?;
        self.uncounted = Lifetime::default();
        self.unfiled_answers.clear();
        files::write(&spare(&path), text)
    }

    fn add_unsaved(&self, progress: &mut Progress) {
        progress.merge(self.progress_made.clone());
        progress.lifetime.add(&self.uncounted);
        for (game, answer) in &self.unfiled_answers {
            progress.learn(game, answer);
        }
    }

    pub(super) fn learn(
        &mut self,
        game: &'static str,
        answers: Vec<Answer>,
    ) -> Result<(), StoreError> {
        self.unfiled_answers
            .extend(answers.into_iter().map(|answer| (game, answer)));
        self.add_progress(Progress::default())
    }

    /// Keeps the feats and figures of a finished run that no screen has followed.
    pub fn credit(&mut self, recording: &Recording) {
        let header = &recording.header;
        let Ok(scoreboard) = Scoreboard::of_run(self.catalog, header) else {
            return;
        };
        let cabinet = scoreboard.cabinet;
        let Ok(played) = cabinet.game.open(recording, &Gauge::default()) else {
            return;
        };
        for feat in played
            .deeds()
            .feats
            .iter()
            .filter(|_| header.assists.is_empty() && scoreboard.is_ranked())
        {
            self.progress_made.accomplish(cabinet.id, feat.id);
        }
        let counted = self.count(&Lifetime::of_run(cabinet, header.steps, played.deeds()));
        self.note(counted);
    }

    pub(super) fn count(&mut self, run: &Lifetime) -> Result<(), StoreError> {
        self.uncounted.add(run);
        self.add_progress(Progress::default())
    }
}

/// Feats and figures cannot be rebuilt from anything else, so each save is made twice.
fn spare(path: &Path) -> PathBuf {
    path.with_extension("spare.toml")
}

fn read(path: &Path) -> Result<Progress, StoreError> {
    if !path.exists() {
        return Ok(Progress::default());
    }
    match files::read_text(path, MAX_BYTES).and_then(|text| parse(path, &text)) {
        Err(damage @ StoreError::Damaged { .. }) => Err(files::set_aside(path, damage)),
        read => read,
    }
}

fn parse(path: &Path, text: &str) -> Result<Progress, StoreError> {
    let damaged =
        |cause: Message| StoreError::damaged(path, msg!(file.damaged_progress, cause = cause));
    let table = toml_text::parse_table(text).map_err(damaged)?;
    if !table.contains_key("version") {
        return Err(damaged(msg!(file.no_version)));
    }
    NewerVersion::check_table(&table, VERSION)
        .map_err(|newer| StoreError::newer(path, newer.into()))?;
    table
        .try_into()
        .map_err(|error| damaged(allowed::cause(&error)))
}
