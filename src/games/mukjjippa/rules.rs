//! Mukjjippa: rock-paper-scissors decides who attacks, and the attacker wins by matching.

mod terms;
mod throws;

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

pub use self::terms::{Length, Pace, Question, Setup};
pub use self::throws::{Exchange, Side, Throw, Throws, Verdict};
use crate::engine::{Choice, Ending, Level, Rules, Seat, Standing};
use crate::text::{Message, msg};

pub const MOST_ROUNDS: u32 = 999;
const ROUND_POINTS: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Round {
    /// What both sides threw last.
    pub throw: Throw,
    pub winner: Side,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Rounds(u32),
    Pace(Pace),
    Throw(Throw),
}

#[derive(Clone, Debug, Hash)]
pub struct Match {
    /// None between two people.
    pub opponent: Option<Level>,
    pub seed: u64,
    /// Each is none until its question has been answered.
    pub length: Option<Length>,
    pub pace: Option<Pace>,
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
            length: setup.first_to.map(|wins| Length::FirstTo(wins.get())),
            pace: setup.pace.or(setup.opponent.map(|_| Pace::Free)),
            attacker: None,
            history: Vec::new(),
            rounds: Vec::new(),
        }
    }

    fn awaited(&self) -> Range<Seat> {
        if self.question().is_some() {
            0..1
        } else {
            0..2
        }
    }

    fn apply(&mut self, commands: &[Command], events: &mut Vec<Exchange>) -> Result<(), Message> {
        match (commands, self.question()) {
            (&[Command::Rounds(rounds @ 1..=MOST_ROUNDS)], Some(Question::Rounds)) => {
                self.length = Some(Length::Rounds(rounds));
            }
            ([Command::Rounds(_)], Some(Question::Rounds)) => return Err(bad_rounds()),
            (&[Command::Pace(pace)], Some(Question::Pace)) => self.pace = Some(pace),
            (&[Command::Throw(player), Command::Throw(opponent)], None) if !self.is_over() => {
                events.push(self.exchange(Throws { player, opponent }));
            }
            _ => return Err(msg!(error.not_now)),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.is_decided_by(&self.rounds)
    }

    fn standing(&self) -> Standing {
        Standing {
            score: self.score(),
            ending: self.ending(),
            rounds: Some(wins(&self.rounds)),
            ..Standing::default()
        }
    }
}

impl Match {
    pub fn question(&self) -> Option<Question> {
        match (self.length, self.pace) {
            (None, _) => Some(Question::Rounds),
            (_, None) => Some(Question::Pace),
            _ => None,
        }
    }

    pub fn is_first_to(&self) -> bool {
        matches!(self.length, Some(Length::FirstTo(_)))
    }

    pub fn is_decided_by(&self, rounds: &[Round]) -> bool {
        match self.length {
            Some(Length::Rounds(length)) => rounds.len() as u32 == length,
            Some(Length::FirstTo(goal)) => wins(rounds).contains(&goal),
            None => false,
        }
    }

    pub fn leader(&self) -> Option<Side> {
        let [own, other] = wins(&self.rounds);
        match own.cmp(&other) {
            Ordering::Greater => Some(Side::Player),
            Ordering::Equal => None,
            Ordering::Less => Some(Side::Opponent),
        }
    }

    /// What each side threw last.
    pub fn hands(&self) -> Throws {
        self.history
            .last()
            .map_or(Throws::FISTS, |last| last.throws)
    }

    fn exchange(&mut self, throws: Throws) -> Exchange {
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
        exchange
    }

    /// A first-to match ranks wins by their margin, and equal margins by the fewer throws.
    fn score(&self) -> i64 {
        let [own, other] = wins(&self.rounds).map(i64::from);
        match self.length {
            Some(Length::FirstTo(goal)) if own == i64::from(goal) => {
                let haste = (ROUND_POINTS - self.history.len() as i64).max(0);
                ROUND_POINTS * (2 * own - other) + haste
            }
            Some(Length::FirstTo(_)) => ROUND_POINTS * own,
            _ => own - other,
        }
    }

    fn ending(&self) -> Ending {
        match (self.leader(), self.opponent) {
            _ if !self.is_over() => Ending::Abandoned,
            (None, _) => Ending::Drawn,
            (Some(side), None) => Ending::WonBy(side.seat()),
            (Some(Side::Player), _) => Ending::Won,
            _ if self.is_first_to() && self.score() == 0 => Ending::ShutOut,
            _ => Ending::Lost,
        }
    }
}

/// By seat.
pub fn wins(rounds: &[Round]) -> [u32; 2] {
    [Side::Player, Side::Opponent]
        .map(|side| rounds.iter().filter(|round| round.winner == side).count() as u32)
}

pub fn bad_rounds() -> Message {
    msg!(mukjjippa.bad_rounds, most = MOST_ROUNDS)
}

/// `rounds 5`, `pace beat`, or a throw: `rock`.
impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rounds(length) => write!(formatter, "rounds {length}"),
            Self::Pace(pace) => write!(formatter, "pace {}", pace.name()),
            Self::Throw(throw) => formatter.write_str(throw.name()),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let command = match text.split_once(' ') {
            Some(("rounds", length)) => length.parse().ok().map(Self::Rounds),
            Some(("pace", pace)) => Pace::named(pace).map(Self::Pace),
            _ => Throw::named(text).map(Self::Throw),
        };
        command.ok_or(())
    }
}
