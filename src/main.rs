//! oraksil, a terminal arcade: parse the command line, run it, report an error.

mod app;
mod cli;
mod config;
mod games;
mod keys;
mod message;
mod random;
mod recording;
mod scores;
mod setting;
mod source;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::Arguments::read().run()
}
