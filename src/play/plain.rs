//! A run played line by line.

use crate::config::edit::Change;
use crate::engine::recording::{Header, Recording};
use crate::engine::{Lineup, Rules, Run, Seat, Seated};
use crate::goals::Answer;
use crate::text::{Language, Message};

/// Plays a run line by line.
pub type Plain<R> = fn(&mut Run<R>, Lineup<R>, &mut dyn Console) -> Result<(), Message>;

/// Where plain mode talks to the player.
pub trait Console {
    fn language(&self) -> Language;

    fn write(&mut self, text: &str) -> Result<(), Message>;

    /// The next line, or none if it was too long; an error once input has ended.
    fn read_line(&mut self) -> Result<Option<String>, Message>;

    /// Since it was opened.
    fn seconds(&self) -> f32;

    /// Gives a player time to read. Where no player is at the keys it returns at once.
    fn wait(&mut self, seconds: f32);

    fn save(&mut self, recording: Recording);

    fn learn(&mut self, answers: Vec<Answer>);

    fn configure(&mut self, change: Change);

    /// Where a run that has been saved stands on its scoreboard.
    fn place(&mut self, run: &Header) -> Option<Message>;
}

impl dyn Console + '_ {
    pub fn line(&mut self, text: &str) -> Result<(), Message> {
        self.write(&format!("{text}\n"))
    }

    pub fn say(&mut self, message: &Message) -> Result<(), Message> {
        self.line(&self.language().say(message))
    }

    /// Asks until `accept` takes the answer. A prompt that ends in a space is answered on its own
    /// line.
    pub fn ask<T>(
        &mut self,
        prompt: &Message,
        mut accept: impl FnMut(&str) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let prompt = self.language().say(prompt);
        loop {
            if prompt.ends_with(' ') {
                self.write(&prompt)
            } else {
                self.line(&prompt)
            }?;
            match self
                .read_line()?
                .ok_or_else(crate::ui::widgets::field::line_too_long)
                .and_then(|line| accept(&line))
            {
                Ok(answer) => return Ok(answer),
                Err(problem) => self.say(&problem)?,
            }
        }
    }

    /// Asks until the answer is a command that the rules allow, and saves it before it has been
    /// shown.
    pub fn play<R: Rules>(
        &mut self,
        run: &mut Run<R>,
        seat: Seat,
        prompt: &Message,
        mut read: impl FnMut(&str) -> Result<R::Command, Message>,
    ) -> Result<Vec<R::Event>, Message> {
        let events = self.ask(prompt, |line| {
            run.give(Seated {
                seat,
                command: read(line)?,
            })
        })?;
        self.save(run.recording());
        Ok(events
            .into_iter()
            .flatten()
            .map(|timed| timed.event)
            .collect())
    }
}
