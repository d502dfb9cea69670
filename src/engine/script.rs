//! A recording's commands: a line for each step, with the number of times that it repeats.

use std::fmt::{Display, Write};
use std::num::NonZeroU32;
use std::ops::Range;
use std::str::FromStr;

use super::recording::{Recording, RecordingError};
use super::{CommandSource, Rules, Seat, State};

/// The commands of a run, as they are written.
pub struct Log<C> {
    text: String,
    /// The newest step and how often it has come in a row; not yet in the text.
    streak: Vec<C>,
    repeats: u32,
}

impl<C: Clone + PartialEq + Display> Log<C> {
    pub fn empty() -> Self {
        Self {
            text: String::new(),
            streak: Vec::new(),
            repeats: 0,
        }
    }

    pub fn push(&mut self, commands: &[C]) {
        if self.streak != commands {
            write_line(&mut self.text, self.repeats, &self.streak);
            commands.clone_into(&mut self.streak);
            self.repeats = 0;
        }
        self.repeats += 1;
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn to_text(&self) -> String {
        let mut text = self.text.clone();
        write_line(&mut text, self.repeats, &self.streak);
        text
    }
}

fn write_line(text: &mut String, repeats: u32, commands: &[impl Display]) {
    if repeats == 0 {
        return;
    }
    // Writing to a string cannot fail.
    let _ = write!(text, "{repeats}");
    for command in commands {
        let _ = write!(text, " {command}");
    }
    text.push('\n');
}

/// The commands of a run, as they are read.
pub struct Script<C> {
    commands: Vec<C>,
    lines: Vec<Line>,
}

struct Line {
    commands: Range<usize>,
    ticks: Range<u32>,
}

impl<C: Clone + PartialEq + Display> Script<C> {
    pub fn push(&mut self, commands: &[C]) {
        match self.lines.last_mut() {
            Some(last) if self.commands[last.commands.clone()] == *commands => last.ticks.end += 1,
            _ => self.add_line(1, commands.to_vec()),
        }
    }

    /// The steps that follow `tick` earlier ones, as a recording writes them.
    pub fn text_from(&self, tick: u32) -> String {
        let mut text = String::new();
        for line in &self.lines[self.line_at(tick)..] {
            let repeats = line.ticks.end - line.ticks.start.max(tick);
            write_line(&mut text, repeats, &self.commands[line.commands.clone()]);
        }
        text
    }
}

impl<C: FromStr> Script<C> {
    pub fn read(recording: &Recording, most_steps: u32) -> Result<Self, RecordingError> {
        let script = Self::parse(&recording.log, most_steps)?;
        let (found, expected) = (script.length(), recording.header.steps);
        if found != expected {
            return Err(RecordingError::CutShort { found, expected });
        }
        Ok(script)
    }

    pub fn parse(log: &str, most_steps: u32) -> Result<Self, RecordingError> {
        let mut script = Self::empty();
        for (number, line) in (1..).zip(log.lines()) {
            let (repeats, commands) = read_line(line).ok_or(RecordingError::BadCommand(number))?;
            if repeats > most_steps - script.length() {
                return Err(RecordingError::TooLong);
            }
            script.add_line(repeats, commands);
        }
        Ok(script)
    }
}

impl<C> Script<C> {
    pub fn empty() -> Self {
        Self {
            commands: Vec::new(),
            lines: Vec::new(),
        }
    }

    fn add_line(&mut self, repeats: u32, commands: Vec<C>) {
        let first = self.commands.len();
        self.commands.extend(commands);
        self.lines.push(Line {
            commands: first..self.commands.len(),
            ticks: self.length()..self.length() + repeats,
        });
    }

    fn line_at(&self, tick: u32) -> usize {
        self.lines.partition_point(|line| line.ticks.end <= tick)
    }

    /// In steps.
    pub fn length(&self) -> u32 {
        self.lines.last().map_or(0, |line| line.ticks.end)
    }

    /// The commands of the step that follows `tick` earlier ones.
    pub fn at(&self, tick: u32) -> Option<&[C]> {
        Some(&self.commands[self.lines.get(self.line_at(tick))?.commands.clone()])
    }

    /// Every step, with the number of its line.
    pub fn steps(&self) -> impl Iterator<Item = (usize, &[C])> {
        (1..).zip(&self.lines).flat_map(|(number, line)| {
            std::iter::repeat_n(
                (number, &self.commands[line.commands.clone()]),
                line.ticks.len(),
            )
        })
    }
}

/// A line does not name its seats: the rules know whose turn it is, and take nobody else's command.
fn read_line<C: FromStr>(line: &str) -> Option<(u32, Vec<C>)> {
    let (repeats, rest) = line.split_once(' ')?;
    let repeats: NonZeroU32 = repeats.parse().ok()?;
    let commands = match rest.parse() {
        Ok(only) => vec![only],
        Err(_) => rest
            .split(' ')
            .map(|word| word.parse().ok())
            .collect::<Option<_>>()?,
    };
    Some((repeats.get(), commands))
}

impl<R: Rules> CommandSource<R> for Script<R::Command> {
    fn command(&mut self, seat: Seat, state: &State<R>) -> Option<R::Command> {
        let place = state
            .rules()
            .awaited()
            .position(|awaited| awaited == seat)?;
        self.at(state.tick())?.get(place).cloned()
    }
}
