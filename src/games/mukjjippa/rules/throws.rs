//! What two throws come to.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Choice, Seat};

/// In the order of the chant, 묵 찌 빠, in which each beats the next.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Throw {
    Rock,
    Scissors,
    Paper,
}

impl Throw {
    pub fn beats(self) -> Self {
        self.cycled(1)
    }

    pub fn beaten_by(self) -> Self {
        self.cycled(-1)
    }

    /// How many places along the chant this is from `other`.
    pub fn steps_from(self, other: Self) -> usize {
        (self as usize + 3 - other as usize) % 3
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Side {
    Player,
    Opponent,
}

impl Side {
    pub fn seat(self) -> Seat {
        self as Seat
    }

    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Opponent,
            Self::Opponent => Self::Player,
        }
    }
}

/// Two throws shown at once.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Throws {
    pub player: Throw,
    pub opponent: Throw,
}

impl Throws {
    /// The hands before anything has been thrown.
    pub const FISTS: Self = Self {
        player: Throw::Rock,
        opponent: Throw::Rock,
    };

    pub fn of(self, side: Side) -> Throw {
        match side {
            Side::Player => self.player,
            Side::Opponent => self.opponent,
        }
    }

    /// By rock-paper-scissors.
    pub fn stronger(self) -> Option<Side> {
        if self.player.beats() == self.opponent {
            Some(Side::Player)
        } else if self.opponent.beats() == self.player {
            Some(Side::Opponent)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Exchange {
    pub throws: Throws,
    /// Who attacked as it was thrown; none during rock-paper-scissors.
    pub attacker: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Verdict {
    /// Rock-paper-scissors again.
    Tie,
    Attacks(Side),
    Wins(Side),
}

impl Exchange {
    pub fn ends_round(self) -> bool {
        matches!(self.verdict(), Verdict::Wins(_))
    }

    /// As the other side saw it.
    pub fn mirrored(self) -> Self {
        Self {
            throws: Throws {
                player: self.throws.opponent,
                opponent: self.throws.player,
            },
            attacker: self.attacker.map(Side::other),
        }
    }

    pub fn verdict(self) -> Verdict {
        match (self.throws.stronger(), self.attacker) {
            (Some(side), _) => Verdict::Attacks(side),
            (None, Some(attacker)) => Verdict::Wins(attacker),
            (None, None) => Verdict::Tie,
        }
    }
}
