//! Mukjjippa: rock-paper-scissors decides who attacks, and the attacker wins by matching.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Choice, Ending, Level, Rules, Seat, Standing};
use crate::text::{Message, msg};

pub const MOST_ROUNDS: u32 = 999;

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
}

/// Two throws shown at once.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Throws {
    pub player: Throw,
    pub opponent: Throw,
}

impl Throws {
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
    pub fn verdict(self) -> Verdict {
        match (self.throws.stronger(), self.attacker) {
            (Some(side), _) => Verdict::Attacks(side),
            (None, Some(attacker)) => Verdict::Wins(attacker),
            (None, None) => Verdict::Tie,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Round {
    /// What both sides threw last.
    pub throw: Throw,
    pub winner: Side,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub opponent: Level,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Rounds(u32),
    Throw(Throw),
}

#[derive(Clone, Debug, Hash)]
pub struct Match {
    pub opponent: Level,
    pub seed: u64,
    /// None until the player has said how many.
    pub length: Option<u32>,
    pub attacker: Option<Side>,
    pub history: Vec<Exchange>,
    pub rounds: Vec<Round>,
}

impl Rules for Match {
    const REAL_TIME: bool = false;

    type Setup = Setup;
    type Command = Command;
    type Event = Exchange;

    fn new(setup: Setup, seed: u64) -> Self {
        Self {
            opponent: setup.opponent,
            seed,
            length: None,
            attacker: None,
            history: Vec::new(),
            rounds: Vec::new(),
        }
    }

    fn awaited(&self) -> Range<Seat> {
        if self.length.is_some() { 0..2 } else { 0..1 }
    }

    fn apply(&mut self, commands: &[Command], events: &mut Vec<Exchange>) -> Result<(), Message> {
        match (commands, self.length) {
            (&[Command::Rounds(length @ 1..=MOST_ROUNDS)], None) => self.length = Some(length),
            ([Command::Rounds(_)], None) => return Err(bad_rounds()),
            (&[Command::Throw(player), Command::Throw(opponent)], Some(_)) if !self.is_over() => {
                let throws = Throws { player, opponent };
                let exchange = Exchange {
                    throws,
                    attacker: self.attacker,
                };
                self.attacker = throws.stronger();
                if let Verdict::Wins(winner) = exchange.verdict() {
                    self.rounds.push(Round {
                        throw: throws.player,
                        winner,
                    });
                }
                self.history.push(exchange);
                events.push(exchange);
            }
            _ => return Err(msg!(error.not_now)),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.length == Some(self.rounds.len() as u32)
    }

    fn standing(&self) -> Standing {
        let [own, other] =
            [Side::Player, Side::Opponent].map(|side| wins(&self.rounds, side) as u32);
        Standing {
            score: i64::from(own) - i64::from(other),
            ending: match own.cmp(&other) {
                _ if !self.is_over() => Ending::Abandoned,
                Ordering::Greater => Ending::Won,
                Ordering::Equal => Ending::Drawn,
                Ordering::Less => Ending::Lost,
            },
            rounds: Some([own, other]),
            ..Standing::default()
        }
    }
}

impl Match {
    pub fn leader(&self) -> Option<Side> {
        match self.standing().score {
            1.. => Some(Side::Player),
            0 => None,
            ..0 => Some(Side::Opponent),
        }
    }
}

pub fn wins(rounds: &[Round], side: Side) -> usize {
    rounds.iter().filter(|round| round.winner == side).count()
}

pub fn bad_rounds() -> Message {
    msg!(mukjjippa.bad_rounds, most = MOST_ROUNDS)
}

/// `rounds 5`, or a throw: `rock`.
impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rounds(length) => write!(formatter, "rounds {length}"),
            Self::Throw(throw) => formatter.write_str(throw.name()),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("rounds ") {
            Some(length) => length.parse().map(Self::Rounds).map_err(drop),
            None => Throw::named(text).map(Self::Throw).ok_or(()),
        }
    }
}
