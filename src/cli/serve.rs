//! `oraksil serve`.

#[cfg(feature = "hall")]
mod running;

use std::path::PathBuf;

use super::values::number_parser;

const DEFAULT_PORT: u64 = 2222;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    chore: Option<Chore>,
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<String>,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT, value_parser = number_parser(0..=u16::MAX.into()))]
    port: u64,
    #[arg(long, value_name = "FILE")]
    members: Option<PathBuf>,
    /// The process of one visitor, whose standard error is a socket to the hall.
    #[arg(long, hide = true)]
    visit: bool,
}

/// What an operator can do, whether or not the hall is running.
#[derive(clap::Subcommand)]
enum Chore {
    List,
    RemoveScore { number: i64 },
    RemoveName { name: String },
    RemovePlayer { name: String },
    Backup { folder: PathBuf },
}

#[cfg(not(feature = "hall"))]
impl Arguments {
    pub fn run(self, _environment: super::Environment) -> Result<(), super::Failure> {
        Err(crate::text::msg!(without_hall.serve).into())
    }
}
