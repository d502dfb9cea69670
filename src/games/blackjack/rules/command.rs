//! What players can do at the table, and how a recording writes it.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::Names;
use crate::engine::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Move {
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Seat(Names),
    Bet(i64),
    Insure(bool),
    Play(Move),
    /// At the Classic table; at the others a bet starts the next round.
    NextRound,
    /// Instead of betting, that player leaves; at the Classic table, everyone does.
    Leave,
    AskCoach,
}

impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Seat(names) => write!(formatter, "seat {}", names.all().join(",")),
            Self::Bet(chips) => write!(formatter, "bet {chips}"),
            Self::Insure(wanted) => write!(formatter, "insure {wanted}"),
            Self::Play(chosen) => formatter.write_str(chosen.name()),
            Self::NextRound => formatter.write_str("next"),
            Self::Leave => formatter.write_str("leave"),
            Self::AskCoach => formatter.write_str("coach"),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let command = match text.split_once(' ').unwrap_or((text, "")) {
            ("seat", names) => Names::read(names).ok().map(Self::Seat),
            ("bet", chips) => chips.parse().ok().map(Self::Bet),
            ("insure", wanted) => wanted.parse().ok().map(Self::Insure),
            ("next", "") => Some(Self::NextRound),
            ("leave", "") => Some(Self::Leave),
            ("coach", "") => Some(Self::AskCoach),
            _ => Move::named(text).map(Self::Play),
        };
        command.ok_or(())
    }
}
