//! What commands print.

use std::io::{self, IsTerminal, Write};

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
