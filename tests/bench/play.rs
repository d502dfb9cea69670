//! Measures the shooter and Invasion from outside, through a pseudo-terminal, and beside a peer if one is named:
//!
//!     cargo bench --bench play -- [PATH_TO_TETRO_TUI]
//!
//! It reads `/proc`, so it runs on Linux only.

#[cfg(target_os = "linux")]
#[path = "../support/terminal.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod terminal;

#[cfg(target_os = "linux")]
mod meter;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod runs;

fn main() {
    #[cfg(target_os = "linux")]
    meter::report(
        std::env::args()
            .skip(1)
            .find(|argument| !argument.starts_with("--"))
            .as_deref(),
    );
}
