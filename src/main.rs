//! oraksil, a terminal arcade: parse the command line, run it, report an error.

mod app;
mod audio;
mod catalog;
mod cli;
mod clip;
mod config;
mod engine;
mod game;
mod games;
mod goals;
#[cfg(feature = "hall")]
mod hall;
mod input;
mod net;
mod netplay;
mod play;
mod runtime;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod ui;

use std::process::ExitCode;

#[cfg(all(feature = "hall", not(unix)))]
compile_error!("a hall needs Unix");

fn main() -> ExitCode {
    cli::Arguments::read().map_or_else(|status| status, cli::Arguments::run)
}
