//! What is said in a room: chat, cheers, and the room's own news.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::engine::TICKS_PER_SECOND;
use crate::input::Key;
use crate::text::{Message, Text, grouped, msg, text, tidied};

pub const MOST_COLUMNS: usize = 60;
/// Marks that take no column must not make a line endless.
const MOST_BYTES: usize = 400;
const TICKS_A_LINE: u32 = 2 * TICKS_PER_SECOND;
const LINES_AT_ONCE: u32 = 3;

/// A short line that can do nothing to a terminal. No other can be read from a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct SafeText(String);

impl TryFrom<String> for SafeText {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let plain = tidied(&text);
        let fits = (1..=MOST_COLUMNS).contains(&plain.width()) && plain.len() <= MOST_BYTES;
        fits.then_some(Self(plain))
            .ok_or("not a short line of text")
    }
}

impl Deref for SafeText {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cheer {
    Nice,
    OhNo,
    GoodGame,
}

impl Cheer {
    pub const ALL: [Self; 3] = [Self::Nice, Self::OhNo, Self::GoodGame];

    /// No game uses these, and an input method leaves them alone.
    pub fn key(self) -> Key {
        Key::Char(match self {
            Self::Nice => ',',
            Self::OhNo => '.',
            Self::GoodGame => '-',
        })
    }

    pub fn words(self) -> Text {
        match self {
            Self::Nice => text!(talk.nice),
            Self::OhNo => text!(talk.oh_no),
            Self::GoodGame => text!(talk.good_game),
        }
    }
}

/// Each begins with whom it is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Line {
    Said(SafeText, SafeText),
    Cheered(SafeText, Cheer),
    Came(SafeText),
    Left(SafeText),
    Removed(SafeText),
    /// With the loser, and the rounds that each has won.
    Beat(SafeText, SafeText, [u32; 2]),
    /// With whoever left the match.
    Forfeit(SafeText, SafeText),
    /// With the score.
    Won(Vec<SafeText>, i64),
    Scored(Vec<SafeText>, i64),
    Drawn,
    CutShort,
}

impl Line {
    /// None for the room's own news.
    pub fn speaker(&self) -> Option<&str> {
        match self {
            Self::Said(name, _) | Self::Cheered(name, _) => Some(name),
            _ => None,
        }
    }

    pub fn words(&self) -> Message {
        let list = |names: &[SafeText]| Vec::from_iter(names.iter().map(Deref::deref)).join(", ");
        match self {
            Self::Said(name, text) => msg!(talk.said, name = &name.0, text = &text.0),
            Self::Cheered(name, cheer) => msg!(talk.said, name = &name.0, text = cheer.words()),
            Self::Came(name) => msg!(talk.came, name = &name.0),
            Self::Left(name) => msg!(talk.left, name = &name.0),
            Self::Removed(name) => msg!(talk.removed, name = &name.0),
            Self::Beat(name, loser, [won, lost]) => {
                msg!(
                    talk.beat,
                    name = &name.0,
                    loser = &loser.0,
                    won = won,
                    lost = lost
                )
            }
            Self::Forfeit(name, loser) => msg!(talk.forfeit, name = &name.0, loser = &loser.0),
            Self::Won(names, score) => msg!(talk.won, names = list(names), score = grouped(*score)),
            Self::Scored(names, score) => {
                msg!(talk.scored, names = list(names), score = grouped(*score))
            }
            Self::Drawn => msg!(talk.drawn),
            Self::CutShort => msg!(talk.cut_short),
        }
    }
}

/// How much one person may say. It counts the ticks until they may say all they can again.
#[derive(Clone, Copy, Default)]
pub struct Allowance(u32);

impl Allowance {
    pub fn spend(&mut self) -> bool {
        self.spend_within(LINES_AT_ONCE)
    }

    /// For the host, to whom lines that were sent in good time can come close together.
    pub fn spend_leniently(&mut self) -> bool {
        self.spend_within(LINES_AT_ONCE + 1)
    }

    fn spend_within(&mut self, lines: u32) -> bool {
        let has_enough = self.0 + TICKS_A_LINE <= lines * TICKS_A_LINE;
        if has_enough {
            self.0 += TICKS_A_LINE;
        }
        has_enough
    }

    pub fn tick(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    pub fn is_whole(self) -> bool {
        self.0 == 0
    }
}
