//! Works out a board's ranking from the lines of its ledger.

use super::line::Line;
use crate::store::scores::{Ranking, count_above};

#[derive(Default)]
pub struct Totals {
    ranking: Ranking,
    /// The fair runs' and the assisted ones'.
    scores: [Vec<i64>; 2],
    newest_id: String,
    last_line: String,
}

impl Totals {
    /// None if the line is damaged.
    pub fn count(&mut self, text: &str) -> Option<()> {
        let line = Line::split(text)?;
        let leaders = self.ranking.leaders_mut(line.is_assisted);
        if let Some(index) = leaders.count(line.score) {
            leaders.seat(index, line.entry()?);
        }
        self.scores[usize::from(line.is_assisted)].push(line.score);
        if line.id > self.newest_id.as_str() {
            line.id.clone_into(&mut self.newest_id);
        }
        text.clone_into(&mut self.last_line);
        Some(())
    }

    /// None if there was no line, or a damaged one.
    pub fn finish(self, bytes: u64) -> Option<Ranking> {
        let latest = Line::split(&self.last_line)?.entry()?;
        let (_, earlier) = self.scores[usize::from(latest.is_assisted())].split_last()?;

        Some(Ranking {
            above_latest: Some(count_above(earlier, latest.score)),
            all_scores: Some(self.scores),
            latest: Some(latest),
            newest: Some(self.newest_id.try_into().ok()?),
            bytes,
            ..self.ranking
        })
    }
}
