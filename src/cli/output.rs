//! What commands print, and their progress bar.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use super::Failure;
use crate::text::{Language, Message, msg};

/// A reader that has gone, as `head` does, has had all that it wants: that is no failure.
pub fn print(text: &str) -> Result<(), Message> {
    match try_print(text) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed.map_err(|error| msg!(cli.cannot_print, cause = error)),
    }
}

/// Unlike `print!`, it does not panic on a closed pipe.
pub fn try_print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}

pub fn complain(language: Language, message: &Message) {
    // If standard error has gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "oraksil: {}", language.say(message));
}

/// Prints `name = value` lines that parse as TOML.
pub fn report(figures: &[(&str, String)]) -> Result<(), Failure> {
    Ok(print(
        &figures
            .iter()
            .map(|(name, value)| format!("{name} = {value}\n"))
            .collect::<String>(),
    )?)
}

/// Adds `#` comment lines for a person, if the output is a terminal.
pub fn explain(language: Language, message: &Message) -> Result<(), Failure> {
    if io::stdout().is_terminal() {
        for line in language.say(message).lines() {
            print(&format!("# {line}\n"))?;
        }
    }
    Ok(())
}

pub fn quoted(text: &str) -> String {
    toml::Value::from(crate::text::printable(text)).to_string()
}

const WIDTH: usize = 40;

/// Several threads can add to it.
pub struct ProgressBar {
    total: u64,
    done: AtomicU64,
    is_shown: bool,
}

impl ProgressBar {
    pub fn new(total: u64) -> Self {
        Self {
            total,
            done: AtomicU64::new(0),
            is_shown: io::stderr().is_terminal(),
        }
    }

    pub fn add(&self, more: u64) {
        let mut output = io::stderr().lock();
        let before = self.done.fetch_add(more, Ordering::Relaxed);
        let percent = self.percent(before + more);
        if self.is_shown && (before == 0 || percent != self.percent(before)) {
            let bar = "#".repeat(percent * WIDTH / 100);
            let _ = write!(output, "\r[{bar:-<WIDTH$}] {percent:>3}%");
        }
    }

    fn percent(&self, done: u64) -> usize {
        (100.0 * done as f64 / self.total as f64) as usize
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.is_shown {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(WIDTH + 7));
        }
    }
}
