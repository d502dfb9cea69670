//! The referee of everyone's own runs.

use crate::engine::recording::Header;
use crate::engine::{Rules, Seat, Standing, TICKS_PER_SECOND};
use crate::netplay::message::{EarlyEnd, PlayerMessage, RefereeMessage};
use crate::netplay::referee::{
    self, Audience, Place, Presence, Procedure, Referee, RefereeState, SavedRun,
};
use crate::netplay::remote::SyncResult;
use crate::ui::interface::LiveScore;

const SCORE_TICKS: u32 = TICKS_PER_SECOND / 4;
/// Far more than a batch, and little enough to play within a tick.
const MOST_STEPS_AT_ONCE: usize = 4 * TICKS_PER_SECOND as usize;

#[derive(Default)]
struct Scorer {
    /// The host ended it while somebody was still trying.
    was_cut_short: bool,
}

pub fn open<R: Rules>(header: &Header, saved: &SavedRun) -> Option<Box<dyn Referee>> {
    referee::open(
        header,
        saved,
        saved.names.len(),
        |_: &mut RefereeState<R>| Some(Scorer::default()),
    )
}

/// A run that its player has ended keeps its score, as it would at home.
fn scores<R: Rules>(state: &RefereeState<R>) -> Vec<LiveScore> {
    let score = |seat: Seat| {
        let standing = state.run(seat).rules().standing();
        let is_void = matches!(
            state.early_end(seat),
            Some(EarlyEnd::Garbled(_) | EarlyEnd::Disagreed)
        );
        LiveScore {
            points: (!is_void && !standing.helped).then_some(standing.score),
            is_playing: state.goes_on(seat),
        }
    };
    state.runs().map(score).collect()
}

fn tell_scores<R: Rules>(state: &mut RefereeState<R>) {
    state.tell(Audience::Everyone, RefereeMessage::Scores(scores(state)));
}

impl<R: Rules> Procedure<R> for Scorer {
    fn hear(
        &mut self,
        seat: Seat,
        message: PlayerMessage,
        state: &mut RefereeState<R>,
    ) -> SyncResult {
        let garbled = EarlyEnd::Garbled(seat);
        let PlayerMessage::Steps(steps) = message else {
            return Err(garbled);
        };
        let news = steps.after::<R>(state.run(seat).steps());
        let news = news.filter(|news| news.len() <= MOST_STEPS_AT_ONCE);
        for commands in news.ok_or(garbled)? {
            state.step(seat, &commands).ok_or(garbled)?;
        }
        if !state.goes_on(seat) {
            tell_scores(state);
        }
        Ok(())
    }

    fn tick(&mut self, state: &mut RefereeState<R>) {
        for seat in state.runs() {
            state.wait(seat, state.holdup(seat..seat + 1));
        }
        if state.ticks.is_multiple_of(SCORE_TICKS) {
            tell_scores(state);
        }
    }

    fn history(&self, _place: Place, state: &RefereeState<R>, history: &mut Vec<RefereeMessage>) {
        history.push(RefereeMessage::Scores(scores(state)));
    }

    fn lose(
        &mut self,
        seat: Seat,
        why: EarlyEnd,
        _steps: Option<u32>,
        state: &mut RefereeState<R>,
    ) {
        state.end(seat, Some(why), None);
        tell_scores(state);
    }

    fn stop(&mut self, state: &mut RefereeState<R>) {
        let is_trying = |seat: Seat| state.goes_on(seat) && state.presence[seat] == Presence::Here;
        self.was_cut_short = state.runs().any(is_trying);
        for seat in state.runs() {
            state.end(seat, Some(EarlyEnd::Stopped), None);
        }
        tell_scores(state);
    }

    fn standing(&self, state: &RefereeState<R>) -> Option<Standing> {
        let scores: Vec<Option<i64>> = scores(state).iter().map(|score| score.points).collect();
        (!self.was_cut_short).then(|| Standing {
            score: scores.iter().flatten().copied().max().unwrap_or(0),
            scores,
            ..Standing::default()
        })
    }
}
