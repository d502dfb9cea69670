//! When a run goes to the store. All that it leaves behind follows there from its recording.

use super::InPlay;
use crate::app::Context;
use crate::app::screens::results::{Before, Results};
use crate::engine::recording::{Header, Outcome, Recording};
use crate::engine::{Ending, TICKS_PER_SECOND};
use crate::store::{Request, Wanted};

/// The most of a real-time run that a crash can cost.
const AUTOSAVE_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub struct Ended {
    header: Header,
    before: Before,
}

impl InPlay {
    /// Nobody misses a lesson, or a run that they have not touched.
    pub fn is_worth_keeping(&self) -> bool {
        self.session.standing().ending != Ending::Unplayed
    }

    pub fn can_be_continued(&self) -> bool {
        self.is_worth_keeping() && !self.is_remote() && !self.session.has_result()
    }

    pub(super) fn is_save_due(&self) -> bool {
        // A run in a room can be taken back a few steps, to where the other machine stopped.
        let unsaved = self.session.steps().abs_diff(self.saved_steps);
        let has_feat = self.scoreboard.counts_feats(self.session.header())
            && self.feats.has_news(self.session.deeds());
        !self.scoreboard.cabinet.real_time
            || self.session.has_result()
            || has_feat
            || unsaved >= AUTOSAVE_TICKS && self.saves_under_way == 0
    }

    /// A run is ended as soon as it has its result, and not once that has been shown.
    pub fn save(&mut self, context: &mut Context) {
        if self.ended.is_some() {
            return;
        }
        if self.session.has_result() {
            self.ended = Some(self.end(context));
        } else if self.saved_steps != self.session.steps() {
            let mut recording = self.signed_recording(context);
            // In a room the others may still have a word to say.
            recording.header.outcome = Outcome::Unfinished;
            self.send(recording, context);
            self.note_what_was_met(context);
        }
    }

    /// Takes the run off the screen, and ends it if the rules have not.
    pub fn finish(mut self, context: &mut Context) -> Results {
        self.session.end();
        let Ended { header, before } = self.ended.take().unwrap_or_else(|| self.end(context));
        self.award_feats(context);
        self.note_what_was_met(context);
        let trophies = self.scoreboard.trophies(&header, &self.session.standing());
        context.make_progress(|progress| progress.award(self.scoreboard.cabinet.id, trophies));
        self.deliver(context);
        if let Some(room) = &mut context.room {
            room.send_for_run(self.session.take_outgoing());
            room.finish_run();
        }
        context.add_to_tally(&header, &self.session.standing());
        // A rank below the podium has to be counted.
        context.ask(Request::Scores(Wanted::Boards(vec![
            (&self.scoreboard).into(),
        ])));
        Results::new(
            self.session,
            header,
            self.scoreboard,
            before,
            self.feats.new,
        )
    }

    /// The room has gone on to something else, and nothing more of this run is for its ears.
    pub fn abandon(mut self, context: &mut Context) {
        self.session.end();
        self.session.take_outgoing();
        self.finish(context);
    }

    fn end(&mut self, context: &mut Context) -> Ended {
        let recording = self.signed_recording(context);
        let ended = Ended {
            header: recording.header.clone(),
            before: Before::of(&self.scoreboard, &context.library),
        };
        if ended.header.steps > 0 {
            if self.is_worth_keeping() && !ended.header.is_second_try() {
                context.library.scores.add(&(&ended.header).into());
            }
            context.notices.forget();
            context.share_run(&self.scoreboard, &recording);
            self.send(recording, context);
        }
        ended
    }

    fn signed_recording(&self, context: &Context) -> Recording {
        let mut recording = self.session.recording();
        recording.header.sign(context.config.player.name.get());
        recording
    }

    fn send(&mut self, recording: Recording, context: &mut Context) {
        self.saved_steps = recording.header.steps;
        self.saves_under_way += 1;
        context.ask(Request::Save(Box::new(recording)));
    }
}
