//! The one way in which a run is kept, however it ended.
//!
//! Its recording reaches `unfinished/` first, and its score, figures, feats and tally all follow
//! from that. Each later step can be done twice without harm, and the recording leaves last. So a
//! run that is cut off anywhere is finished by the next copy that starts.

use super::queue::{Due, WaitingRun};
use super::{Progress, SCORES_LOCK, Store, StoreError, files};
use crate::engine::Ending;
use crate::engine::recording::{Outcome, Recording, RecordingError};
use crate::game::{Played, Scoreboard};

impl Store {
    pub(super) fn queue_run(&mut self, recording: Recording, due: Due) {
        let mut run = WaitingRun {
            recording,
            earned: Progress::default(),
            due,
        };
        if !run.is_unfinished() && run.recording.header.is_second_try() {
            run.due = Due::Discard;
            return self.queue.add_run(run);
        }
        // One that does not play still has the score that its header gives.
        if !run.is_unfinished()
            && let Ok((scoreboard, played)) = self.play_through(&run.recording)
        {
            if played.standing.ending != Ending::Unplayed {
                run.earned = Progress::earned_by(&played, &scoreboard);
            } else if run.recording.header.unranked {
                run.due = Due::Discard;
            }
        }
        self.queue.add_run(run);
    }

    /// Takes over a run that a copy left when it was killed: one that had finished, or one in a
    /// room, which ends where it stands.
    pub(super) fn queue_left_run(
        &mut self,
        mut recording: Recording,
    ) -> Result<(), RecordingError> {
        let was_cut_off = recording.header.outcome == Outcome::Unfinished;
        if was_cut_off {
            recording.header.outcome = Outcome::Ended;
        }
        let (_, played) = self.play_through(&recording)?;
        if was_cut_off {
            recording.header = played.header;
        }
        self.queue_run(recording, if was_cut_off { Due::Write } else { Due::Score });
        Ok(())
    }

    /// Goes on from what is due for the run.
    pub(super) fn keep(&mut self, run: &mut WaitingRun) -> Result<(), StoreError> {
        let id = run.id().clone();
        let (unfinished, finished) = (self.paths.unfinished_run(&id), self.paths.finished_run(&id));
        self.claim(&id)?;
        loop {
            run.due = match run.due {
                Due::Write => {
                    files::write(&unfinished, run.recording.to_text())?;
                    if run.is_unfinished() {
                        return Ok(());
                    }
                    Due::Score
                }
                Due::Score => {
                    let _lock = self.lock(SCORES_LOCK)?;
                    self.add_score(&(&run.recording.header).into())?;
                    Due::Count
                }
                // It has been through here before, and has only been signed since.
                Due::Count if finished.is_file() => Due::File,
                Due::Count => {
                    self.write_progress(|progress| progress.count(&id, &run.earned))?;
                    Due::File
                }
                Due::File => {
                    // Not renamed, since the folder may be a link to another disk.
                    files::write(&finished, run.recording.to_text())?;
                    Due::Discard
                }
                Due::Discard => return files::remove(&unfinished),
            };
        }
    }

    fn play_through(&self, recording: &Recording) -> Result<(Scoreboard, Played), RecordingError> {
        let scoreboard = Scoreboard::of_run(self.catalog, &recording.header)?;
        let played = scoreboard.cabinet.game.play_through(recording)?;
        Ok((scoreboard, played))
    }
}
