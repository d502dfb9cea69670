//! A run against a recording: the pace, the splits and the verdict.

use std::cmp::Ordering;

use crate::engine::TICKS_PER_SECOND;
use crate::engine::recording::Header;
use crate::game::Launch;
use crate::play::Course;
use crate::text::{Message, grouped, msg};
use crate::ui::ink::Ink;
use crate::ui::theme::Theme;

const SPLIT_SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// The run to beat.
pub struct Rival {
    /// What starts a race against it.
    pub launch: Launch,
    pub course: Course,
}

pub struct Comparison {
    pub words: Message,
    /// The player's score against the rival's.
    pub order: Ordering,
}

impl Comparison {
    pub fn ink(&self, theme: &Theme) -> Ink {
        match self.order {
            Ordering::Greater => theme.good,
            Ordering::Equal => theme.gold,
            Ordering::Less => theme.bad,
        }
    }
}

impl Rival {
    pub fn is_raced_by(&self, run: &Header) -> bool {
        self.launch.seed == Some(run.seed.0)
            && self.launch.setup == run.setup
            && !run.is_second_try()
    }

    /// Its score after as much play.
    pub fn pace(&self, own: &Course) -> Message {
        let score = self.course.score_at(own.now.ticks);
        msg!(
            race.pace,
            score = grouped(score),
            lead = signed(own.now.score - score)
        )
    }

    /// The latest split, while it is news. The stopwatch stands still between waves, so it is up
    /// for as long as the player is choosing.
    pub fn split(&self, own: &Course) -> Option<Comparison> {
        let is_news = |ticks: u32| own.now.ticks - ticks < SPLIT_SHOWN_TICKS;
        let mark = own.splits.last().filter(|mark| is_news(mark.ticks))?;
        let number = own.splits.len();
        let Some(rivals) = self.course.splits.get(number - 1) else {
            return Some(Comparison {
                words: msg!(race.beyond, number = number),
                order: Ordering::Greater,
            });
        };
        let points = msg!(
            race.split,
            number = number,
            lead = signed(mark.score - rivals.score)
        );
        let seconds = mark.ticks.abs_diff(rivals.ticks) / TICKS_PER_SECOND;
        let words = match seconds {
            0 => points,
            _ if mark.ticks < rivals.ticks => msg!(race.sooner, split = points, seconds = seconds),
            _ => msg!(race.later, split = points, seconds = seconds),
        };
        Some(Comparison {
            words,
            order: mark.score.cmp(&rivals.score),
        })
    }

    pub fn verdict(&self, score: i64) -> Comparison {
        let to_beat = self.course.now.score;
        let (rivals, margin) = (grouped(to_beat), grouped((score - to_beat).abs()));
        let order = score.cmp(&to_beat);
        let words = match order {
            Ordering::Greater => msg!(race.won, score = rivals, margin = margin),
            Ordering::Less => msg!(race.lost, score = rivals, margin = margin),
            Ordering::Equal => msg!(race.tied, score = rivals),
        };
        Comparison { words, order }
    }
}

fn signed(points: i64) -> String {
    let sign = if points < 0 { '−' } else { '+' };
    format!("{sign}{}", grouped(points.abs()))
}
