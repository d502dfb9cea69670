//! What players can do at the table, and how a recording writes it.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::{Names, Terms};
use crate::engine::{Choice, Seat};
use crate::text::toml_text;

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
    /// Seats the practice table, by the rules that were chosen for it.
    Open(Terms, Names),
    Bet(i64),
    Insure(bool),
    Play(Move),
    /// At the Classic table; at the others a bet starts the next round.
    NextRound,
    /// Instead of betting, that player leaves; at the Classic table, everyone does.
    Leave,
    AskCoach,
    /// In a room, that seat's player has gone before the end. It can come at any time.
    Quit(Seat),
    /// In a room, the sitting is about to be cut short for everyone.
    Close,
    /// In a room, a latecomer of this name sits down between two rounds.
    Join(Names),
}

impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Seat(names) => write!(formatter, "seat {}", names.all().join(",")),
            Self::Open(terms, names) => {
                let terms = toml::Value::try_from(terms).map_err(|_| fmt::Error)?;
                write!(formatter, "open {terms}; {}", names.all().join(","))
            }
            Self::Bet(chips) => write!(formatter, "bet {chips}"),
            Self::Insure(wanted) => write!(formatter, "insure {wanted}"),
            Self::Play(chosen) => formatter.write_str(chosen.name()),
            Self::NextRound => formatter.write_str("next"),
            Self::Leave => formatter.write_str("leave"),
            Self::AskCoach => formatter.write_str("coach"),
            Self::Quit(seat) => write!(formatter, "quit {seat}"),
            Self::Close => formatter.write_str("close"),
            Self::Join(name) => write!(formatter, "join {}", name.all().join(",")),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let command = match text.split_once(' ').unwrap_or((text, "")) {
            ("seat", names) => Names::read(names).ok().map(Self::Seat),
            ("open", rest) => read_opening(rest),
            ("bet", chips) => chips.parse().ok().map(Self::Bet),
            ("insure", wanted) => wanted.parse().ok().map(Self::Insure),
            ("quit", seat) => seat.parse().ok().map(Self::Quit),
            ("join", name) => Names::read(name).ok().map(Self::Join),
            ("close", "") => Some(Self::Close),
            ("next", "") => Some(Self::NextRound),
            ("leave", "") => Some(Self::Leave),
            ("coach", "") => Some(Self::AskCoach),
            _ => Move::named(text).map(Self::Play),
        };
        command.ok_or(())
    }
}

fn read_opening(text: &str) -> Option<Command> {
    let (terms, names) = text.split_once("; ")?;
    let mut table = toml_text::parse_table(&format!("terms = {terms}")).ok()?;
    Some(Command::Open(
        table.remove("terms")?.try_into().ok()?,
        Names::read(names).ok()?,
    ))
}
