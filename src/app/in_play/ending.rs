//! What a run leaves behind: its recording, its score, and its share of the player's progress.

use super::InPlay;
use crate::app::screens::results::{Before, Results};
use crate::app::{Context, Task};
use crate::engine::Ending;
use crate::store::{Lifetime, Request, Wanted};

impl InPlay {
    /// Ends the run if the rules have not, and scores it unless it never began.
    pub fn finish(mut self, context: &mut Context) -> Results {
        self.session.end();
        self.award_feats(context);
        context.learn(self.scoreboard.cabinet, self.session.answers());
        self.add_to_tally(context);
        if let Some(room) = &mut context.room {
            room.post(self.session.take_post());
        }
        let jobs = self.session.jobs().into_iter();
        context.tasks.extend(jobs.map(Task::Compute));

        let before = Before::of(&self.scoreboard, &context.library.scores);
        if self.session.steps() > 0 {
            self.score(context);
            self.add_to_progress(context);
            // A rank below the podium has to be counted.
            let boards = vec![(&self.scoreboard).into()];
            context.ask(Request::Scores(Wanted::Boards(boards)));
        }
        Results::new(
            self.session,
            self.scoreboard,
            before,
            self.feats.new,
            context,
        )
    }

    fn add_to_tally(&self, context: &mut Context) {
        let standing = self.session.standing();
        match (self.session.line(), standing.ending) {
            (Some(line), _) => context.add_to_tallies(line.party.own, &standing),
            (None, Ending::WonBy(seat)) => context.sitting.tally[seat] += 1,
            (None, _) => {}
        }
    }

    fn score(&self, context: &mut Context) {
        let mut recording = self.recording();
        if recording.header.can_be_signed() {
            recording.header.scorer = context.config.player.name.get();
        }
        context.library.scores.add(&(&recording.header).into());
        context.notices.forget();
        context.ask(Request::Save(Box::new(recording)));
    }

    fn add_to_progress(&self, context: &mut Context) {
        self.note_what_was_met(context);
        // Among rivals at other machines, the deeds are not all this player's.
        if !self.session.header().unranked {
            let (steps, deeds) = (self.session.steps(), self.session.deeds());
            let figures = Lifetime::of_run(self.scoreboard.cabinet, steps, deeds);
            context.ask(Request::Count(figures));
        }
        if let Some(date) = self.scoreboard.board.date() {
            context.make_progress(|progress| progress.play_daily(date));
        }
    }
}
