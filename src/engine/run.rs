//! One run of a game: its state, and the record of every command that led to it.

use super::recording::{Assist, Header, Outcome, Recording, RecordingError};
use super::script::Log;
use super::{
    CommandSource, Events, Rules, Script, Seat, Seated, State, TICKS_PER_SECOND, Timed, recording,
};
use crate::text::{Message, msg};

const DAY_SECONDS: u32 = 24 * 60 * 60;
const FASTEST_MOVES_PER_SECOND: u32 = 5;

/// The events of a step, or none while some seat has yet to give its command.
pub type StepResult<R> = Result<Option<Events<R>>, Message>;

pub struct Run<R: Rules> {
    header: Header,
    state: State<R>,
    /// Commands for the next step. Nothing sees them until every awaited seat has given one.
    sealed: Vec<R::Command>,
    /// Whose each of them is, in rising order.
    sealed_by: Vec<Seat>,
    log: Log<R::Command>,
    ended: bool,
}

impl<R: Rules> Run<R> {
    /// A day's play: the most that a recording may hold.
    pub const MOST_STEPS: u32 = DAY_SECONDS
        * if R::REAL_TIME {
            TICKS_PER_SECOND
        } else {
            FASTEST_MOVES_PER_SECOND
        };

    /// The run as it was before its first command.
    pub fn begin(header: &Header) -> Result<Self, RecordingError> {
        let setup = header.ruleset.read_setup::<R>(&header.setup)?;
        let state = State::new(setup, header.seed.0);
        Ok(Self {
            header: header.clone(),
            state,
            sealed: Vec::new(),
            sealed_by: Vec::new(),
            log: Log::empty(),
            ended: false,
        })
    }

    pub fn script(recording: &Recording) -> Result<Script<R::Command>, RecordingError> {
        Script::read(recording, Self::MOST_STEPS)
    }

    /// Plays a script's steps, showing `watch` what each step did.
    pub fn replay<'a>(
        &mut self,
        steps: impl Iterator<Item = (usize, &'a [R::Command])>,
        mut watch: impl FnMut(&State<R>, &[Timed<R::Event>]),
    ) -> Result<(), RecordingError> {
        for (line, commands) in steps {
            let events = self
                .step(commands)
                .map_err(|_| RecordingError::BadCommand(line))?;
            watch(&self.state, &events);
        }
        Ok(())
    }

    /// So many of its steps once more, from this beginning.
    pub fn again(&self, header: &Header, steps: u32) -> Result<Self, RecordingError> {
        let script = Self::script(&self.recording())?;
        let mut run = Self::begin(header)?;
        run.replay(script.steps().take(steps as usize), |_, _| {})?;
        Ok(run)
    }

    /// Takes one seat's command, and plays the step if that was the last one awaited.
    pub fn give(&mut self, Seated { seat, command }: Seated<R::Command>) -> StepResult<R> {
        if !self.awaits(seat) {
            return Err(msg!(error.not_now));
        }
        let place = self.sealed_by.partition_point(|&other| other < seat);
        self.sealed.insert(place, command);
        self.sealed_by.insert(place, seat);
        if self.sealed.len() < self.rules().awaited().len() {
            return Ok(None);
        }

        let before = (cfg!(test) && !R::REAL_TIME).then(|| self.state.checksum());
        let commands = std::mem::take(&mut self.sealed);
        let stepped = self.step(&commands);
        self.sealed = commands;
        match stepped {
            Ok(events) => {
                self.sealed.clear();
                self.sealed_by.clear();
                Ok(Some(events))
            }
            Err(refusal) => {
                assert!(
                    before.is_none_or(|sum| sum == self.state.checksum()),
                    "a refusal changed the state"
                );
                // The other seats keep to what they chose.
                self.sealed.remove(place);
                self.sealed_by.remove(place);
                Err(refusal)
            }
        }
    }

    /// Asks the source for the command of each seat that is still awaited.
    pub fn ask(&mut self, source: &mut impl CommandSource<R>) -> StepResult<R> {
        for seat in self.rules().awaited() {
            if self.awaits(seat)
                && let Some(command) = source.command(seat, &self.state)
                && let Some(events) = self.give(Seated { seat, command })?
            {
                return Ok(Some(events));
            }
        }
        Ok(None)
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        let has_given = self.sealed_by.contains(&seat);
        self.outcome() == Outcome::Unfinished
            && self.rules().awaited().contains(&seat)
            && !has_given
    }

    /// Takes one command from each awaited seat, in their order.
    pub fn step(&mut self, commands: &[R::Command]) -> Result<Events<R>, Message> {
        let events = self.state.step(commands)?;
        self.log.push(commands);
        // Ending here keeps the recording within the limits that reading it enforces.
        self.ended |=
            self.steps() >= Self::MOST_STEPS || self.log.bytes() >= recording::MOST_LOG_BYTES;
        Ok(events)
    }

    pub fn state(&self) -> &State<R> {
        &self.state
    }

    pub fn rules(&self) -> &R {
        self.state.rules()
    }

    pub fn steps(&self) -> u32 {
        self.state.tick()
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Stops the run where it stands.
    pub fn end(&mut self) {
        self.ended = true;
    }

    pub fn outcome(&self) -> Outcome {
        match (self.rules().is_over(), self.ended) {
            (true, _) => Outcome::Over,
            (false, true) => Outcome::Ended,
            (false, false) => Outcome::Unfinished,
        }
    }

    pub fn recording(&self) -> Recording {
        let standing = self.rules().standing();
        let has_no_result = self.outcome() != Outcome::Unfinished && !standing.ending.is_ranked();
        let mut header = Header {
            outcome: self.outcome(),
            score: standing.score,
            steps: self.steps(),
            unranked: self.header.unranked || has_no_result,
            players: standing.players,
            scorer: standing.scorer.or(self.header.scorer.clone()),
            ..self.header.clone()
        };
        header.assists.retain(|&assist| assist != Assist::Help);
        if standing.helped {
            header.assists.push(Assist::Help);
        }
        Recording {
            header,
            log: self.log.to_text(),
        }
    }
}
