//! The referee of everyone's own runs.

use crate::engine::recording::Header;
use crate::engine::{Rules, Seat, Standing, TICKS_PER_SECOND};
use crate::netplay::message::{EarlyEnd, PlayerMessage, RefereeMessage};
use crate::netplay::referee::{
    self, Audience, Court, Place, Presence, Procedure, Referee, SavedRun,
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
    referee::open(header, saved, saved.names.len(), |_: &mut Court<R>| {
        Some(Scorer::default())
    })
}

/// A run that its player has ended keeps its score, as it would at home.
fn scores<R: Rules>(court: &Court<R>) -> Vec<LiveScore> {
    let score = |seat: Seat| {
        let standing = court.run(seat).rules().standing();
        let is_void = matches!(
            court.early_end(seat),
            Some(EarlyEnd::Garbled(_) | EarlyEnd::Disagreed)
        );
        LiveScore {
            points: (!is_void && !standing.helped).then_some(standing.score),
            is_playing: court.goes_on(seat),
        }
    };
    court.runs().map(score).collect()
}

fn tell_scores<R: Rules>(court: &mut Court<R>) {
    court.tell(Audience::Everyone, RefereeMessage::Scores(scores(court)));
}

impl<R: Rules> Procedure<R> for Scorer {
    fn hear(&mut self, seat: Seat, message: PlayerMessage, court: &mut Court<R>) -> SyncResult {
        let garbled = EarlyEnd::Garbled(seat);
        let PlayerMessage::Steps(steps) = message else {
            return Err(garbled);
        };
        let news = steps.after::<R>(court.run(seat).steps());
        let news = news.filter(|news| news.len() <= MOST_STEPS_AT_ONCE);
        for commands in news.ok_or(garbled)? {
            court.step(seat, &commands).ok_or(garbled)?;
        }
        if !court.goes_on(seat) {
            tell_scores(court);
        }
        Ok(())
    }

    fn tick(&mut self, court: &mut Court<R>) {
        for seat in court.runs() {
            court.wait(seat, court.holdup(seat..seat + 1));
        }
        if court.ticks.is_multiple_of(SCORE_TICKS) {
            tell_scores(court);
        }
    }

    fn history(&self, _place: Place, court: &Court<R>, history: &mut Vec<RefereeMessage>) {
        history.push(RefereeMessage::Scores(scores(court)));
    }

    fn lose(&mut self, seat: Seat, why: EarlyEnd, _steps: Option<u32>, court: &mut Court<R>) {
        court.end(seat, Some(why), None);
        tell_scores(court);
    }

    fn stop(&mut self, court: &mut Court<R>) {
        let is_trying = |seat: Seat| court.goes_on(seat) && court.presence[seat] == Presence::Here;
        self.was_cut_short = court.runs().any(is_trying);
        for seat in court.runs() {
            court.end(seat, Some(EarlyEnd::Stopped), None);
        }
        tell_scores(court);
    }

    fn standing(&self, court: &Court<R>) -> Option<Standing> {
        let scores: Vec<Option<i64>> = scores(court).iter().map(|score| score.points).collect();
        (!self.was_cut_short).then(|| Standing {
            score: scores.iter().flatten().copied().max().unwrap_or(0),
            scores,
            ..Standing::default()
        })
    }
}
