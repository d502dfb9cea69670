//! The three drills, and the lessons that each offers.

mod hands;
mod indices;
mod plain;
mod problem;
mod screen;
mod study;
mod view;

use self::screen::DrillScreen;
use super::coach::chart::Kind;
use super::subjects;
use crate::goals::Subject;
use crate::play::Drill;
use crate::text::{Message, Text, msg, text};

pub const DRILLS: &[Drill] = &[
    Drill {
        id: "strategy",
        name: STRATEGY.name,
        about: text!(drill.strategy_about),
        open: |setup| Box::new(DrillScreen::new(&STRATEGY, setup)),
        plain: |setup, console| plain::run(&STRATEGY, setup, console),
    },
    Drill {
        id: "count",
        name: COUNT.name,
        about: text!(drill.count_about),
        open: |setup| Box::new(DrillScreen::new(&COUNT, setup)),
        plain: |setup, console| plain::run(&COUNT, setup, console),
    },
    Drill {
        id: "deviations",
        name: DEVIATIONS.name,
        about: text!(drill.deviations_about),
        open: |setup| Box::new(DrillScreen::new(&DEVIATIONS, setup)),
        plain: |setup, console| plain::run(&DEVIATIONS, setup, console),
    },
];

struct Syllabus {
    name: Text,
    introduction: Text,
    lessons: &'static [Lesson],
    /// It is offered after the lessons.
    reference: Option<Reference>,
}

const STRATEGY: Syllabus = Syllabus {
    name: text!(drill.strategy),
    introduction: text!(drill.strategy_introduction),
    lessons: &[
        Lesson::Strategy(None),
        Lesson::Strategy(Some(Kind::Hard)),
        Lesson::Strategy(Some(Kind::Soft)),
        Lesson::Strategy(Some(Kind::Pair)),
    ],
    reference: Some(Reference::Chart),
};

const COUNT: Syllabus = Syllabus {
    name: text!(drill.count),
    introduction: text!(drill.count_introduction),
    lessons: &[
        Lesson::Values,
        Lesson::Deck,
        Lesson::Rounds(Pace::Slow),
        Lesson::Rounds(Pace::Normal),
        Lesson::Rounds(Pace::Fast),
        Lesson::TrueCount,
    ],
    reference: None,
};

const DEVIATIONS: Syllabus = Syllabus {
    name: text!(drill.deviations),
    introduction: text!(drill.deviations_introduction),
    lessons: &[Lesson::Deviations],
    reference: Some(Reference::Indices),
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Lesson {
    /// With hands of one kind, or of all.
    Strategy(Option<Kind>),
    Values,
    Deck,
    Rounds(Pace),
    TrueCount,
    Deviations,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pace {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, PartialEq)]
enum Reference {
    Chart,
    Indices,
}

impl Syllabus {
    /// The name of each lesson and of the reference, with what is said of it.
    fn entries(&self) -> Vec<(Message, Text)> {
        let reference = self.reference.map(|reference| match reference {
            Reference::Chart => (msg!(drill.chart), text!(drill.chart_about)),
            Reference::Indices => (msg!(drill.indices), text!(drill.indices_about)),
        });
        self.lessons
            .iter()
            .map(|lesson| lesson.words())
            .chain(reference)
            .collect()
    }
}

impl Lesson {
    fn words(self) -> (Message, Text) {
        match self {
            Self::Strategy(None) => (msg!(drill.all), text!(drill.all_about)),
            Self::Strategy(Some(Kind::Hard)) => (msg!(drill.hard), text!(drill.hard_about)),
            Self::Strategy(Some(Kind::Soft)) => (msg!(drill.soft), text!(drill.soft_about)),
            Self::Strategy(Some(Kind::Pair)) => (msg!(drill.pairs), text!(drill.pairs_about)),
            Self::Values => (msg!(subject.values), text!(drill.values_about)),
            Self::Deck => (msg!(subject.deck), text!(drill.deck_about)),
            Self::Rounds(pace) => (
                msg!(drill.rounds, pace = pace.name()),
                text!(drill.rounds_about),
            ),
            Self::TrueCount => (msg!(subject.true_count), text!(drill.true_count_about)),
            Self::Deviations => (
                msg!(drill.all_deviations),
                text!(drill.all_deviations_about),
            ),
        }
    }

    /// For someone who has it by heart.
    fn next_step(self) -> Text {
        match self {
            Self::Strategy(_) => text!(drill.after_strategy),
            Self::Values | Self::Deck | Self::Rounds(_) => text!(drill.after_counting),
            Self::TrueCount => text!(drill.after_true_count),
            Self::Deviations => text!(drill.after_deviations),
        }
    }

    fn subject(self) -> Subject {
        match self {
            Self::Strategy(_) => subjects::STRATEGY,
            Self::Values => subjects::VALUES,
            Self::Deck => subjects::DECK,
            Self::Rounds(_) => subjects::RUNNING,
            Self::TrueCount => subjects::TRUE_COUNT,
            Self::Deviations => subjects::DEVIATIONS,
        }
    }

    /// How many questions make two or three minutes.
    fn length(self) -> usize {
        match self {
            Self::Strategy(_) => 40,
            Self::Values => 60,
            Self::Deck => 3,
            Self::Rounds(_) => 8,
            Self::TrueCount | Self::Deviations => 20,
        }
    }
}

impl Pace {
    fn name(self) -> Text {
        match self {
            Self::Slow => text!(value.slow),
            Self::Normal => text!(value.normal),
            Self::Fast => text!(value.fast),
        }
    }

    fn seconds_a_card(self) -> f32 {
        match self {
            Self::Slow => 1.3,
            Self::Normal => 0.75,
            Self::Fast => 0.4,
        }
    }
}

#[cfg(test)]
mod tests;
