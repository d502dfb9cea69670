//! The matches to five: ranked, on the beat, and between two people.

use std::borrow::Cow;

use super::rules::{Pace, Setup};
use crate::engine::{Board, Whole};
use crate::game::{Mode, Selection, Words};
use crate::text::{Message, msg, text};

const WINS: Whole<1, 9> = Whole::new(5).unwrap();

pub const RANKED: Mode = Mode {
    id: "ranked",
    name: text!(mukjjippa.ranked),
    about: text!(mukjjippa.about_ranked),
    board: Board::Mode(Cow::Borrowed("ranked")),
    is_ranked: true,
    has_levels: true,
    needs_screen: false,
    rungs: &[],
};

pub const BEAT: Mode = Mode {
    id: "beat",
    name: text!(mukjjippa.beat),
    about: text!(mukjjippa.about_beat),
    board: Board::Mode(Cow::Borrowed("beat")),
    is_ranked: true,
    has_levels: true,
    needs_screen: true,
    rungs: &[],
};

pub const FRIEND: Mode = Mode {
    id: "friend",
    name: text!(board.versus),
    about: text!(mukjjippa.about_friend),
    board: Board::Versus,
    is_ranked: false,
    has_levels: false,
    needs_screen: true,
    rungs: &[],
};

pub fn setup(selection: Selection) -> Setup {
    let is = |mode: &Mode| {
        selection
            .mode
            .is_some_and(|selected| selected.id == mode.id)
    };
    Setup {
        opponent: (!is(&FRIEND)).then_some(selection.level),
        first_to: selection.mode.map(|_| WINS),
        pace: is(&BEAT).then_some(Pace::Beat),
    }
}

pub fn about(selection: Selection, words: &Words) -> Message {
    let about = selection.about(words);
    match selection.mode.and(setup(selection).opponent) {
        Some(level) => msg!(
            mukjjippa.about_opponent,
            mode = about,
            name = words.level_names[level.index()],
            about = words.level_abouts[level.index()]
        ),
        None => about.into(),
    }
}
