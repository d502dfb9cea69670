//! `progress.toml`, and its spare.

use std::path::{Path, PathBuf};

use super::scores::{RECENT, Scores};
use super::{PROGRESS_LOCK, Progress, Store, StoreError, files};
use crate::engine::NewerVersion;
use crate::game::Catalog;
use crate::text::{Message, msg, toml_text};

const VERSION: u32 = 2;
const MOST_BYTES: u64 = 16 << 20;

/// What the file and its spare hold between them.
struct Stored {
    progress: Progress,
    /// What is wrong with the file itself.
    fault: Option<StoreError>,
}

impl Store {
    /// With all that waits to be written.
    pub fn read_progress(&mut self, scores: &Scores) -> Progress {
        // The first release kept no streak, and its daily runs count too.
        for day in scores.recent.iter().filter_map(|(key, _)| key.board.date()) {
            self.queue.progress.streaks.play(day);
        }
        let stored = read(&self.paths.progress(), self.catalog);
        let stored = self.note(stored);
        let needs_restoring = stored.as_ref().is_some_and(|stored| stored.fault.is_some());
        let mut progress = stored.map(|stored| stored.progress).unwrap_or_default();
        self.queue.add_to(&mut progress);
        for (id, earned) in self.queue.earnings() {
            progress.count(id, earned);
        }
        if needs_restoring {
            self.queue.has_progress = true;
            self.flush();
        }
        progress
    }

    /// Adds what waits, and makes the change. The spare is left waiting if only it cannot be written.
    pub(super) fn write_progress(
        &mut self,
        change: impl FnOnce(&mut Progress),
    ) -> Result<(), StoreError> {
        let path = self.paths.progress();
        let _lock = self.lock(PROGRESS_LOCK)?;
        let Stored {
            mut progress,
            fault,
        } = read(&path, self.catalog)?;
        let news = fault.map(|fault| keep_evidence(&path, fault)).transpose()?;
        self.queue.add_to(&mut progress);
        change(&mut progress);
        self.forget_counted_runs(&mut progress);

        let body = toml::to_string(&progress).expect("progress is a table");
        let text = format!("version = {VERSION}\n{body}");
        files::write(&path, &text)?;
        self.problems.extend(news);
        self.queue.answers.clear();
        let spared = files::write(&spare(&path), text);
        self.queue.has_progress = !self.is_done(spared);
        Ok(())
    }

    /// Only a run that is still in `unfinished/` can come to be counted again.
    fn forget_counted_runs(&self, progress: &mut Progress) {
        let recent = progress
            .counted
            .split_off(progress.counted.len().saturating_sub(RECENT));
        progress
            .counted
            .retain(|id| self.paths.unfinished_run(id).exists());
        progress.counted.extend(recent);
    }
}

/// Feats and figures cannot be rebuilt from anything else, so each save is made twice.
fn spare(path: &Path) -> PathBuf {
    path.with_extension("spare.toml")
}

fn read(path: &Path, catalog: &Catalog) -> Result<Stored, StoreError> {
    // The spare is written last and read first, so it is never ahead of a sound file.
    let spare = read_one(&spare(path), catalog);
    let fault = match read_one(path, catalog) {
        Ok(Some(mut progress)) => {
            let is_short = spare
                .ok()
                .flatten()
                .is_some_and(|spare| progress.restore_from(spare));
            let fault = is_short.then(|| damaged(path, &msg!(file.lacks_spare)));
            return Ok(Stored { progress, fault });
        }
        Ok(None) => None,
        Err(damage @ StoreError::Damaged { .. }) => Some(damage),
        Err(error) => return Err(error),
    };
    match spare {
        Ok(Some(progress)) => Ok(Stored {
            progress,
            fault: fault.or(Some(StoreError::Restored(path.to_owned()))),
        }),
        Ok(None) | Err(StoreError::Damaged { .. }) => Ok(Stored {
            progress: Progress::default(),
            fault,
        }),
        Err(error) => Err(error),
    }
}

/// Copies a damaged file before it is replaced, and returns what the player is to be told.
fn keep_evidence(path: &Path, fault: StoreError) -> Result<StoreError, StoreError> {
    Ok(match fault {
        StoreError::Damaged { .. } => StoreError::SetAside {
            moved_to: files::keep_copy(path, |number| files::aside(path, number))?,
            damage: Box::new(fault),
        },
        _ => fault,
    })
}

fn read_one(path: &Path, catalog: &Catalog) -> Result<Option<Progress>, StoreError> {
    if !files::is_on_file(path)? {
        return Ok(None);
    }
    let text = files::read_text(path, MOST_BYTES)?;
    let table = toml_text::parse_table(&text).map_err(|cause| damaged(path, &cause))?;
    if !table.contains_key("version") {
        return Err(damaged(path, &msg!(file.no_version)));
    }
    NewerVersion::check_table(&table, VERSION)
        .map_err(|newer| StoreError::newer(path, newer.into()))?;
    let is_first_version = table["version"].as_integer() == Some(1);
    let mut progress: Progress = table
        .try_into()
        .map_err(|error| damaged(path, &Message::verbatim(error.message())))?;
    if is_first_version {
        progress.infer_trophies(catalog);
    }
    Ok(Some(progress))
}

fn damaged(path: &Path, cause: &Message) -> StoreError {
    StoreError::damaged(path, msg!(file.damaged_progress, cause = cause))
}
