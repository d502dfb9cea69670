//! One run of a game: its rules, and the record of every command that they have taken.

use std::fmt::Write;

use serde::Deserialize;

use super::Rules;
use super::recording::RecordingError;
use crate::engine::TICKS_PER_SECOND;
use crate::engine::recording::{
    Assist, Header, Outcome, Recording, {self},
};
use crate::text::{Message, msg};

const DAY_SECONDS: u32 = 24 * 60 * 60;
const FASTEST_MOVES_PER_SECOND: u32 = 5;

pub struct Run<R: Rules> {
    header: Header,
    rules: R,
    log: String,
    /// The newest command and how often it has come in a row; not yet in the log.
    streak: Option<(R::Command, u32)>,
    steps: u32,
    ended: bool,
}

impl<R: Rules> Run<R> {
    /// A day's play: the most that a recording may hold.
    const MAX_STEPS: u32 = DAY_SECONDS * if R::REAL_TIME { TICKS_PER_SECOND } else { FASTEST_MOVES_PER_SECOND };

    /// The run as it was before its first command.
    pub fn begin(header: &Header) -> Result<Self, RecordingError> {
        if header.revision != R::REVISION {
            return Err(RecordingError::NewerRuleset { found: header.revision, known: R::REVISION });
        }
        let setup = R::Setup::deserialize(header.setup.clone())?;
        let rules = R::new(setup, header.seed.0);
        Ok(Self { header: header.clone(), rules, log: String::new(), streak: None, steps: 0, ended: false })
    }

    /// Reads a recording's commands, each with the number of times that it repeats.
    pub fn commands(recording: &Recording) -> Result<Vec<(R::Command, u32)>, RecordingError> {
        let mut commands = Vec::new();
        let mut steps: u64 = 0;
        for (index, line) in recording.log.lines().enumerate() {
            let read =
                line.split_once(' ').and_then(|(count, command)| Some((command.parse().ok()?, count.parse().ok()?)));
            let (command, count) = read.filter(|(_, count)| *count > 0).ok_or(RecordingError::BadCommand(index + 1))?;
            steps += u64::from(count);
            if steps > u64::from(Self::MAX_STEPS) {
                return Err(RecordingError::TooLong);
            }
            commands.push((command, count));
        }
        if steps != u64::from(recording.header.steps) {
            return Err(RecordingError::CutShort { found: steps, expected: recording.header.steps });
        }
        Ok(commands)
    }

    /// Plays recorded commands, showing `watch` what each did.
    pub fn replay(
        &mut self,
        commands: &[(R::Command, u32)],
        mut watch: impl FnMut(&R, &[R::Event]),
    ) -> Result<(), RecordingError> {
        let mut events = Vec::new();
        for (index, (command, count)) in commands.iter().enumerate() {
            for _ in 0..*count {
                events.clear();
                self.apply(command.clone(), &mut events).map_err(|_| RecordingError::BadCommand(index + 1))?;
                watch(&self.rules, &events);
            }
        }
        Ok(())
    }

    pub fn apply(&mut self, command: R::Command, events: &mut Vec<R::Event>) -> Result<(), Message> {
        if self.rules.is_over() {
            return Err(msg!("error.not_now"));
        }
        self.rules.apply(&command, events)?;
        self.steps += 1;
        match &mut self.streak {
            Some((same, count)) if *same == command => *count += 1,
            streak => write_streak(&mut self.log, streak.replace((command, 1)).as_ref()),
        }
        // Ending here keeps the recording within the limits that reading it enforces.
        self.ended |= self.steps >= Self::MAX_STEPS || self.log.len() >= recording::MAX_LOG_BYTES;
        Ok(())
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Stops the run where it stands.
    pub fn end(&mut self) {
        self.ended = true;
    }

    pub fn outcome(&self) -> Outcome {
        match (self.rules.is_over(), self.ended) {
            (true, _) => Outcome::Over,
            (false, true) => Outcome::Ended,
            (false, false) => Outcome::Unfinished,
        }
    }

    pub fn recording(&self) -> Recording {
        let standing = self.rules.standing();
        let mut header = Header {
            outcome: self.outcome(),
            score: standing.score,
            steps: self.steps,
            players: standing.players,
            scorer: standing.scorer,
            ..self.header.clone()
        };
        header.assists.retain(|&assist| assist != Assist::Help);
        header.assists.extend(standing.helped.then_some(Assist::Help));
        let mut log = self.log.clone();
        write_streak(&mut log, self.streak.as_ref());
        Recording { header, log }
    }
}

fn write_streak(log: &mut String, streak: Option<&(impl std::fmt::Display, u32)>) {
    if let Some((command, count)) = streak {
        let _ = writeln!(log, "{count} {command}");
    }
}
