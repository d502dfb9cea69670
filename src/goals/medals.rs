//! Bronze, silver and gold: three scores to reach on a board.

use ratatui::text::{Line, Span};

use crate::text::{Message, Text, grouped, msg, text};
use crate::ui::ink::Ink;
use crate::ui::interface::Interface;
use crate::ui::spans::{bold, plain};
use crate::ui::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> Text {
        [text!(medal.bronze), text!(medal.silver), text!(medal.gold)][self as usize]
    }

    pub fn role(self) -> fn(&Theme) -> Ink {
        match self {
            Self::Bronze => |theme| theme.bronze,
            Self::Silver => |theme| theme.text,
            Self::Gold => |theme| theme.gold,
        }
    }
}

/// A board's medals, and how far the player has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Medals {
    /// What each takes, bronze first.
    pub scores: [i64; 3],
    /// The best fair score so far.
    pub reached: Option<i64>,
    pub bronze_deed: Option<Deed>,
}

/// What wins bronze in place of a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed {
    pub goal: Text,
    pub is_done: bool,
}

impl Medals {
    pub fn with(self, score: i64) -> Self {
        Self {
            reached: self.reached.max(Some(score)),
            ..self
        }
    }

    pub fn with_deed(mut self, is_done: bool) -> Self {
        if let Some(deed) = &mut self.bronze_deed {
            deed.is_done |= is_done;
        }
        self
    }

    pub fn best(self) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| self.has(medal))
    }

    pub fn count(self) -> usize {
        self.best().map_or(0, |medal| medal as usize + 1)
    }

    /// The next to be won, and the score that it takes.
    pub fn next(self) -> Option<(Medal, i64)> {
        let medal = Medal::ALL.into_iter().find(|&medal| !self.has(medal))?;
        Some((medal, self.scores[medal as usize]))
    }

    pub fn goal(self) -> Message {
        match (self.next(), self.bronze_deed) {
            (Some((Medal::Bronze, _)), Some(deed)) => deed.goal.into(),
            (Some((medal, score)), _) => {
                msg!(medal.next, medal = medal.name(), score = grouped(score))
            }
            (None, _) => msg!(medal.all),
        }
    }

    /// A disc for each that is held, and a ring for each that is not.
    pub fn marks(self, theme: &Theme) -> Vec<Span<'static>> {
        let mark = |medal: Medal| {
            if self.has(medal) {
                bold("●", medal.role()(theme))
            } else {
                plain("○", theme.dim)
            }
        };
        Medal::ALL.map(mark).into()
    }

    /// The marks, and then the goal.
    pub fn line(self, interface: &Interface) -> Line<'static> {
        let mut spans = self.marks(&interface.theme);
        let goal = interface.language.say(&self.goal());
        spans.push(plain(format!(" {goal}"), interface.theme.dim));
        spans.into()
    }

    fn has(self, medal: Medal) -> bool {
        match (medal, self.bronze_deed) {
            (Medal::Bronze, Some(deed)) => deed.is_done || self.has(Medal::Silver),
            _ => self.reached >= Some(self.scores[medal as usize]),
        }
    }
}

/// What a run has to beat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Targets {
    /// The top of the board, which may be the house's.
    pub top: Option<i64>,
    pub own_best: Option<i64>,
    pub medals: Option<Medals>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    Best,
    Medal(Medal),
}

impl Targets {
    /// What a score passes in rising from `before` to `now`.
    pub fn passed(self, before: i64, now: i64) -> Option<Milestone> {
        let won = |score: i64| self.medals.and_then(|medals| medals.with(score).best());
        let medal = won(now).filter(|_| won(now) > won(before));
        let beats_best = self
            .own_best
            .is_some_and(|best| (before..now).contains(&best));
        medal
            .map(Milestone::Medal)
            .or(beats_best.then_some(Milestone::Best))
    }

    pub fn is_beaten_by(self, score: i64) -> bool {
        self.own_best.is_some_and(|best| score > best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rising_score_passes_its_own_best_and_each_new_medal_once() {
        let medals = Medals {
            scores: [10, 20, 30],
            reached: Some(15),
            bronze_deed: None,
        };
        let targets = Targets {
            top: Some(25),
            own_best: Some(15),
            medals: Some(medals),
        };
        let passed =
            (0..40).filter_map(|score| Some((score + 1, targets.passed(score, score + 1)?)));
        assert_eq!(
            Vec::from_iter(passed),
            [
                (16, Milestone::Best),
                (20, Milestone::Medal(Medal::Silver)),
                (30, Milestone::Medal(Medal::Gold))
            ]
        );
        assert_eq!(
            (medals.next(), medals.with(30).next()),
            (Some((Medal::Silver, 20)), None)
        );
    }
}
