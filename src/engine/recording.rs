//! A run on file: a header that says how it began and ended, then its commands.

mod error;

use std::cmp::Ordering;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use time::{UtcDateTime, format_description};

pub use self::error::RecordingError;
use super::calendar::{Zone, local_date};
use super::{Board, NewerVersion, Ruleset, Seat, Standing};
use crate::engine::random::Random;
use crate::text::toml_text;

pub const VERSION: u32 = 1;
pub const MOST_BYTES: u64 = 16 << 20;
pub const MOST_HEADER_BYTES: usize = 64 << 10;
pub const MOST_LOG_BYTES: usize = MOST_BYTES as usize - 2 * MOST_HEADER_BYTES;
const DATE_BYTES: usize = 10;
const DIVIDER: &str = "%%";
const COMMENT: &str = "# An oraksil recording.";

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub header: Header,
    /// A line for each command: how many times in a row, a space, the command.
    pub log: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub version: u32,
    pub game: String,
    #[serde(rename = "revision")]
    pub ruleset: Ruleset,
    pub id: RunId,
    pub seed: Seed,
    pub assists: Vec<Assist>,
    pub outcome: Outcome,
    pub score: i64,
    pub steps: u32,
    /// It belongs on no scoreboard.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
    /// In a second try, how many of its steps are another run's. Such a run earns nothing.
    pub taken_over_at: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// The best of the players, or where there are none, whoever signed the score.
    pub scorer: Option<String>,
    pub board: Board,
    pub room: Option<RoomSeats>,
    pub setup: toml::Table,
}

/// Who played a run in a room. Such a run cannot be continued.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSeats {
    /// That of whoever kept this recording.
    pub seat: Seat,
    /// By seat. Empty if the machines came to differ, so that there is no result to count.
    pub names: Vec<String>,
}

/// A reason to rank a run apart from fair ones.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Assist {
    Seed,
    Rules,
    /// One that has not been earned.
    Ship,
    Help,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Unfinished,
    /// The player stopped it.
    Ended,
    /// The rules did.
    Over,
}

/// Written in quotes, because TOML's integers stop at 63 bits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

impl TryFrom<String> for Seed {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

/// Names a run and its file. It begins with the UTC date and time, so ids sort by age.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RunId(String);

impl TryFrom<String> for RunId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_safe = text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if is_safe && (DATE_BYTES..=64).contains(&text.len()) {
            Ok(Self(text))
        } else {
            Err("not a run's id")
        }
    }
}

impl RunId {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it has the form that new runs are given, which no other program's file name has.
    pub fn is_usual(&self) -> bool {
        self.began().is_some() && self.0.len() == "YYYY-MM-DD-hhmmssmmm-xxxxxxxx".len()
    }

    /// The day on which the run began, as it was in that zone.
    pub fn date_in(&self, zone: Zone) -> String {
        let local = self
            .began()
            .map(|began| local_date(began, zone).to_string());
        local.unwrap_or_else(|| self.0[..DATE_BYTES].to_owned())
    }

    fn began(&self) -> Option<UtcDateTime> {
        const START: &str = "[year]-[month]-[day]-[hour][minute]";
        let start = format_description::parse_borrowed::<2>(START).ok()?;
        UtcDateTime::parse(self.0.get(..DATE_BYTES + "-hhmm".len())?, &start).ok()
    }
}

/// What is new about each run.
pub struct IdAndSeed {
    pub id: RunId,
    pub seed: u64,
}

impl IdAndSeed {
    pub fn draw(now: UtcDateTime, random: &mut Random) -> Self {
        let (hour, minute, second, milli) = now.as_hms_milli();
        let id = format!(
            "{}-{hour:02}{minute:02}{second:02}{milli:03}-{:08x}",
            now.date(),
            random.random::<u32>()
        );
        Self {
            id: RunId(id),
            seed: random.random(),
        }
    }
}

impl Header {
    /// Whether its score is one person's, whom the game itself does not name.
    pub fn can_be_signed(&self) -> bool {
        self.players.is_empty() && self.board != Board::Versus && !self.unranked
    }

    pub fn is_second_try(&self) -> bool {
        self.taken_over_at.is_some()
    }

    /// Puts the player's name on it, where that belongs.
    pub fn sign(&mut self, name: Option<String>) {
        if self.players.is_empty() {
            self.scorer = name.filter(|_| self.can_be_signed());
        }
    }

    /// How the run went against each rival in its room. One that was cut short has no results:
    /// the machines cannot be sure of stopping at the same step.
    pub fn results(&self, standing: &Standing) -> Vec<(&str, Ordering)> {
        let Some(room) = self.room.as_ref().filter(|_| self.outcome == Outcome::Over) else {
            return Vec::new();
        };
        let others = (0..)
            .zip(&room.names)
            .filter(|&(seat, _)| seat != room.seat);
        others
            .filter_map(|(seat, name)| Some((name.as_str(), standing.compare(room.seat, seat)?)))
            .collect()
    }

    pub fn to_table(&self) -> toml::Table {
        toml::Table::try_from(self).expect("a header is a table")
    }

    /// Reads the start of a recording, and returns the rest of the text with it.
    pub fn parse(text: &str) -> Result<(Self, &str), RecordingError> {
        let (header, rest) = match split_at_divider(text) {
            Some((header, rest)) if header.len() <= MOST_HEADER_BYTES => (header, rest),
            None if text.len() <= MOST_HEADER_BYTES || !text.starts_with(COMMENT) => {
                return Err(RecordingError::NoHeader);
            }
            _ => return Err(RecordingError::HeaderTooLarge),
        };
        let table = toml_text::parse_table(&header.trim_end().replace("\r\n", "\n"))
            .map_err(RecordingError::BadHeader)?;
        NewerVersion::check_table(&table, VERSION).map_err(RecordingError::NewerFormat)?;
        Ok((table.try_into()?, rest.trim_start()))
    }
}

impl Recording {
    /// A run that has yet to take its first command.
    pub fn blank(header: Header) -> Self {
        Self {
            header: Header { steps: 0, ..header },
            log: String::new(),
        }
    }

    /// A new run, which has played so many of this one's steps.
    pub fn second_try(&self, steps: u32, id: RunId) -> Self {
        let header = Header {
            id,
            outcome: Outcome::Unfinished,
            steps,
            unranked: true,
            taken_over_at: Some(steps),
            scorer: None,
            room: None,
            ..self.header.clone()
        };
        let mut left = steps;
        let lines = self.log.lines();
        let log = lines
            .map_while(|line| take_steps(line, &mut left))
            .collect();
        Self { header, log }
    }

    /// The steps that follow so many.
    pub fn log_from(&self, steps: u32) -> String {
        let mut left = self.header.steps.saturating_sub(steps);
        let lines = self.log.lines().rev();
        let mut lines: Vec<String> = lines
            .map_while(|line| take_steps(line, &mut left))
            .collect();
        lines.reverse();
        lines.concat()
    }

    pub fn parse(text: &str) -> Result<Self, RecordingError> {
        let (header, log) = Header::parse(text)?;
        Ok(Self {
            header,
            log: tidied(log),
        })
    }

    pub fn to_text(&self) -> String {
        let header = toml::to_string(&self.header).expect("a header is a table");
        format!(
            "{COMMENT} Watch it with `oraksil replay FILE`.\n{header}\n{DIVIDER}\n{}",
            self.log
        )
    }
}

/// The line with no more steps than are `left`. None once there are none.
fn take_steps(line: &str, left: &mut u32) -> Option<String> {
    let (repeats, commands) = line.split_once(' ')?;
    let taken = (*left).min(repeats.parse().ok()?);
    *left -= taken;
    (taken > 0).then(|| format!("{taken} {commands}\n"))
}

fn split_at_divider(text: &str) -> Option<(&str, &str)> {
    let starts_a_line = |before: &str| before.trim_end_matches([' ', '\t']).ends_with('\n');
    let (at, _) = text
        .match_indices(DIVIDER)
        .find(|&(at, _)| starts_a_line(&text[..at]))?;
    Some((&text[..at], &text[at + DIVIDER.len()..]))
}

/// Mail and chat add spaces round lines, and blank lines between them.
fn tidied(log: &str) -> String {
    let lines = log.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}
