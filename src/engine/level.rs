//! The three levels that every game has.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Level {
    One = 1,
    Two,
    Three,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn index(self) -> usize {
        self as usize - 1
    }

    pub fn digit(self) -> &'static str {
        ["1", "2", "3"][self.index()]
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::try_from(digit.to_digit(10)? as u8).ok()
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL
            .into_iter()
            .find(|&level| level as u8 == number)
            .ok_or("expected level 1, 2 or 3")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level as u8
    }
}
